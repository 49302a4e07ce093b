"""Reading a log: the position at any move. No rule is run, so a change of rules never rewrites the past."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from . import games, library
from .engine.errors import GmkitError, LogError, require
from .engine.files import home, path_of
from .engine.game import Row
from .engine.log import Entry, Log
from .engine.table import Scene, Table, Trail

if TYPE_CHECKING:
    import pandas as pd

Stack = tuple[Scene[Any, Any], ...]


@dataclass
class StoredScene:
    id: int
    game: str
    scenario: str
    state: Any


@dataclass
class Position:
    scenes: list[StoredScene]


POSITION = TypeAdapter(Position)


def scenario_in(log: Log, game: str, ref: str) -> Any:
    return games.find(game).scenario.model_validate(log.kept[ref])


def scene_of(scenarios: Callable[[str, str], Any], stored: StoredScene) -> Scene[Any, Any]:
    game, scenario = games.find(stored.game), scenarios(stored.game, stored.scenario)
    scene = Scene(stored.id, game, stored.scenario, scenario, game.state.model_validate(stored.state))
    require(
        scene.meters and game.standing(scenario, scene.state),
        "A position that cannot be told is damaged.",
    )
    return scene


def stack_in(log: Log, scenarios: Callable[[str, str], Any], start: Entry) -> Stack:
    """The position after a move or, if that is damaged, the nearest whole one."""
    entry: Entry | None = start
    while entry:
        try:
            bottom, *others = map(partial(scene_of, scenarios), POSITION.validate_json(log.raw(entry)).scenes)
        except (ValueError, LookupError, GmkitError):
            log.damaged.add(entry.line)
            entry = log.parent(entry)
        else:
            return (bottom, *others)
    raise LogError(f"{log.path.name} is too damaged at that move, or is of a game that gmkit does not have.")


class History:
    """A log, and a cursor on one of its moves. It never writes."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.log = Log(library.locate_log(path))
        self.trail = Trail(self.log)
        # Neither cache refers back to this object, so a long log is freed as soon as it is left.
        scenarios = lru_cache(8)(partial(scenario_in, self.log))
        self.stack_at = lru_cache(16)(partial(stack_in, self.log, scenarios))
        self.log.catch_up()
        if not self.log.head or not self.log.kept:
            raise LogError(f"{self.path.name} is not a gmkit log, or has no whole move left in it.")
        self.go(self.log.head)

    @property
    def path(self) -> Path:
        return self.log.path

    @property
    def last(self) -> Entry:
        return self.trail.entries[-1]

    @property
    def scene(self) -> Scene[Any, Any]:
        return self.stack[-1]

    def go(self, entry: Entry) -> None:
        self.stack = self.stack_at(entry)
        self.trail.go(entry)

    def refresh(self) -> bool:
        """Follow what other windows have played, and say whether they have."""
        moved = self.log.catch_up()
        if moved and self.log.head:
            self.go(self.log.head)
        return moved

    def table(
        self,
        choices: Mapping[str, Any] | None = None,
        patience: float = inf,
        pending: list[Any] | None = None,
    ) -> Table[Any, Any]:
        top, waiting = self.scene, [] if pending is None else pending
        return Table(
            top.game, top.scenario, top.state, self.trail, self.scene_at, choices or {}, patience, waiting
        )

    def scene_at(self, entry: Entry) -> Scene[Any, Any]:
        return self.stack_at(entry)[-1]

    def rows(self) -> list[Row]:
        """The moves that led here, each with the meters after it."""
        return [row(entry) for entry in self.trail.entries]

    def frame(self) -> "pd.DataFrame":
        """A row a move and a column a meter. The first row is the start, and undone moves are left out."""
        return framed(self.rows())


def frames(folder: str | os.PathLike[str] | None = None) -> "pd.DataFrame":
    """The frames of all the logs in a folder, by default the GM's sessions, with each log's name as `session`."""
    inside = path_of(folder or home() / "sessions", "Give the path of a folder of logs.")
    paths = sorted(library.files(inside, ".jsonl"))
    require(paths, f"There are no logs in {inside}.")
    return framed([{"session": path.stem} | row for path in paths for row in History(path).rows()])


def framed(rows: list[Row]) -> "pd.DataFrame":
    import pandas as pd

    table = pd.DataFrame(rows).convert_dtypes()
    table["time"] = pd.to_datetime(table["time"], utc=True)
    kinds = {"game": "category", "move": "category", "roll": "string", "chance": "Float64", "came": "boolean"}
    return table.astype(kinds)


def row(entry: Entry) -> Row:
    return {
        "n": entry.n,
        "time": entry.at,
        "game": entry.game,
        "chapter": entry.chapter,
        "move": entry.move,
        "says": entry.says,
        "dice": " ".join(str(die.face) for die in entry.dice),
        "typed": any(die.typed for die in entry.dice),
        "roll": entry.luck and entry.luck.of,
        "chance": entry.luck and entry.luck.chance,
        "came": entry.luck and entry.luck.came,
        **entry.meters,
    }
