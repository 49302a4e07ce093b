"""A fight on paper: every figure worked out, in the order of strips, with boxes to tick for each fighter."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from gmkit.engine.words import join_words, percent
from gmkit.ui.paper import boxes, facts, grid
from gmkit.ui.prose import prose

from .. import odds, rules
from ..rules import FigureName
from ..scenario import CHARACTERISTICS, Character, Scenario

A_ROLL = (
    "Roll a black die for each point of Reflexes, any red tension dice, and white dice to make six. Take the failures "
    "and the target's Defense from the successes. Each point left deals the weapon's damage, less Protection once. "
    "The rules at the end have the faces."
)


def printout(scenario: Scenario) -> Node:
    cast = sorted(scenario.cast, key=lambda each: (-rules.initiative(each), not each.is_main))
    main, others = [each for each in cast if each.is_main], [each for each in cast if not each.is_main]
    ours = scenario.house_kinds
    return [
        h.h2["An attack"],
        h.p[A_ROLL],
        grid(["Weapon", *scenario.damage], [["Damage for each point", *scenario.damage.values()]]),
        h.p[f"These have house values, not the book's: {join_words(ours)}."] if ours else None,
        h.p[f"Each point of a trait adds to the {scenario.house_rules.traits}."],
        h.h2["Cast, by Initiative"],
        h.div(".cards")[[card(scenario, each) for each in cast]],
        odds_section(scenario, main, others) if main and others else None,
    ]


def card(scenario: Scenario, character: Character) -> Node:
    flags = {"unaware": not character.aware, "hidden": character.hidden, "latecomer": character.late}
    words = [character.role, *(word for word, applies in flags.items() if applies)]
    weapon = scenario.usual_attack(character)
    figures: list[FigureName] = ["initiative", "defense", "endurance", "protection", *CHARACTERISTICS]
    numbers = range(1, character.count + 1)
    tracks: list[list[Node]] = [
        [n if character.count > 1 else "", boxes(rules.resistance(character)), boxes(len(rules.HEALTH) - 1)]
        for n in numbers
    ]
    return h.article[
        h.h3[character.name, " ", h.small[", ".join(words)]],
        h.p[" · ".join(f"{name.capitalize()}\xa0{rules.figure(character, name)}" for name in figures)],
        facts(
            {
                "Weapon": f"{weapon}, {scenario.damage[weapon]} for each point",
                "Traits": ", ".join(f"{trait} +{points}" for trait, points in character.traits.items()),
                "Drive": boxes(rules.drive(character)) if rules.drive(character) else None,
            }
        ),
        grid(["", f"Resistance {rules.resistance(character)}", "Injuries"], tracks),
        prose(character.notes),
    ]


def odds_section(scenario: Scenario, main: Sequence[Character], others: Sequence[Character]) -> Node:
    def table(attackers: Sequence[Character], targets: Sequence[Character]) -> Node:
        return grid(["", *(target.name for target in targets)], (line(each, targets) for each in attackers))

    def line(attacker: Character, targets: Sequence[Character]) -> list[Node]:
        per_success = scenario.damage[scenario.usual_attack(attacker)]
        attacks = (odds.plain_attack(attacker, target, per_success) for target in targets)
        return [h.b[attacker.name], *(f"{percent(each.hit)} · {each.mean_damage:.1f}" for each in attacks)]

    return [
        h.h2["Odds of a plain attack: the chance to hit, and the mean damage"],
        table(main, others),
        table(others, main),
    ]
