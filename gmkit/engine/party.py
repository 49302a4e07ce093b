"""What a game says about its party: the part of a scenario and a state that goes on to the next scene."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from .dice import Dice
from .model import Model, PartT
from .move import ScenarioT, StateT
from .words import normalize_name

T = TypeVar("T")


@dataclass(frozen=True)
class Snapshot(Generic[ScenarioT, StateT]):
    """A scenario as it stands in play. `blobs` has, by key, any that its party's state names."""

    scenario: ScenarioT
    state: StateT
    blobs: Mapping[str, Any] = field(default_factory=dict)
    first_names: Sequence[str] = ()  # its party's when the scene began, for a game whose people have no ids


class Aftermath(Model):
    """What an interruption left behind, in terms that any game can read."""

    party_down: tuple[str, ...] = ()  # their names
    party_standing: int = 0
    foes_down: int = 0
    foes_standing: int = 0


@dataclass(frozen=True, kw_only=True)
class PartyRules(Generic[ScenarioT, StateT]):
    # Who is in it. The players are told these names, so leave out anyone hidden.
    names: Callable[[ScenarioT, StateT], Sequence[str]]
    # The scenario with its own party given these names, and made larger or smaller to match.
    with_names: Callable[[ScenarioT, Sequence[str]], ScenarioT]
    # Begins a scenario with the party of an earlier scene in place of its own.
    begin_with: Callable[[Snapshot[ScenarioT, StateT], ScenarioT, Dice], Snapshot[ScenarioT, StateT]]
    # The second scene, with those who are in both as they stand in the first. For Interrupt and Return.
    share: Callable[
        [Snapshot[ScenarioT, StateT], Snapshot[ScenarioT, StateT]], Snapshot[ScenarioT, StateT]
    ] = lambda _, scene: scene
    rest: Callable[[ScenarioT, StateT], StateT] = lambda _, state: state
    rest_does: str = ""  # finishes the sentence “A rest”. It is blank if a rest does nothing.


def pair_up(ones: Sequence[T], others: Sequence[T], *tests: Callable[[T, T], bool]) -> dict[int, int]:
    """For each place in one list, that of the same thing in another. The surest test goes first."""
    pairs: dict[int, int] = {}
    free = list(range(len(others)))
    for is_same in tests:
        for place, one in enumerate(ones):
            if place not in pairs:
                found = next((other for other in free if is_same(one, others[other])), None)
                if found is not None:
                    pairs[place] = found
                    free.remove(found)
    return pairs


def is_same_name(one: str, other: str) -> bool:
    return normalize_name(one) == normalize_name(other)


def counterparts(members: Sequence[PartT], others: Sequence[PartT]) -> dict[str, PartT]:
    """By each member's id, the same person among `others`: one with that name, or who had it before a renaming."""
    pairs = pair_up(
        members, others, lambda one, other: is_same_name(one.label, other.label), lambda a, b: a.id == b.id
    )
    return {members[place].id: others[other] for place, other in pairs.items()}


def seat_names(names: Sequence[str], taken: Sequence[str]) -> dict[int, int]:
    """For each name, the place that it takes in a party: that of its namesake, or else the first that is free."""
    return pair_up(names, taken, is_same_name, lambda _, __: True)


def rename_members(members: Sequence[PartT], names: Sequence[str], newcomer: PartT) -> list[PartT]:
    """A member for each name. Those who take no member's place are copies of `newcomer`."""
    seats = seat_names(names, [member.label for member in members])
    return [
        (members[seats[place]] if place in seats else newcomer).replace(name=name)
        for place, name in enumerate(names)
    ]
