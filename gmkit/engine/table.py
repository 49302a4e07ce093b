"""What a board may ask of a session."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import Any, Generic, TypeVar

from .common import moves_of
from .dice import Dice
from .errors import GmkitError
from .game import C, Game, Meters, S, Turn, checked
from .log import Entry, Log
from .odds import soon

T = TypeVar("T")
CHAPTER, PUBLIC = "(chapter)", "(public)"
TRIAL = Random(0)


@dataclass(frozen=True)
class Scene(Generic[C, S]):
    """A game in progress. `id` is the move that began it, and `ref` names its scenario in the log."""

    id: int
    game: Game[C, S]
    ref: str
    scenario: C
    state: S

    @property
    def meters(self) -> Meters:
        return self.game.meters(self.scenario, self.state)


class Trail:
    """The moves from the start to one of them, indexed so that no press has to search a long session."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.entries: list[Entry] = []
        self.index: dict[tuple[int | None, str], list[Entry]] = defaultdict(list)

    def go(self, end: Entry) -> None:
        ahead = []
        entry: Entry | None = end
        while entry and not self.holds(entry):
            ahead.append(entry)
            entry = self.log.parent(entry)
        while len(self.entries) > (entry.depth + 1 if entry else 0):
            for key in self.keys(self.entries.pop()):
                self.index[key].pop()
        for entry in reversed(ahead):
            self.entries.append(entry)
            for key in self.keys(entry):
                self.index[key].append(entry)

    def holds(self, entry: Entry) -> bool:
        return entry.depth < len(self.entries) and self.entries[entry.depth] is entry

    def keys(self, entry: Entry) -> list[tuple[int | None, str]]:
        keys: list[tuple[int | None, str]] = [(entry.scene, entry.move)]
        before = self.entries[entry.depth - 1] if entry.depth else None
        if (
            not before
            or entry.n == entry.scene
            or (before.scene == entry.scene and before.chapter != entry.chapter)
        ):
            keys.append((entry.scene, CHAPTER))
        if entry.public:
            keys.append((None, PUBLIC))
        return keys


@dataclass
class Table(Generic[C, S]):
    """The top scene and its past, read-only, with what has been picked on this page but not yet played."""

    game: Game[C, S]
    scenario: C
    state: S
    trail: Trail
    scene_at: Callable[[Entry], Scene[C, S]]
    choices: Mapping[str, Any] = field(default_factory=dict)
    patience: float = inf
    pending: list[Callable[[], object]] = field(default_factory=list)

    @property
    def last(self) -> Entry:
        return self.trail.entries[-1]

    def past(self, move: str) -> Sequence[Entry]:
        """This scene's moves of one name, oldest first."""
        return self.trail.index[self.last.scene, move]

    def chapters(self) -> Sequence[Entry]:
        """The moves that began each of this scene's chapters."""
        return self.past(CHAPTER)

    def kept(self, ref: str) -> Any:
        return self.trail.log.kept.get(ref)

    def refusal(self, move: str, args: Mapping[str, Any]) -> str:
        """Why a move would be refused, or nothing. It is tried, so buttons and rules cannot disagree."""
        rule = moves_of(self.game)[move]
        try:
            rule(Turn(self.game, self.scenario, self.state, Dice(TRIAL)), **vars(checked(rule, args)))
        except GmkitError as refused:
            return str(refused)
        return ""

    def soon(self, work: Callable[[], T]) -> T | None:
        """Odds, if they are ready in a moment. If not, the page finishes them between presses and redraws."""
        return soon(work, self.patience, self.pending)
