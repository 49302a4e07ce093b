"""A scene is one scenario being played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from .counters import Counters, counter_meters
from .entry import Entry
from .game import Game
from .meter import Meter, MeterValues
from .move import Move, ScenarioT, StateT, move_name
from .trail import Trail


@dataclass(frozen=True)
class Scene(Generic[ScenarioT, StateT]):
    """`id` is the number of the move that began it."""

    id: int
    game: Game[ScenarioT, StateT, Any]
    scenario: ScenarioT
    state: StateT
    counters: Counters = ()  # the session's, which only the top scene holds

    @property
    def meters(self) -> MeterValues:
        return {meter.name: meter.value for meter in every_meter(self)}

    @property
    def party_names(self) -> tuple[str, ...]:
        return tuple(self.game.party.names(self.scenario, self.state)) if self.game.party else ()


@dataclass(frozen=True)
class SceneLog(Generic[ScenarioT, StateT]):
    """The scene being played, with the moves that led to it. It is read-only."""

    game: Game[ScenarioT, StateT, Any]
    scenario: ScenarioT
    state: StateT
    trail: Trail
    scene_after: Callable[[Entry], Scene[ScenarioT, StateT]]
    blobs: Mapping[str, Any]
    counters: Counters

    @property
    def last(self) -> Entry:
        return self.trail.entries[-1]

    def entries_of(self, move: Move) -> Sequence[Entry]:
        """Each time that a move was played in this scene, oldest first."""
        return self.trail.by_move[self.last.scene, move_name(move)]

    def chapter_starts(self) -> Sequence[Entry]:
        """The moves that began each of this scene's chapters."""
        return self.trail.chapter_starts[self.last.scene]


def every_meter(scene: Scene[Any, Any] | SceneLog[Any, Any]) -> list[Meter[Any]]:
    """The game's own, and then one for each counter."""
    return [*scene.game.meters(scene.scenario, scene.state), *counter_meters(scene.counters)]
