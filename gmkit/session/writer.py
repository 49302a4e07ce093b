"""Playing: the only writer of a log."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from numbers import Integral
from pathlib import Path
from random import Random
from secrets import token_hex
from typing import Any, SupportsIndex

from pydantic_core import to_json

from gmkit import games
from gmkit.engine import files
from gmkit.engine.dice import Dice, Face
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, LogError, StaleError, explain_os_errors, require
from gmkit.engine.meter import MeterValues
from gmkit.engine.model import Scenario
from gmkit.engine.move import MoveContext, Step
from gmkit.engine.scene import Scene
from gmkit.engine.stored import blob_key
from gmkit.engine.validation import parse_arguments
from gmkit.engine.words import match_name

from . import library, records
from .corrections import notes_to_keep, withdrawn_by
from .history import History, warn_of_skipped_lines
from .log import Log
from .log_file import locked
from .positions import Position, Stack, move_lines

MAX_SCENES = 10
LONGEST_ARGUMENT = 1000


class Session(History):
    """A game being played. Every move is on disk before its result is returned."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        super().__init__(path)
        if self.path.is_relative_to(files.EXAMPLES):
            self.rescue()  # the bundled examples stay as they are
        # Unless a seed was asked for, none is stored, so the log cannot give away the next roll or card.
        self._seed = self.log.seed or token_hex()

    def __repr__(self) -> str:
        return f"<Session {self.last.title!r}: {self.last.status_line}>"

    @property
    def meters(self) -> MeterValues:
        return self.scene.meters

    @property
    def scenario(self) -> Any:
        return self.scene.scenario

    @property
    def state(self) -> Any:
        return self.scene.state

    def do(self, move: str, /, dice: Sequence[Face] | None = None, **args: Any) -> str:
        """Play a move, and return its sentence. `dice` is the table's faces, with None for any left to gmkit."""
        with self.lock:
            move = match_name(str(move), [*self.scene.game.moves_by_name, "interrupt", "return"], "move")
            notes = notes_to_keep(self.log.undone)
            n = self.log.next_n + len(notes)
            thrown = Dice(Random(f"{self._seed}/{n}"), dice)
            stack, step, args = self._play(n, move, args, thrown)
            thrown.check_all_used()
            for note in notes:
                again = Step(self.state, note.says, public=note.public, star=note.star)
                self._log_move("note", self.args_of(note), Dice(Random()), again, self.stack)
            self._log_move(move, args, thrown, step, stack)
        return step.says

    def _log_move(self, move: str, args: dict[str, Any], dice: Dice, step: Step[Any], stack: Stack) -> None:
        entry = new_entry(self.log.next_n, self.last.n, move, dice, step, stack[-1])
        entry.withdraws = withdrawn_by(self.trail, move, step, entry.meters)
        args = {name: value for name, value in args.items() if len(to_json(value)) <= LONGEST_ARGUMENT}
        blobs = {blob_key(data): data for data in step.blobs}
        lines = [records.blob_lines(key, data) for key, data in blobs.items() if key not in self.log.blobs]
        lines.append(move_lines(self.log, self._position_after(self.last), stack, entry, args))
        self._write(b"".join(lines))

    def _play(
        self, n: int, move: str, args: dict[str, Any], dice: Dice
    ) -> tuple[Stack, Step[Any], dict[str, Any]]:
        """The scenes after a move, what it did, and the arguments that the log should keep."""
        *below, top = self.stack
        if move == "interrupt":
            require(set(args) == {"scenario"}, "Name the scenario that interrupts, and nothing else.")
            require(len(self.stack) < MAX_SCENES, f"The limit is {MAX_SCENES} scenes, one inside another.")
            scene = opening(n, library.load(args["scenario"]), dice)
            return (*self.stack, scene), announce(scene, f"{scene.scenario.title} breaks in."), {}
        if move == "return":
            require(below and not args, "No scene is waiting under this one.")
            return tuple(below), announce(below[-1], f"Back to {below[-1].scenario.title}."), {}
        rule = top.game.moves_by_name[move]
        args = parse_arguments(rule, args)
        step = rule(MoveContext(top.game, top.scenario, top.state, dice), **args)
        return (*below, replace(top, state=step.state, scenario=step.scenario or top.scenario)), step, args

    def undo(self) -> None:
        with self.lock:
            self._jump(self.log.parent(self.last))

    def redo(self) -> None:
        with self.lock:
            self._jump(self.log.forward.get(self.last.n))

    def play_from(self, n: SupportsIndex) -> None:
        """Carry on from any move. What came after it stays in the log."""
        with self.lock:
            require(isinstance(n, Integral) and int(n) in self.log.entries, f"The log has no move {n}.")
            self._jump(self.log.entries[int(n)])

    def rescue(self) -> Path:
        """Write all that this session has read to a new log in the GM's folder, and carry on there."""
        with self.lock:
            self._open(new_log(self.trail.entries[0].title, b"\n".join([*self.log.lines, b""])))
            return self.path

    def _jump(self, entry: Entry | None) -> None:
        if entry and entry is not self.last:
            self.stack_after(entry)  # refuses a position that cannot be read, before anything is written
            self._write(records.jump_line(entry.n))
        elif self.refresh():
            raise StaleError

    def _write(self, lines: bytes) -> None:
        """A move is read back from the disk before anyone sees it."""
        with locked(self.path.parent):
            if self.refresh():
                raise StaleError
            self.log.file.append(lines)
            self.refresh()
            if save_files := self.scene.game.save_files:
                # The move is safe in the log, and the next one brings these files up to date again.
                with suppress(GmkitError):
                    save_files(self.scene_log(), files.home(), self.path.stem)


