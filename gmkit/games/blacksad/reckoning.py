"""The dice on the table, added up before they are applied."""

import htpy as h
from htpy import Node

from gmkit.ui.actions import choose
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view

from . import rolls, rules
from .moves import fate
from .state import Board, Throw, wounded


def may_scratch(table: Board, throw: Throw) -> bool:
    return bool(throw.target) and rules.no_but(table.state.balance(throw))


def scratching(table: Board, throw: Throw) -> bool:
    return bool(table.choices.get("scratch")) and may_scratch(table, throw)


def reckoning(table: Board, throw: Throw) -> Node:
    state, scratch = table.state, scratching(table, throw)
    balance, extra = state.balance(throw), rules.extra_failures(state.fighter(throw.who).health)
    choice = scratch if may_scratch(table, throw) else None
    lands = throw.target and (scratch or rules.hits(balance))
    return h.div(".reckoning")[
        summed(*throw.tally, extra, throw.difficulty, "Defense" if throw.target else "difficulty", balance),
        harm(table, throw, choice) if lands else harmless(throw, balance, choice),
    ]


@cached_view
def summed(successes: int, failures: int, extra: int, difficulty: int, against: str, balance: int) -> Node:
    def term(sign: str, number: int, of: str) -> Node:
        return [sign and h.i[sign], h.span[h.b[str(number).replace("-", "−")], h.small[of]]]

    return h.div(".sum")[
        term("", successes, "successes"),
        term("−", failures, "failures"),
        extra > 0 and term("−", extra, "injuries"),
        term("−", difficulty, against),
        term("=", balance, "balance"),
    ]


def harm(table: Board, throw: Throw, scratch: bool | None) -> Node:
    scenario, state = table.scenario, table.state
    at, each = state.fighter(throw.target), scenario.damage[throw.of]
    blow, damage = rolls.damage_of(scenario, state, throw, bool(scratch))
    how = f"Half of {each}" if scratch else f"{state.balance(throw)} × {each} for {throw.of}"
    how += f", less Protection {at.sheet(scenario).protection}" * (blow > damage)
    return [
        verdict(f"{damage} damage{fate(scenario, at, damage)}", how, scratch),
        toll(
            at.name,
            at.resistance,
            wounded(scenario, at, damage).resistance,
            rules.resistance(at.sheet(scenario)),
        ),
    ]


def harmless(throw: Throw, balance: int, scratch: bool | None) -> Node:
    if rules.no_but(balance):
        return verdict("No, but…", "A temporary positive aspect", scratch)
    word = "Success" if rules.hits(balance) else "A miss" if throw.target else "Failure"
    return verdict(word, "Press a die to reroll it", None)


@cached_view
def verdict(what: str, how: str, scratch: bool | None) -> Node:
    choice = scratch is not None and button("Scratch", choose(scratch=not scratch), on=scratch, key="s")
    return h.div(".verdict")[h.p[h.b[what], h.small[how]], choice]


@cached_view
def toll(name: str, before: int, after: int, full: int) -> Node:
    shares = [h.i(style=f"width:{points / full:.0%}") for points in (after, before - after)]
    return h.div(".toll")[h.small[f"Resistance of {name}"], h.b[f"{before} → {after}"], h.div[shares]]
