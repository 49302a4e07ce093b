"""Tuning a run before play."""

import htpy as h
from htpy import Node

from gmkit.engine.deferred import PENDING, pausable_cache
from gmkit.engine.words import join_words, percent
from gmkit.ui.actions import Action, edit_draft
from gmkit.ui.choices import Choice
from gmkit.ui.context import AdviceContext
from gmkit.ui.controls import button, option_row
from gmkit.ui.draw import cached_view, chance_figure, progress_bar, row

from .. import odds
from ..odds import Opening, Suggestion
from ..routes import Routes
from ..scenario import MAX_SHADOW, Scenario
from .assumptions import spend_stepper
from .route_map import labelled_map, names_of

WANTED = Choice("wanted", default=60)
WANTED_OPTIONS = (25, 40, 50, 60, 75, 90)
MAX_COLUMNS = 7


def advice(context: AdviceContext[Scenario]) -> Node:
    scenario, result_or_defer = context.scenario, context.deferred.result_or_defer
    most, pool = odds.largest_stock(scenario), scenario.party.pool
    spend, wanted = min(scenario.spend, most), context.choices[WANTED]
    opening, names = odds.opening_of(scenario), names_of(scenario)
    pools = range(max(1, pool - 2), min(max(pool, 3) + 2, MAX_SHADOW) + 1)
    spends = range(max(1, spend - MAX_COLUMNS + 1), min(most, max(spend, MAX_COLUMNS)) + 1)

    win = result_or_defer(lambda: odds.opening_chance(opening))
    by_zone = result_or_defer(lambda: odds.chances_by_zone(opening))
    suggestion = result_or_defer(lambda: odds.suggest_stocks(opening, wanted / 100))
    wins = result_or_defer(lambda: win_chances(opening, pools, spends))
    return [
        h.div(".headline")[
            chance_figure(win, "to get through, helping"), spend_stepper(set_spend, spend, most, help=True)
        ],
        routes_chart(opening.routes, names, opening.stocks) if scenario.has_exits else None,
        None if by_zone is PENDING else zone_chart(names, by_zone, branching=scenario.has_exits),
        wanted_chance(wanted),
        None if suggestion is PENDING else suggestion_line(suggestion),
        None if wins is PENDING else heat_map(pools, spends, wins, pool, spend),
    ]


@pausable_cache
def win_chances(opening: Opening, pools: range, spends: range) -> tuple[tuple[float, ...], ...]:
    return tuple(tuple(odds.opening_chance(opening.with_numbers(p, s)) for s in spends) for p in pools)


def set_spend(spend: int) -> Action:
    return edit_draft((("spend",), spend))


@cached_view
def routes_chart(routes: Routes, names: tuple[str, ...], stocks: tuple[int, ...]) -> Node:
    chart = labelled_map(routes, names, [f"{stock} Light" for stock in stocks])
    return h.div(".stack")[
        h.h2["Routes"], h.div(".routes.scrolls", tabindex=0, role="group", aria_label="Routes")[chart]
    ]


def bar_color(chance: float) -> str:
    if chance >= 0.5:
        return ""
    return "warm" if chance >= 0.2 else "bad"


@cached_view
def zone_chart(names: tuple[str, ...], chances: tuple[float | None, ...], *, branching: bool) -> Node:
    def line(name: str, chance: float | None) -> Node:
        if chance is None:
            return [h.span[name], h.small(".avoided")["never the best way"]]
        return [h.span[name], progress_bar(chance, 1, bar_color(chance)), h.b[percent(chance)]]

    return h.div(".stack")[
        h.h2["Still unseen after each zone"],
        h.div(".by-zone")[[line(*each) for each in zip(names, chances, strict=True)]],
        h.small["The party picks its best way, and a zone counts only the runs that take it."]
        if branching
        else None,
    ]


@cached_view
def wanted_chance(wanted: int) -> Node:
    options = {f"{each}%": WANTED.set(each) for each in WANTED_OPTIONS}
    return h.div(".stack")[
        h.h2["The chance that you want"], option_row("Wanted chance", options, f"{wanted}%")
    ]


@cached_view
def suggestion_line(suggestion: Suggestion) -> Node:
    stocks, win = suggestion
    changes = [(("zones", index, "light_dice"), stock) for index, stock in enumerate(stocks)]
    return row(
        h.p(".grow")["Light Dice of ", h.b[join_words(stocks)], ", all spent, give ", h.b[percent(win)], "."],
        button("Use these", edit_draft(*changes, (("spend",), max(stocks)))),
    )


@cached_view
def heat_map(
    pools: range, spends: range, wins: tuple[tuple[float, ...], ...], own_pool: int, own_spend: int
) -> Node:
    def cell(pool: int, spend: int, win: float) -> Node:
        is_own = (pool, spend) == (own_pool, own_spend)
        return h.td(class_=is_own and "own", style=f"--share:{win * 34:.0f}%")[percent(win)]

    lines = [
        h.tr[h.th[str(pool)], [cell(pool, spend, win) for spend, win in zip(spends, line, strict=True)]]
        for pool, line in zip(pools, wins, strict=True)
    ]
    return h.div(".stack")[
        h.h2["Shadow Dice against Light spent a zone"],
        h.table(".heat")[h.tr[h.th["Pool"], [h.th[f"{spend} Light"] for spend in spends]], lines],
    ]
