"""Advice beside the editor, on the order of strips and how the two sides match up, and the fight on paper."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import isinf
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.words import percent
from gmkit.ui.actions import choose
from gmkit.ui.controls import option_row
from gmkit.ui.draw import progress_bar, quiet_text, tag

from . import odds, order, rules
from .odds import Forecast
from .scenario import CHARACTERISTICS, HOUSE_DAMAGE, Character, Scenario

Soon = Callable[[Callable[[], Any]], Any]
BLANK = {
    "title": "A new fight",
    "cast": [
        {"name": "Detective", "role": "main", "fortitude": 3, "reflexes": 4, "willpower": 3, "intellect": 3},
        {"name": "Thug", "count": 2, "fortitude": 3, "reflexes": 3},
    ],
    "damage": HOUSE_DAMAGE,
}


def advice(scenario: Scenario, choices: Mapping[str, Any], soon: Soon) -> Node:
    main, others = ([each for each in scenario.cast if each.main == side] for side in (True, False))
    both = main and others
    return h.div(".stack.blacksad-advice")[
        scenario.house_chart and h.p[tag("House values", "cool"), " The damage chart is not the book's."],
        opening(scenario),
        [race(soon(lambda: pace(scenario, main, others))), duels(scenario, choices, soon)] if both else None,
        quiet_text(
            "Plain attacks on a defending target: no tension, traits, rerolls, scratches, injuries or recovery."
            if both
            else "Give the cast a main and a secondary character to see their odds."
        ),
    ]


def opening(scenario: Scenario) -> Node:
    state = order.begin(scenario)
    able = [each for each in map(state.fighter, state.queue) if not order.no_strip(each)]
    strips = [h.li[h.b[rules.initiative(each.sheet(scenario))], " ", each.name] for each in able]
    return [h.h2[f"{state.chapter}, by Initiative"], h.ol(".running-order")[strips]] if able else None


def pages_to_win(scenario: Scenario, side: list[Character], against: list[Character]) -> float:
    """Each target's Resistance over the mean damage that a whole side does to it in a page, added up."""

    def a_page(target: Character) -> float:
        attacks = ((by, odds.plain(by, target, scenario.damage[scenario.usual(by)])) for by in side)
        return sum(by.count * attack.mean_damage for by, attack in attacks)

    rates = ((target.count * rules.resistance(target), a_page(target)) for target in against)
    return sum(resistance / rate if rate else float("inf") for resistance, rate in rates)


def pace(scenario: Scenario, main: list[Character], others: list[Character]) -> dict[str, float]:
    return {
        "The main characters": pages_to_win(scenario, main, others),
        "The others": pages_to_win(scenario, others, main),
    }


def rounded(number: float) -> str:
    return "never" if isinf(number) else f"{number:,.1f}"


def race(pages: dict[str, float] | None) -> Node:
    longest = max((n for n in (pages or {}).values() if not isinf(n)), default=1)
    lines = [
        h.tr[h.th[side], h.td[progress_bar(n, longest, "warm")], h.td[rounded(n)]]
        for side, n in (pages or {}).items()
    ]
    return [
        h.h2["Pages to put the other side down"],
        h.table[lines],
        h.small["A rough guide, from mean damage, with latecomers in and nobody falling. Fewer is stronger."],
    ]


def duels(scenario: Scenario, choices: Mapping[str, Any], soon: Soon) -> Node:
    by = next((each for each in scenario.cast if each.name == choices.get("attacker")), scenario.cast[0])
    kind = choices["kind"] if choices.get("kind") in scenario.damage else scenario.usual(by)
    targets = [each for each in scenario.cast if each.role != by.role]

    def weighed(at: Character) -> tuple[Character, Forecast, float]:
        attack = odds.plain(by, at, scenario.damage[kind])
        return at, attack, odds.attacks_to_drop(attack, rules.resistance(at))

    lines = [
        h.tr[
            h.th[at.name],
            h.td[percent(attack.hit), progress_bar(attack.hit, 1)],
            h.td[percent(attack.scratch)],
            h.td[rounded(attack.mean_damage)],
            h.td[rounded(needed)],
        ]
        for at, attack, needed in soon(lambda: [weighed(at) for at in targets]) or ()
    ]
    heads = ("Target", "Hit", "Scratch", "Mean damage", "Attacks to knock out")
    return [
        h.h2["One attacker"],
        option_row(
            "Attacker", {each.name: choose(attacker=each.name, kind=None) for each in scenario.cast}, by.name
        ),
        option_row("Kind of attack", {each: choose(kind=each) for each in scenario.damage}, kind),
        h.table[h.tr[[h.th[head] for head in heads]], lines],
    ]


def printed(scenario: Scenario) -> Node:
    """Every figure worked out, in the order of strips, and the odds of each usual attack."""

    def grid(heads: Iterable[str], lines: Iterable[Iterable[Node]]) -> Node:
        rows = [h.tr[[h.td[cell] for cell in line]] for line in lines]
        return h.table(style="margin-bottom: 1em")[h.tr[[h.th[head] for head in heads]], rows]

    def named(who: Character) -> Node:
        return h.b(style="white-space: nowrap")[who.name, f" × {who.count}" * (who.count > 1)]

    def figures(names: Sequence[str]) -> Node:
        lines = ([named(who), *(rules.figure(who, name) for name in names)] for who in cast)
        return grid(["", *map(str.capitalize, names)], lines)

    def remarks(who: Character) -> str:
        flags = {who.role: True, "unaware": not who.aware, "hidden": who.hidden, "latecomer": who.late}
        traits = (f"{trait} +{points}" for trait, points in who.traits.items())
        return " · ".join([*filter(flags.get, flags), *traits, *filter(None, [who.notes])])

    def attacks(by: Character, targets: list[Character]) -> list[Node]:
        kind = scenario.usual(by)
        found = (odds.plain(by, at, scenario.damage[kind]) for at in targets)
        return [named(by), kind, *(f"{percent(each.hit)} · {each.mean_damage:.1f}" for each in found)]

    cast = sorted(scenario.cast, key=lambda each: (-rules.initiative(each), not each.main))
    main, others = ([each for each in cast if each.main == side] for side in (True, False))
    return [
        h.p[scenario.notes],
        h.h2["Cast, by Initiative"],
        figures([*rules.DERIVED, "protection"]),
        figures(CHARACTERISTICS),
        h.dl[[[h.dt[each.name], h.dd[remarks(each)]] for each in cast]],
        h.h2["Damage for each success", " (house values, not the book's)" * scenario.house_chart],
        grid(scenario.damage, [scenario.damage.values()]),
        h.p[f"House rule for traits: {scenario.house_rules.traits}."],
        h.h2["Odds of a plain attack: the chance to hit, and the mean damage"],
        [
            grid(["", "With", *(at.name for at in targets)], (attacks(by, targets) for by in side))
            for side, targets in ((main, others), (others, main))
            if side and targets
        ],
    ]
