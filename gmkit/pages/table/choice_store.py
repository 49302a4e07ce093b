"""A session's choices, kept scene by scene so that they outlast an interruption, Undo and a reload.

They are in a small file beside the GM's settings, and not in the log. Losing it loses no move.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any
from weakref import WeakKeyDictionary

from pydantic import BaseModel, ValidationError

from gmkit.engine import files
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError
from gmkit.session.log import Change, Log
from gmkit.session.writer import Session

MAX_MOVES = 50  # for which Undo brings the choices back
Values = dict[str, Any]


class Use(BaseModel):
    """What playing a move did to the choices, such as putting a used weapon back to the usual one."""

    scene: int
    before: Values  # those of `after` that had been set
    after: Values


class Stored(BaseModel):
    started: str  # a deleted session's name can be used again, and must not take its choices with it
    scenes: dict[int, Values] = {}
    uses: dict[int, Use] = {}  # by move


class ChoiceStore:
    def __init__(self, session: Session) -> None:
        self.setting = f"choices/{session.path.stem}"
        self.stored = Stored(started=session.trail.entries[0].at.isoformat())
        with suppress(ValidationError):
            found = Stored.model_validate(files.read_setting(self.setting))
            if found.started == self.stored.started:
                self.stored = found
        self.revision = 0

    def of_scene(self, scene: int) -> Values:
        return self.stored.scenes.get(scene, {})

    def update(self, scene: int, values: Values) -> None:
        values = {name: value for name, value in values.items() if value is not None}
        if values != self.of_scene(scene):
            self.stored.scenes[scene] = values
            self.revision += 1
            with suppress(GmkitError):
                files.save_setting(self.setting, self.stored.model_dump(mode="json"), wait_for_drive=False)

    def note_move(self, entry: Entry, after: Values) -> None:
        """Remember the choices that a move is about to change."""
        now = self.of_scene(entry.scene)
        if any(now.get(name) != value for name, value in after.items()):
            before = {name: now[name] for name in after if name in now}
            uses = self.stored.uses | {entry.n: Use(scene=entry.scene, before=before, after=after)}
            self.stored.uses = dict(list(uses.items())[-MAX_MOVES:])

    def follow(self, log: Log, changes: Sequence[Change]) -> None:
        """Take the choices back with each undo, and on with each redo. The first change is one already seen."""
        for before, after in pairwise(changes):
            moves = log.with_its_cause(before.head if after.kind == "undo" else after.head)
            use = self.stored.uses.get(moves[-1].n)
            if use and after.kind == "undo":
                others = {
                    name: value for name, value in self.of_scene(use.scene).items() if name not in use.after
                }
                self.update(use.scene, others | use.before)
            elif use and after.kind == "redo":
                self.update(use.scene, self.of_scene(use.scene) | use.after)


STORES: WeakKeyDictionary[Session, ChoiceStore] = WeakKeyDictionary()


def store_of(session: Session) -> ChoiceStore:
    """All the panels of one session share it."""
    if session not in STORES:
        STORES[session] = ChoiceStore(session)
    return STORES[session]
