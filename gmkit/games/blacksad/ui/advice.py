"""Sizing up a fight before play: the order of strips, and how the two sides match up."""

from functools import lru_cache
from math import isinf

import htpy as h
from htpy import Node

from gmkit.engine.deferred import PENDING
from gmkit.engine.forecast import Tactics
from gmkit.engine.model import find_by_id
from gmkit.engine.words import join_words, percent
from gmkit.ui.actions import edit_draft
from gmkit.ui.choices import Choice
from gmkit.ui.context import AdviceContext
from gmkit.ui.controls import button, option_row
from gmkit.ui.draw import badge, progress_bar, quiet_text, row

from .. import odds, order, rules
from ..forecast import largest_group, play_out
from ..forecast.line_up import LineUp, line_up
from ..odds import RollOdds
from ..scenario import Character, Scenario
from ..state import State
from .forecast_view import chosen_tactics, forecast_view

ATTACKER = Choice("attacker", default="")
KIND = Choice("kind", default="")
AS_THEY_STAND = Choice("as_they_stand", default=False)
GROUP = Choice("group", default="")
WANTED = Choice("wanted", default=75)
WANTED_OPTIONS = (25, 50, 75, 90)


def advice(context: AdviceContext[Scenario]) -> Node:
    scenario = context.scenario
    if scenario.side("main") and scenario.side("secondary"):
        assumes = "Plain attacks on a defending target: no tension, traits, rerolls, scratches, injuries or recovery."
        match_up: Node = [whole_fight(context), one_attacker(context), quiet_text(assumes)]
    else:
        match_up = quiet_text("Give the cast a main and a secondary character to see their odds.")
    return h.div(".stack")[
        h.p[
            badge("House values", "cool"),
            f" The damage for {join_words(scenario.house_kinds)} is not the book's.",
        ]
        if scenario.house_kinds
        else None,
        opening_order(scenario),
        match_up,
    ]


@lru_cache(4)
def opening(scenario: Scenario) -> State:
    return order.begin(scenario)


def opening_order(scenario: Scenario) -> Node:
    state = opening(scenario)
    able = [each for each in map(state.fighter, state.queue) if order.can_act(each)]
    strips = [h.li[h.b[order.initiative(scenario, each)], " ", each.name] for each in able]
    return [h.h2[f"{state.chapter}, by Initiative"], h.ol(".running-order")[strips]] if able else None


def format_mean(number: float) -> str:
    return "never" if isinf(number) else f"{number:,.1f}"


def whole_fight(context: AdviceContext[Scenario]) -> Node:
    choices, tactics = context.choices, chosen_tactics(context.choices)
    fight = context.with_latest_party() if choices[AS_THEY_STAND] else None
    scenario = fight.scenario if fight else context.scenario
    entrants = line_up(scenario, fight.state if fight else opening(scenario), tactics)
    parties = {"As written": AS_THEY_STAND.reset(), "As last played": AS_THEY_STAND.set(True)}
    is_missing = choices[AS_THEY_STAND] and not fight
    return [
        h.h2["The whole fight"],
        option_row("The party", parties, "As last played" if choices[AS_THEY_STAND] else "As written"),
        quiet_text("No recent session has a party for this game, so this is as written.")
        if is_missing
        else None,
        forecast_view(context.deferred.result_or_defer(lambda: play_out(entrants, tactics)), choices),
        group_size(context, entrants, tactics),
    ]


def group_size(context: AdviceContext[Scenario], entrants: LineUp, tactics: Tactics) -> Node:
    scenario, wanted = context.scenario, context.choices[WANTED]
    opponents = {each.character_id for each in entrants if not each.is_main}
    groups = [each for each in scenario.cast if each.id in opponents]
    if not groups:
        return None
    group = max(groups, key=lambda each: (each.id == context.choices[GROUP], each.count))
    found = context.deferred.result_or_defer(lambda: largest_group(entrants, group.id, wanted / 100, tactics))
    return [
        h.h2["The chance that you want"],
        option_row("Wanted chance", {f"{each}%": WANTED.set(each) for each in WANTED_OPTIONS}, f"{wanted}%"),
        option_row("Group", {each.name: GROUP.set(each.id) for each in groups}, group.name),
        None if found is PENDING else suggestion(scenario, group, wanted, *found),
    ]


def suggestion(scenario: Scenario, group: Character, wanted: int, count: int, win: float) -> Node:
    verdict = f"the most for {wanted}% or better" if win >= wanted / 100 else f"still short of {wanted}%"
    use = edit_draft((("cast", scenario.cast.index(group), "count"), count)).then(GROUP.set(group.id))
    return row(
        h.p(".grow.suggestion")[
            h.b[f"{group.name} × {count}"], " gives ", h.b[percent(win)], f", {verdict}."
        ],
        button("Use this", use, why_not="The fight has that many already." if count == group.count else ""),
    )


def one_attacker(context: AdviceContext[Scenario]) -> Node:
    scenario, kind = context.scenario, context.choices[KIND]
    attacker = find_by_id(scenario.cast, context.choices[ATTACKER]) or scenario.cast[0]
    if kind not in scenario.damage:
        kind = scenario.usual_attack(attacker)
    targets = [each for each in scenario.cast if each.role != attacker.role]

    def odds_against(target: Character) -> tuple[Character, RollOdds, float]:
        attack = odds.plain_attack(attacker, target, scenario.damage[kind])
        return target, attack, odds.attacks_to_knock_out(attack, rules.resistance(target))

    found = context.deferred.result_or_defer(lambda: [odds_against(target) for target in targets])
    lines = [
        h.tr[
            h.th[target.name],
            h.td[percent(attack.hit), progress_bar(attack.hit, 1)],
            h.td[percent(attack.scratch)],
            h.td[format_mean(attack.mean_damage)],
            h.td[format_mean(needed)],
        ]
        for target, attack, needed in ([] if found is PENDING else found)
    ]
    heads = ("Target", "Hit", "Scratch", "Mean damage", "Attacks to knock out")
    attackers = {each.name: ATTACKER.set(each.id).then(KIND.reset()) for each in scenario.cast}
    return [
        h.h2["One attacker"],
        option_row("Attacker", attackers, attacker.name),
        option_row("Kind of attack", {each: KIND.set(each) for each in scenario.damage}, kind),
        h.table[h.tr[[h.th[head] for head in heads]], lines],
    ]
