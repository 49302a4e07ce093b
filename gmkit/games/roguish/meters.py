"""The meters, and setting them by hand. Cards only ever change places."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from gmkit.engine.game import MeterValues
from gmkit.engine.words import pluralize
from gmkit.session.log import blob_key

from .encounters import met
from .scenario import Scenario
from .state import KINDS, MAX_DEPTH, MAX_LEVEL, Foe, Kind, State, discarded, pile, seat

PILES = {f"{kind}_left": kind for kind in KINDS.values()}


def meters(scenario: Scenario, state: State) -> MeterValues:
    return {
        "status": state.status,
        "depth": state.depth,
        **{meter: len(pile(scenario, state, kind)) for meter, kind in PILES.items()},
        "monsters_alive": len(state.foes),
        **{f"{hero.name}.level": hero.level for hero in state.living},
    }


@cache
def scattered(card: str) -> str:
    return blob_key(card)


def spare(scenario: Scenario, state: State, kind: Kind) -> list[str]:
    """The pile is scattered, since a box tends to list its stairs and its legends last."""
    return sorted(pile(scenario, state, kind), key=scattered) + discarded(state, kind)


def dials(scenario: Scenario, state: State) -> dict[str, Sequence[int] | Sequence[str]]:
    return {
        "status": ("playing", "over"),
        "depth": range(1, MAX_DEPTH + 1),
        **{meter: range(len(spare(scenario, state, kind)) + 1) for meter, kind in PILES.items()},
        "monsters_alive": range(len(state.foes) + len(spare(scenario, state, "monsters")) + 1),
        **{f"{hero.name}.level": range(1, MAX_LEVEL + 1) for hero in state.living},
    }


def adjust(scenario: Scenario, state: State, meter: str, value: Any) -> State:
    if meter in PILES:
        kind = PILES[meter]
        others = state.replace(discards=tuple(card for card in state.discards if card[0] != kind[0]))
        resized = others.discarding(spare(scenario, state, kind)[value:])
        return resized.replace(last_level=state.last_level and kind != "rooms")
    if meter == "monsters_alive":
        # The latest to fall are the first to rise, in the room of whoever is acting.
        risen = spare(scenario, state, "monsters")[::-1][: max(0, value - len(state.foes))]
        foes = (*state.foes[:value], *(Foe(card, state.here) for card in risen))
        left = state.replace(foes=foes, discards=tuple(card for card in state.discards if card not in risen))
        return met(scenario, left.discarding(foe.card for foe in state.foes[value:]))[0]
    if meter.endswith(".level"):
        return state.with_hero(seat(state, meter.removesuffix(".level")).replace(level=value))
    return state.replace(**{meter: value})


def standing(_: Scenario, state: State) -> str:
    if state.status == "over":
        return f"Over, at depth {state.depth}"
    party = pluralize(len(state.living), "hero", "heroes")
    return f"Depth {state.depth}: {party} in {pluralize(len(state.level), 'room')}"