def opening(n: int, scenario: Scenario, dice: Dice) -> Scene[Any, Any]:
    game = games.find(scenario.game)
    return Scene(n, game, scenario, game.begin(scenario, dice))


def announce(scene: Scene[Any, Any], says: str) -> Step[Any]:
    return Step(scene.state, says, public=True, star=True)


def new_entry(
    n: int, parent: int | None, move: str, dice: Dice, step: Step[Any], top: Scene[Any, Any]
) -> Entry:
    return Entry(
        n=n,
        parent=parent,
        at=datetime.now().astimezone().replace(microsecond=0),
        move=move,
        says=step.says,
        game=top.game.name,
        title=top.scenario.title,
        scene=top.id,
        chapter=top.game.chapter(top.scenario, top.state),
        status_line=top.game.status_line(top.scenario, top.state),
        meters=top.meters,
        dice=tuple(dice.rolled),
        public=step.public,
        public_says=step.public_says,
        star=step.star,
        luck=step.luck,
        actor=step.actor,
        target=step.target,
        damage=step.damage,
    )


def new_log(title: str, content: bytes) -> Path:
    folder = files.home() / "sessions"
    with explain_os_errors(f"Could not make {folder}", LogError):
        folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        path = files.unused_path(folder, f"{datetime.now():%Y-%m-%d}-{files.slug(title)}", ".jsonl")
        files.write_atomically(path, content)
    return path


def start(scenario: library.Source, seed: int | str | None = None) -> Session:
    """Begin a session in the GM's folder. The same seed and moves give the same dice."""
    loaded, blank = library.load(scenario), Log(Path())
    blank.seed = None if seed is None else str(seed)
    dice = Dice(Random(blank.seed))
    scene = opening(0, loaded, dice)
    entry = new_entry(0, None, "start", dice, announce(scene, f"{loaded.title} begins."), scene)
    return Session(new_log(loaded.title, move_lines(blank, Position(), (scene,), entry, {})))


def resume(path: str | os.PathLike[str]) -> Session:
    """Carry on from where a log stands. Warns with LogWarning if any of it had to be skipped."""
    session = Session(path)
    warn_of_skipped_lines(session)
    return session
