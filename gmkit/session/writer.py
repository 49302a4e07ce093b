"""Playing: the only writer of a log."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from secrets import token_hex
from typing import Any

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
from gmkit.engine.stored import blob_key, to_data
from gmkit.engine.validation import parse_arguments
from gmkit.engine.words import match_name

from . import library
from .history import History, Stack
from .log import Jump, Log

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
        rules = self.scene.game.moves_by_name
        move = match_name(str(move), [*rules, "interrupt", "return"], "move")
        n, thrown = self.log.last + 1, Dice(Random(f"{self._seed}/{self.log.last + 1}"), dice)
        *below, top = self.stack
        if move == "interrupt":
            require(set(args) == {"scenario"}, "Name the scenario that interrupts, and nothing else.")
            require(len(self.stack) < MAX_SCENES, f"The limit is {MAX_SCENES} scenes, one inside another.")
            below, top, args = [*below, top], opening(n, library.load(args["scenario"]), thrown), {}
            step = Step(
                top.state, f"{top.scenario.title} breaks in.", public=True, star=True, scenario=top.scenario
            )
        elif move == "return":
            require(below and not args, "No scene is waiting under this one.")
            top = below.pop()
            step = Step(top.state, f"Back to {top.scenario.title}.", public=True, star=True)
        else:
            args = parse_arguments(rules[move], args)
            step = rules[move](MoveContext(top.game, top.scenario, top.state, thrown), **args)
        thrown.check_all_used()
        self._write(lambda: records(self.log, n, self.last.n, move, args, thrown, step, (*below, top)))
        return step.says

    def undo(self) -> None:
        self._jump(self.log.parent(self.last))

    def redo(self) -> None:
        self._jump(self.log.forward.get(self.last.n))

    def play_from(self, n: int) -> None:
        """Carry on from any move. What came after it stays in the log."""
        require(isinstance(n, int) and n in self.log.entries, f"The log has no move {n}.")
        self._jump(self.log.entries[n])

    def rescue(self) -> Path:
        """Write all that this session has read to a new log in the GM's folder, and carry on there."""
        path = new_log(self.trail.entries[0].title, b"\n".join([*self.log.lines, b""]))
        History.__init__(self, path)
        return path

    def _jump(self, entry: Entry | None) -> None:
        if entry and entry is not self.last:
            self.stack_after(entry)
            self._write(lambda: [Jump(entry.n)])
        elif self.refresh():
            raise StaleError

    def _write(self, records: Callable[[], Sequence[object]]) -> None:
        with self.log.locked():
            if self.refresh():
                raise StaleError
            self.log.append(records())
            assert self.log.head
            self.move_to(self.log.head)
            if save_files := self.scene.game.save_files:
                # The move is safe in the log, and the next one brings these files up to date again.
                with suppress(GmkitError):
                    save_files(self.scene_log(), files.home(), self.path.stem)


def opening(n: int, scenario: Scenario, dice: Dice) -> Scene[Any, Any]:
    game = games.find(scenario.game)
    return Scene(n, game, scenario, game.begin(scenario, dice))


def records(
    log: Log, n: int, parent: int | None, move: str, args: Any, dice: Dice, step: Step[Any], stack: Stack
) -> list[object]:
    """The lines for one move: anything large that is new, then the entry."""
    top, large = replace(stack[-1], state=step.state), list[Any](dict.fromkeys(step.blobs))
    if step.scenario:
        large.append(to_data(step.scenario))
        top = replace(top, scenario=step.scenario)
    large += [
        to_data(scene.scenario) for scene in (*stack[:-1], top) if scene is not top or not step.scenario
    ]
    entry = {
        "n": n,
        "parent": parent,
        "at": datetime.now().astimezone().isoformat(timespec="seconds"),
        "move": move,
        "says": step.says,
        "args": {name: value for name, value in args.items() if len(to_json(value)) <= LONGEST_ARGUMENT},
        "dice": dice.rolled,
        "public": step.public,
        "public_says": step.public_says,
        "star": step.star,
        "luck": step.luck,
        "game": top.game.name,
        "title": top.scenario.title,
        "scene": top.id,
        "chapter": top.game.chapter(top.scenario, top.state),
        "standing": top.game.status_line(top.scenario, top.state),
        "meters": top.meters,
        "scenes": [
            {
                "id": s.id,
                "game": s.game.name,
                "scenario": blob_key(to_data(s.scenario)),
                "state": to_data(s.state),
                "version": s.game.version,
            }
            for s in (*stack[:-1], top)
        ],
    }
    return [*(line for data in large for line in log.keeping(data)), entry]


def new_log(title: str, content: bytes) -> Path:
    folder = files.home() / "sessions"
    with explain_os_errors(f"Could not make {folder}", LogError):
        folder.mkdir(parents=True, exist_ok=True)
    with Log(folder / "new").locked():
        path = files.unused_path(folder, f"{datetime.now():%Y-%m-%d}-{files.slug(title)}", ".jsonl")
        files.write_atomically(path, content)
    return path


def start(scenario: library.Source, seed: int | str | None = None) -> Session:
    """Begin a session in the GM's folder. The same seed and moves give the same dice."""
    loaded, blank = library.load(scenario), Log(Path())
    blank.seed = None if seed is None else str(seed)
    dice = Dice(Random(blank.seed))
    scene = opening(0, loaded, dice)
    step = Step(scene.state, f"{loaded.title} begins.", public=True, star=True, scenario=loaded)
    lines = records(blank, 0, None, "start", {}, dice, step, (scene,))
    return Session(new_log(loaded.title, b"".join(to_json(line) + b"\n" for line in lines)))


def resume(path: str | os.PathLike[str]) -> Session:
    """Carry on from where a log stands."""
    return Session(path)
