"""Dice that have been rolled: their faces, their sum, and what applying them would do."""

import htpy as h
from htpy import Node

from gmkit.engine.dice import Die
from gmkit.engine.words import percent
from gmkit.ui.actions import do
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view, die, markup

from .. import odds, rules
from ..moves.attacks import reroll, why_no_reroll
from ..moves.health import describe_injury
from ..moves.results import can_scratch, damage_of
from ..rules import Count
from ..state import Throw, after_damage
from .choices import SCRATCH, Board

WORTH_MARKS = {-1: "✗", 1: "✓", 2: "✓✓"}


@cached_view
def rolled_tray(throw: Throw, health: int) -> Node:
    """Under a roll that falls short, each die has the chance that rerolling it saves the roll."""
    if throw.counted:
        return h.div(".tray")[h.p["Counted at the table"]]
    falls_short = not rules.hits(rules.balance(throw.tally, health, throw.difficulty))
    raised = rules.raise_faces(throw.pool, throw.faces)
    buttons = []
    for index, kind in enumerate(rules.roll(throw.pool).dice):
        why_not, saves = why_no_reroll(throw, index), 0.0
        if falls_short and not why_not:
            saves = odds.reroll_chance(throw.pool, throw.faces, index, health, throw.difficulty)
        face, rerolled = throw.faces[index], index in throw.rerolled
        buttons.append(die_button(index + 1, kind, face, raised[index], saves, why_not, rerolled=rerolled))
    return h.div(".tray", role="group", aria_label="Press a die to reroll it")[buttons]


@cached_view
def die_button(
    number: int, kind: Die, face: int, raised: int, saves: float, why_not: str, *, rerolled: bool
) -> Node:
    """`raised` is its face after the trait, and `saves` the chance that rerolling it makes the roll succeed."""
    marks = WORTH_MARKS.get(rules.worth(kind, raised), "" if saves else "·")
    if raised != face:
        marks = f"→{raised} {marks}"
    if rerolled:
        marks += " ↻"
    name = f"Reroll die {number}: {kind.landed_on(face)}"
    if saves:
        name += f", {percent(saves)} to succeed"
    label = markup([die(6, face, kind.color), h.small[marks, h.b[f" {percent(saves)}"] if saves else None]])
    return button(label, do(reroll, die=number), name=name, why_not=why_not, key=str(number % 10))


def is_scratch(board: Board, throw: Throw) -> bool:
    return board.choices[SCRATCH.of(throw.who)] and can_scratch(board.state, throw)


def roll_result(board: Board, throw: Throw) -> Node:
    state = board.state
    balance, extra_failures = state.balance(throw), rules.extra_failures(state.fighter(throw.who).health)
    hint = "" if throw.counted else "Press a die to reroll it"
    if is_scratch(board, throw) or (throw.target and rules.hits(balance)):
        outcome = damage_preview(board, throw)
    elif rules.is_no_but(balance):
        outcome = verdict("No, but…", "A temporary positive aspect", scratch_button(board, throw))
    elif rules.hits(balance):
        outcome = verdict("Success", hint)
    else:
        outcome = verdict("A miss" if throw.target else "Failure", hint)
    against = "Defense" if throw.target else "difficulty"
    return h.div(".roll-result")[
        balance_sum(throw.tally, extra_failures, throw.difficulty, against, balance), outcome
    ]


@cached_view
def balance_sum(count: Count, extra_failures: int, difficulty: int, against: str, balance: int) -> Node:
    def term(sign: str, number: int, of: str) -> Node:
        return [sign and h.i[sign], h.span[h.b[str(number).replace("-", "−")], h.small[of]]]

    return h.div(".sum")[
        term("", count.successes, "successes"),
        term("−", count.failures, "failures"),
        term("−", extra_failures, "injuries") if extra_failures else None,
        term("−", difficulty, against),
        term("=", balance, "balance"),
    ]


def damage_preview(board: Board, throw: Throw) -> Node:
    scenario, state, scratch = board.scenario, board.state, is_scratch(board, throw)
    target, per_success = state.fighter(throw.target), scenario.damage[throw.of]
    character = target.character(scenario)
    raw, damage = damage_of(scenario, state, throw, scratch=scratch)
    how = f"Half of {per_success}" if scratch else f"{state.balance(throw)} × {per_success} for {throw.of}"
    if damage < raw:
        how += f", less Protection {character.protection}"
    what = f"{damage} damage{describe_injury(scenario, target, damage)}"
    left = after_damage(scenario, target, damage).resistance
    return [
        verdict(what, how, scratch_button(board, throw)),
        resistance_change(target.name, target.resistance, left, rules.resistance(character)),
    ]


def scratch_button(board: Board, throw: Throw) -> Node:
    if not can_scratch(board.state, throw):
        return None
    on = is_scratch(board, throw)
    return button("Scratch", SCRATCH.of(throw.who).set(not on), on=on, key="s")


@cached_view
def verdict(what: str, how: str, toggle: Node = None) -> Node:
    return h.div(".verdict")[h.p[h.b[what], h.small[how]], toggle]


@cached_view
def resistance_change(name: str, before: int, after: int, full: int) -> Node:
    shares = [h.i(style=f"width:{points / full:.0%}") for points in (after, before - after)]
    return h.div(".resistance-change")[
        h.small[f"Resistance of {name}"], h.b[f"{before} → {after}"], h.div[shares]
    ]
