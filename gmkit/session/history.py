"""Reading a log: the position at any move. No rule is run, so a change of rules never rewrites the past."""

import gc
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json

from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, LogError, LogWarning, require
from gmkit.engine.files import as_path, home
from gmkit.engine.game import Row
from gmkit.engine.scene import Scene, SceneLog
from gmkit.engine.trail import Trail

from . import catalog
from .frames import dice_frame, move_row, moves_frame
from .log import Log
from .positions import PositionReader, Stack

if TYPE_CHECKING:
    import pandas as pd


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Opening a log makes many objects and no garbage. Searching them again and again would add half to its time."""
    was_enabled = gc.isenabled()
    if was_enabled:  # if not, another thread may be about to turn it on again, and must have the last word
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class History:
    """A log, and a cursor on one of its moves. It never writes."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        # Whatever moves the cursor holds this. Hold it too, to read a position that another thread may move.
        self.lock = RLock()
        self._open(catalog.locate_log(path))

    @without_garbage_collection()
    def _open(self, path: Path) -> None:
        log = Log(path)
        log.catch_up()
        if not log.head:
            raise LogError(f"{path.name} is not a gmkit log, or has no whole move left in it.")
        self.log, self.trail, self._revision_seen = log, Trail(log.entries), log.revision
        # The cache does not refer back to this object, so a long log is freed as soon as it is left.
        self._position_after = lru_cache(16)(PositionReader(log).position_after)
        self.move_to(log.head)

    @property
    def path(self) -> Path:
        return self.log.path

    @property
    def name(self) -> str:
        """The one that it was last given or was started with, if any."""
        return str(self.log.marks.get("name", self.args_of(self.trail.entries[0]).get("name", "")))

    @property
    def last(self) -> Entry:
        return self.trail.entries[-1]

    @property
    def scene(self) -> Scene[Any, Any]:
        return self.stack[-1]

    @property
    def party_names(self) -> tuple[str, ...]:
        """Who is in the party, whatever has interrupted. The players know all of these names."""
        return self.stack[0].party_names

    def move_to(self, entry: Entry) -> None:
        with self.lock:
            self.stack = self.stack_after(entry)
            self.trail.move_to(entry)

    def refresh(self) -> bool:
        """Follow what other windows have played, and say whether they have."""
        with self.lock:
            self.log.catch_up()
            if self._revision_seen == self.log.revision or not self.log.head:
                return False
            self.move_to(self.log.head)
            self._revision_seen = self.log.revision
            return True

    def stack_after(self, entry: Entry) -> Stack:
        with self.lock:
            return self._position_after(entry).stack

    def args_of(self, entry: Entry) -> dict[str, Any]:
        """What a move was given, as plain data. A very long argument is not kept."""
        args: dict[str, Any] = from_json(self.log.line_of(entry)).get("args", {})
        return args

    def scene_log(self) -> SceneLog[Any, Any]:
        top = self.scene
        return SceneLog(
            top.game, top.scenario, top.state, self.trail, self.scene_after, self.log.blobs, top.counters
        )

    def scene_after(self, entry: Entry) -> Scene[Any, Any]:
        return self.stack_after(entry)[-1]

    def rows(self) -> list[Row]:
        """The moves that led here, each with the meters after it."""
        with self.lock:
            return [move_row(entry) for entry in self.trail.entries]

    def frame(self) -> "pd.DataFrame":
        """A row a move and a column a meter. The first row is the start, and undone moves are left out."""
        return moves_frame(self.rows())

    def rolls(self) -> "pd.DataFrame":
        """A row for each die of the moves in `frame`. Its `n` is the move's."""
        with self.lock:
            return dice_frame(self.trail.entries)


def frames(folder: str | os.PathLike[str] | None = None) -> "pd.DataFrame":
    """The frames of all the logs in a folder, by default the GM's sessions, with each log's name as `session`."""
    inside = as_path(folder or home() / "sessions", "Give the path of a folder of logs.")
    paths = sorted(catalog.list_files(inside, ".jsonl"))
    require(paths, f"There are no logs in {inside}.")
    rows: list[Row] = []
    for path in paths:
        try:
            history = History(path)
        except GmkitError as error:
            warnings.warn(f"{error} It is left out.", LogWarning, stacklevel=2)
        else:
            warn_of_skipped_lines(history)
            rows += ({"session": path.stem} | row for row in history.rows())
    require(rows, f"None of the logs in {inside} could be read.")
    return moves_frame(rows)


def warn_of_skipped_lines(history: History) -> None:
    """The warning points at whoever called the function that calls this."""
    if skipped := history.log.skipped:
        warnings.warn(f"{history.path.name}: {skipped}", LogWarning, stacklevel=3)
