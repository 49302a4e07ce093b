"""Tuning a run before play."""

from collections.abc import Callable, Mapping
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.words import listed, percent
from gmkit.kit.acts import act, choose
from gmkit.kit.controls import button, either
from gmkit.kit.draw import bar, chance, drawn, row

from . import odds
from .notes import from_notes
from .scenario import MOST_SHADOW, Scenario
from .sheets import assuming

__all__ = ["BLANK", "EXAMPLE_NOTES", "advice", "filled", "from_notes"]

BLANK = {"title": "A new run", "party": {"shadow_dice": 6}, "zones": ["The way in"]}
EXAMPLE_NOTES = """The Salt Tower

Causeway
Guards:
- 2 patrols of Lantern Wardens
Obstacles:
- Tide pools that splash

Name: Lantern Warden
Number: 2
Reaction:
1-4: Rings the bell
5-6: Runs"""
WANTED = (25, 40, 50, 60, 75, 90)
WIDEST = 7


def filled(scenario: Scenario) -> Scenario:
    zones = tuple(zone.but(light_dice=scenario.stock(zone)) for zone in scenario.zones)
    return scenario.but(zones=zones, party=scenario.party.but(shadow_dice=scenario.party.pool))


def advice(scenario: Scenario, choices: Mapping[str, Any], soon: Callable[..., Any]) -> Node:
    most, pool, help = odds.largest_stock(scenario), scenario.party.pool, True
    spend, wanted = min(choices.get("spend", most), most), choices.get("wanted", 60)
    stocks = [scenario.stock(zone) for zone in scenario.zones]
    pools = range(max(1, pool - 2), min(max(pool, 3) + 2, MOST_SHADOW) + 1)
    spends = range(max(1, spend - WIDEST + 1), min(most, max(spend, WIDEST)) + 1)
    zones = soon(lambda: odds.by_zone(scenario, spend, help))
    suggested = soon(lambda: odds.suggestion(scenario, wanted / 100, help))
    wins = soon(
        lambda: tuple(tuple(odds.fresh_run(scenario, stocks, p, s, help) for s in spends) for p in pools)
    )
    return [
        h.div(".headline")[
            chance(zones and zones[-1], "to get through, helping"), assuming(spend, help, most)
        ],
        zones and through(tuple(zone.name for zone in scenario.zones), tuple(zones)),
        aim(wanted, suggested),
        wins and grid(pools, spends, wins, pool, spend),
    ]


@drawn
def through(names: tuple[str, ...], chances: tuple[float, ...]) -> Node:
    bars: list[Node] = [
        [h.span[name], bar(p, 1, "" if p >= 0.5 else "warm" if p >= 0.2 else "bad"), h.b[percent(p)]]
        for name, p in zip(names, chances, strict=True)
    ]
    return [h.h2["Still unseen after each zone"], h.div(".by-zone")[bars]]


@drawn
def aim(wanted: int, suggested: tuple[tuple[int, ...], float] | None) -> Node:
    options = either("Wanted chance", {f"{p}%": choose(wanted=p) for p in WANTED}, f"{wanted}%")
    if not suggested:
        return [h.h2["The chance that you want"], options]
    stocks, win = suggested
    use = act("put", *((["zones", n, "light_dice"], stock) for n, stock in enumerate(stocks))).then(
        spend=max(stocks)
    )
    return [
        h.h2["The chance that you want"],
        options,
        row(
            h.p(".grow")["Light Dice of ", h.b[listed(stocks)], ", all spent, give ", h.b[percent(win)], "."],
            button("Use these", use),
        ),
    ]


@drawn
def grid(pools: range, spends: range, wins: tuple[tuple[float, ...], ...], pool: int, spend: int) -> Node:
    def cell(p: float, own: bool) -> Node:
        return h.td(class_=own and "own", style=f"--share:{p * 34:.0f}%")[percent(p)]

    return [
        h.h2["Shadow Dice against Light spent a zone"],
        h.table(".heat")[
            h.tr[h.th["Pool"], [h.th[f"{s} Light"] for s in spends]],
            [
                h.tr[
                    h.th[str(p)],
                    [cell(win, (p, s) == (pool, spend)) for s, win in zip(spends, line, strict=True)],
                ]
                for p, line in zip(pools, wins, strict=True)
            ],
        ],
    ]
