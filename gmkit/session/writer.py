"""Playing: the only writer of a log."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from numbers import Integral
from pathlib import Path
from random import Random
from secrets import token_hex
from typing import Any, SupportsIndex

from gmkit.engine import files
from gmkit.engine.dice import Dice, Face
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, LogError, StaleError, explain_os_errors, require
from gmkit.engine.meter import MeterValues
from gmkit.engine.move import Step
from gmkit.engine.polling import POLLER
from gmkit.engine.words import escape_markdown, match_name, normalize_name

from . import catalog, records, tidying
from .corrections import notes_to_keep, withdrawn_by
from .counting import with_counters
from .entries import lines_for, new_entry
from .history import History, warn_of_skipped_lines
from .log import Log
from .log_file import locked
from .observers import Callback, Observers
from .parties import PartySource
from .positions import Position, Stack
from .scene_moves import SCENE_MOVES, SessionContext, first_scene, play

LONGEST_NAME = 100


class Session(History):
    """A game being played. Every move is on disk before its result is returned."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.observers = Observers()
        self._polled_in = -1
        self._replies_known: set[int] = set()  # moves that this window's callbacks played, or found played
        super().__init__(path)
        if self.path.is_relative_to(files.EXAMPLES):
            self.rescue()  # the bundled examples stay as they are
        # Unless a seed was asked for, none is stored, so the log cannot give away the next roll or card.
        self._seed = self.log.seed or token_hex()

    def __repr__(self) -> str:
        return f"<Session {self.last.title!r}: {self.last.status_line}>"

    def _repr_markdown_(self) -> str:
        """What a notebook shows of it."""
        meters = [
            f"| {escape_markdown(name)} | {escape_markdown(str(value))} |"
            for name, value in self.meters.items()
        ]
        moves = [f"- {escape_markdown(entry.says)}" for entry in self.trail.entries[-5:]]
        head = f"**{escape_markdown(self.last.title)}**: {escape_markdown(self.last.status_line)}"
        return "\n".join([head, "", *moves, "", "| Meter | Value |", "|---|---|", *meters])

    @property
    def change(self) -> str:
        """What happened last, or what a callback is being called for: `move`, `undo` or `redo`."""
        return (self.observers.current or self.log.changes[-1]).kind

    @property
    def meters(self) -> MeterValues:
        return self.scene.meters

    @property
    def scenario(self) -> Any:
        return self.scene.scenario

    @property
    def state(self) -> Any:
        return self.scene.state

    def observe(self, callback: Callback) -> Callable[[], None]:
        """Call `callback(session)` once after each move, undo or redo, from any window. Gives a function to stop."""
        with self.lock:
            self.refresh()
            return self.observers.add(self, callback)

    def refresh(self) -> bool:
        with self.lock:
            moved = self._catch_up()
            self.observers.notify(self)
            return moved

    def poll(self) -> None:
        """Refresh, unless another widget or observer has already done so in this round of polling."""
        if self._polled_in != POLLER.round:
            self.refresh()
            self._polled_in = POLLER.round

    def _catch_up(self) -> bool:
        seen = self._revision_seen
        moved = super().refresh()
        self.observers.waiting += self.log.changes[seen : self._revision_seen]
        return moved

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Callbacks are called afterwards, once other windows are free to write."""
        with self.lock:
            if self.observers.current:  # a callback was shown one move, and plays on from the latest
                self.observers.count_reply()
                self._catch_up()
                self.move_to(self.log.changes[-1].head)
            try:
                yield
            finally:
                POLLER.wake()  # for the widgets that show this session
                self.observers.notify(self)

    def do(self, move: str, /, dice: Sequence[Face] | None = None, **args: Any) -> str:
        """Play a move, and return its sentence. `dice` is the table's faces, with None for any left to gmkit."""
        with self._changing():
            move = match_name(str(move), [*self.scene.game.moves_by_name, *SCENE_MOVES], "move")
            if same := self._reply_from_another_window(move):
                return same.says
            notes = notes_to_keep(self.log.undone)
            n = self.log.next_n + len(notes)
            thrown = Dice(Random(f"{self._seed}/{n}"), dice)
            stack, step, args = play(SessionContext(self, n, thrown), move, args)
            thrown.check_all_used()
            stack, step = with_counters(self.stack, move, stack, step)
            for note in notes:
                again = Step(self.state, note.says, public=note.public, star=note.star)
                self._log_move("note", self.args_of(note), Dice(Random()), again, self.stack)
            self._log_move(move, args, thrown, step, stack)
        return step.says

    def _reply_from_another_window(self, move: str) -> Entry | None:
        """Two windows may run the same notebook, and its house rule must still be played only once."""
        if cause := self.observers.cause:
            for entry in self.trail.entries[cause.depth + 1 :]:
                if (entry.reply_to, entry.move) == (cause.n, move) and entry.n not in self._replies_known:
                    self._replies_known.add(entry.n)
                    return entry
        return None

    def _log_move(self, move: str, args: dict[str, Any], dice: Dice, step: Step[Any], stack: Stack) -> None:
        entry = new_entry(self.log.next_n, self.last.n, move, dice, step, stack[-1])
        entry.withdraws, entry.still_true = withdrawn_by(self.trail, move, step, entry.meters)
        if cause := self.observers.cause:
            entry.reply_to = cause.n
        self._write(lines_for(self.log, self._position_after(self.last), stack, entry, args, step.blobs))
        if cause:
            self._replies_known.add(entry.n)

    def undo(self) -> None:
        with self._changing():
            self._jump(self.log.parent(self.log.with_its_cause(self.last)[-1]))

    def redo(self) -> None:
        with self._changing():
            self._jump(self.log.next_redo(self.last))

    def play_from(self, n: SupportsIndex) -> None:
        """Carry on from any move. What came after it stays in the log."""
        with self._changing():
            require(isinstance(n, Integral) and int(n) in self.log.entries, f"The log has no move {n}.")
            self._jump(self.log.entries[int(n)])

    def mark(self, key: str, value: object) -> None:
        """Keep something about the session in its log. Another window's moves are no reason to refuse it."""
        with self._changing(), locked(self.path.parent):
            self._catch_up()
            self.log.file.append(records.mark_line(key, value))
            self._catch_up()

    def rename(self, name: str) -> None:
        """A blank name takes its name away. Lists go by when a log last changed, so that is left as it was."""
        require(isinstance(name, str), "A session's name must be some text.")
        name = " ".join(name.split())
        require(len(name) <= LONGEST_NAME, f"A session's name can have at most {LONGEST_NAME} letters.")
        with self._changing(), locked(self.path.parent), explain_os_errors("Could not rename it", LogError):
            before = self.path.stat()
            self.mark("name", name)
            with suppress(OSError):  # some drives do not allow it, and the name is saved
                os.utime(self.path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def rescue(self) -> Path:
        """Write all that this session has read to a new log in the GM's folder, and carry on there."""
        with self.lock:
            self._open(new_log(self.name or self.trail.entries[0].title, b"\n".join([*self.log.lines, b""])))
            return self.path

    def _jump(self, entry: Entry | None) -> None:
        if entry and entry is not self.last:
            self.stack_after(entry)  # refuses a position that cannot be read, before anything is written
            self._write(records.jump_line(entry.n))
        elif self._catch_up():
            raise StaleError

    def _write(self, lines: bytes) -> None:
        """A move is read back from the disk before anyone sees it."""
        with locked(self.path.parent):
            if self._catch_up():
                raise StaleError
            self.log.file.append(lines)
            self._catch_up()
            if save_files := self.scene.game.save_files:
                # The move is safe in the log, and the next one brings these files up to date again.
                with suppress(GmkitError):
                    save_files(self.scene_log(), files.home(), self.path.stem)


def sessions_folder() -> Path:
    folder = files.home() / "sessions"
    with explain_os_errors(f"Could not make {folder}", LogError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def new_log(title: str, content: bytes) -> Path:
    folder = sessions_folder()
    with locked(folder):
        tidying.put_away_files()  # which forgets any deleted log whose name this one might take
        path = files.unused_path(folder, f"{datetime.now():%Y-%m-%d}-{files.slug(title)}", ".jsonl")
        files.write_atomically(path, content)
    return path


def start(
    scenario: catalog.Source,
    seed: int | str | None = None,
    *,
    name: str | None = None,
    resume: bool = False,
    party: PartySource | None = None,
) -> Session:
    """Begin a session in the GM's folder. The same seed and moves give the same dice.

    With `resume`, carry on with the latest session of that `name`, if there is one. The name is by default the
    scenario's title. `party` is a session, a log or a scenario, whose party takes the place of this scenario's own.
    """
    require(name is None or (isinstance(name, str) and name.strip()), "A session's name must be some text.")
    if not resume:
        return begin(scenario, seed, name, party)
    name = name or catalog.load(scenario).title
    with locked(sessions_folder()):  # or two windows that open at once would each begin one
        found = latest_named(name)
        if not found:
            return begin(scenario, seed, name, party)
    warn_of_skipped_lines(found)
    return found


def begin(
    source: catalog.Source, seed: int | str | None, name: str | None, party: PartySource | None
) -> Session:
    blank = Log(Path())
    blank.seed = None if seed is None else str(seed)
    dice = Dice(Random(blank.seed))
    stack, step, args = first_scene(source, party, dice)
    stack, step = with_counters((), "start", stack, step)
    entry = new_entry(0, None, "start", dice, step, stack[0])
    if name:
        args = args | {"name": name.strip()}
    return Session(new_log(name or entry.title, lines_for(blank, Position(), stack, entry, args, step.blobs)))


def latest_named(name: str) -> Session | None:
    """A session's file is named after it, so only those few are opened, and any that were renamed."""
    for path in tidying.logs_to_play_on():
        if files.slug(name) in path.stem or tidying.log_contains(path, '"mark":"name"'):
            with suppress(GmkitError):
                session = Session(path)
                if normalize_name(session.name) == normalize_name(name):
                    return session
    return None


def resume(path: str | os.PathLike[str]) -> Session:
    """Carry on from where a log stands. Warns with LogWarning if any of it had to be skipped."""
    session = Session(path)
    warn_of_skipped_lines(session)
    return session
