"""Calling back after each move, undo and redo."""

import sys
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.polling import POLLER

from .log import Change

if TYPE_CHECKING:
    from .writer import Session

MAX_REPLIES = 20  # moves played by callbacks in answer to one move, or to each other
Callback = Callable[["Session"], object]
# A notebook's own callbacks, by log and name, each with the function that stops it.
NOTEBOOK_CALLBACKS: dict[tuple[Path, str], tuple[Callback, Callable[[], None]]] = {}


def replace_earlier_version(log: Path, callback: Callback, stop: Callable[[], None]) -> None:
    """Running a cell again defines its function anew, and the old one must not go on beside it."""
    name = getattr(callback, "__qualname__", "")
    if name.isidentifier() and callback.__module__ == "__main__":
        earlier, stop_earlier = NOTEBOOK_CALLBACKS.get((log, name), (callback, stop))
        if earlier is not callback:
            stop_earlier()
        NOTEBOOK_CALLBACKS[log, name] = callback, stop


class Observers:
    """A callback finds the session as it was just after the change, even if more have come since."""

    def __init__(self) -> None:
        self.callbacks: list[Callback] = []
        self.waiting: deque[Change] = deque()
        self.current: Change | None = None  # while callbacks are being called
        self.replies_left = 0
        self.failure = ""  # what went wrong in the latest callback to fail
        self.failures = 0

    def add(self, session: "Session", callback: Callback) -> Callable[[], None]:
        def watch() -> bool:
            with suppress(GmkitError):  # a board says what is wrong with the log
                session.poll()
            return False

        def once(session: "Session") -> object:
            return callback(session)

        def stop() -> None:
            POLLER.remove(watch)
            if once in self.callbacks:
                self.callbacks.remove(once)

        require(callable(callback), "Give observe a function that takes the session.")
        self.callbacks.append(once)  # wrapped, so that one function can be added twice and stopped once
        POLLER.add(watch)
        replace_earlier_version(session.path, callback, stop)
        return stop

    def count_reply(self) -> None:
        self.replies_left -= 1
        require(
            self.replies_left >= 0,
            f"Callbacks have played {MAX_REPLIES} moves in a row, so this one is refused.",
        )

    @property
    def cause(self) -> Entry | None:
        """The move that a callback is answering."""
        return self.current.head if self.current and self.current.kind == "move" else None

    def notify(self, session: "Session") -> None:
        if self.current:  # a callback has played a move, which waits its turn
            return
        if not self.callbacks:
            self.waiting.clear()
        self.replies_left = MAX_REPLIES * len(self.waiting)
        try:
            while self.waiting:
                self.current = self.waiting.popleft()
                for callback in list(self.callbacks):
                    session.move_to(self.current.head)
                    self.call(callback, session)
        finally:
            if self.current and session.log.head:
                session.move_to(session.log.head)
            self.current = None

    def call(self, callback: Callback, session: "Session") -> None:
        try:
            callback(session)
        except Exception as error:
            # Whoever wrote the callback needs the traceback. A board shows only this one line.
            traceback.print_exception(error, file=sys.stderr)
            self.failure = f"A callback failed, and the move stands. {type(error).__name__}: {error}"
            self.failures += 1
