"""A fight on paper: every figure worked out, in the order of strips, and the odds of each usual attack."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node

from gmkit.engine.words import join_words, percent

from .. import odds, rules
from ..rules import FigureName
from ..scenario import CHARACTERISTICS, Character, Scenario


def printout(scenario: Scenario) -> Node:
    cast = sorted(scenario.cast, key=lambda each: (-rules.initiative(each), not each.is_main))
    main, others = [each for each in cast if each.is_main], [each for each in cast if not each.is_main]
    ours = scenario.house_kinds
    return [
        h.p[scenario.notes],
        h.h2["Cast, by Initiative"],
        figures_grid(cast, [*rules.DERIVED, "protection"]),
        figures_grid(cast, CHARACTERISTICS),
        h.dl[[[h.dt[each.name], h.dd[remarks(each)]] for each in cast]],
        h.h2["Damage for each success"],
        grid(scenario.damage, [scenario.damage.values()]),
        h.p[f"These have house values, not the book's: {join_words(ours)}."] if ours else None,
        h.p[f"House rule for traits: {scenario.house_rules.traits}."],
        h.h2["Odds of a plain attack: the chance to hit, and the mean damage"],
        [odds_grid(scenario, main, others), odds_grid(scenario, others, main)] if main and others else None,
    ]


def grid(heads: Iterable[str], lines: Iterable[Iterable[Node]]) -> Node:
    rows = [h.tr[[h.td[cell] for cell in line]] for line in lines]
    return h.table(style="margin-bottom: 1em")[h.tr[[h.th[head] for head in heads]], rows]


def name_and_count(character: Character) -> Node:
    count = f" × {character.count}" if character.count > 1 else ""
    return h.b(style="white-space: nowrap")[character.name, count]


def figures_grid(cast: Sequence[Character], names: Sequence[FigureName]) -> Node:
    lines = ([name_and_count(each), *(rules.figure(each, name) for name in names)] for each in cast)
    return grid(["", *map(str.capitalize, names)], lines)


def remarks(character: Character) -> str:
    flags = {"unaware": not character.aware, "hidden": character.hidden, "latecomer": character.late}
    words = [character.role, *(word for word, applies in flags.items() if applies)]
    words += [f"{trait} +{points}" for trait, points in character.traits.items()]
    if character.notes:
        words.append(character.notes)
    return " · ".join(words)


def odds_grid(scenario: Scenario, attackers: Sequence[Character], targets: Sequence[Character]) -> Node:
    def line(attacker: Character) -> list[Node]:
        attacks = (odds.usual_attack_odds(scenario, attacker, target) for target in targets)
        cells = (f"{percent(each.hit)} · {each.mean_damage:.1f}" for each in attacks)
        return [name_and_count(attacker), scenario.usual_attack(attacker), *cells]

    return grid(["", "With", *(target.name for target in targets)], map(line, attackers))
