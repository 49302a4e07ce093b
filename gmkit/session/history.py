"""Reading a log: the position at any move. No rule is run, so a change of rules never rewrites the past."""

import os
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from gmkit import games
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, LogError, require
from gmkit.engine.files import as_path, home
from gmkit.engine.game import Row
from gmkit.engine.scene import Scene, SceneLog
from gmkit.engine.stored import StoredScene
from gmkit.engine.trail import Trail

from . import library
from .log import Log

if TYPE_CHECKING:
    import pandas as pd

Stack = tuple[Scene[Any, Any], ...]


@dataclass
class SceneLine:
    id: int
    game: str
    scenario: str
    state: Any
    version: int = 1


@dataclass
class Position:
    scenes: list[SceneLine]


POSITION = TypeAdapter(Position)


def scene_of(log: Log, line: SceneLine) -> Scene[Any, Any]:
    game = games.find(line.game)
    stored = StoredScene(log.blobs[line.scenario], line.state)
    for upgrade in game.upgrades[line.version - 1 :]:
        stored = upgrade(stored)
    scenario = game.scenario.model_validate(stored.scenario)
    scene = Scene(line.id, game, scenario, game.state.model_validate(stored.state))
    require(
        scene.meters and game.status_line(scenario, scene.state),
        "A position that cannot be told is damaged.",
    )
    return scene


def stack_in(log: Log, start: Entry) -> Stack:
    """The position after a move or, if that is damaged, the nearest whole one."""
    entry: Entry | None = start
    while entry:
        try:
            bottom, *others = map(partial(scene_of, log), POSITION.validate_json(log.raw(entry)).scenes)
        except (ValueError, LookupError, TypeError, GmkitError):
            log.damaged.add(entry.line)
            entry = log.parent(entry)
        else:
            return (bottom, *others)
    raise LogError(f"{log.path.name} is too damaged at that move, or is of a game that gmkit does not have.")


class History:
    """A log, and a cursor on one of its moves. It never writes."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.log = Log(library.locate_log(path))
        self.trail = Trail(self.log.entries)
        # Neither cache refers back to this object, so a long log is freed as soon as it is left.
        self.stack_after = lru_cache(16)(partial(stack_in, self.log))
        self.log.catch_up()
        if not self.log.head or not self.log.blobs:
            raise LogError(f"{self.path.name} is not a gmkit log, or has no whole move left in it.")
        self.move_to(self.log.head)

    @property
    def path(self) -> Path:
        return self.log.path

    @property
    def last(self) -> Entry:
        return self.trail.entries[-1]

    @property
    def scene(self) -> Scene[Any, Any]:
        return self.stack[-1]

    def move_to(self, entry: Entry) -> None:
        self.stack = self.stack_after(entry)
        self.trail.move_to(entry)

    def refresh(self) -> bool:
        """Follow what other windows have played, and say whether they have."""
        moved = self.log.catch_up()
        if moved and self.log.head:
            self.move_to(self.log.head)
        return moved

    def scene_log(self) -> SceneLog[Any, Any]:
        top = self.scene
        return SceneLog(top.game, top.scenario, top.state, self.trail, self.scene_after, self.log.blobs)

    def scene_after(self, entry: Entry) -> Scene[Any, Any]:
        return self.stack_after(entry)[-1]

    def rows(self) -> list[Row]:
        """The moves that led here, each with the meters after it."""
        return [row(entry) for entry in self.trail.entries]

    def frame(self) -> "pd.DataFrame":
        """A row a move and a column a meter. The first row is the start, and undone moves are left out."""
        return framed(self.rows())


def frames(folder: str | os.PathLike[str] | None = None) -> "pd.DataFrame":
    """The frames of all the logs in a folder, by default the GM's sessions, with each log's name as `session`."""
    inside = as_path(folder or home() / "sessions", "Give the path of a folder of logs.")
    paths = sorted(library.list_files(inside, ".jsonl"))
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
