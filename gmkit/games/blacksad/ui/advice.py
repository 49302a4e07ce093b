"""Sizing up a fight before play: the order of strips, and how the two sides match up."""

from math import isinf

import htpy as h
from htpy import Node

from gmkit.engine.deferred import PENDING
from gmkit.engine.words import join_words, percent
from gmkit.ui.choices import Choice
from gmkit.ui.context import AdviceContext
from gmkit.ui.controls import option_row
from gmkit.ui.draw import progress_bar, quiet_text, tag

from .. import odds, order, rules
from ..odds import RollOdds
from ..scenario import Character, Scenario

ATTACKER = Choice("attacker", default="")
KIND = Choice("kind", default="")


def advice(context: AdviceContext[Scenario]) -> Node:
    scenario = context.scenario
    if scenario.side("main") and scenario.side("secondary"):
        assumes = "Plain attacks on a defending target: no tension, traits, rerolls, scratches, injuries or recovery."
        match_up: Node = [side_against_side(context), one_attacker(context), quiet_text(assumes)]
    else:
        match_up = quiet_text("Give the cast a main and a secondary character to see their odds.")
    return h.div(".stack")[
        h.p[
            tag("House values", "cool"),
            f" The damage for {join_words(scenario.house_kinds)} is not the book's.",
        ]
        if scenario.house_kinds
        else None,
        opening_order(scenario),
        match_up,
    ]


def opening_order(scenario: Scenario) -> Node:
    state = order.begin(scenario)
    able = [each for each in map(state.fighter, state.queue) if order.can_act(each)]
    strips = [h.li[h.b[order.initiative(scenario, each)], " ", each.name] for each in able]
    return [h.h2[f"{state.chapter}, by Initiative"], h.ol(".running-order")[strips]] if able else None


def format_mean(number: float) -> str:
    return "never" if isinf(number) else f"{number:,.1f}"


def side_against_side(context: AdviceContext[Scenario]) -> Node:
    scenario = context.scenario
    main, others = scenario.side("main"), scenario.side("secondary")
    found = context.deferred.result_or_defer(
        lambda: {
            "The main characters": odds.pages_to_win(scenario, main, others),
            "The others": odds.pages_to_win(scenario, others, main),
        }
    )
    by_side = {} if found is PENDING else found
    longest = max((pages for pages in by_side.values() if not isinf(pages)), default=1)
    lines = [
        h.tr[h.th[side], h.td[progress_bar(pages, longest, "warm")], h.td[format_mean(pages)]]
        for side, pages in by_side.items()
    ]
    return [
        h.h2["Pages to put the other side down"],
        h.table[lines],
        h.small["A rough guide, from mean damage, with latecomers in and nobody falling. Fewer is stronger."],
    ]


def one_attacker(context: AdviceContext[Scenario]) -> Node:
    scenario, kind = context.scenario, context.choices[KIND]
    attacker = next(
        (each for each in scenario.cast if each.id == context.choices[ATTACKER]), scenario.cast[0]
    )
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
