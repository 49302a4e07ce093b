"""A session's choices, kept scene by scene so that they outlast an interruption, Undo and a reload.

They are in a small file beside the GM's settings, and not in the log. Losing it loses no move.
"""

from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from pydantic import BaseModel, ValidationError

from gmkit.engine import files
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError
from gmkit.session.writer import Session

MAX_MOVES = 50  # for which Undo brings the choices back
Values = dict[str, Any]


class Change(BaseModel):
    """What playing a move did to the choices, such as putting a used weapon back to the usual one."""

    scene: int
    before: Values  # those of `after` that had been set
    after: Values


class Stored(BaseModel):
    started: str  # a deleted session's name can be used again, and must not take its choices with it
    scenes: dict[int, Values] = {}
    changes: dict[int, Change] = {}  # by move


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
        if values != self.of_scene(scene):
            self.stored.scenes[scene] = values
            self.revision += 1
            with suppress(GmkitError):
                files.save_setting(self.setting, self.stored.model_dump(mode="json"))

    def note_move(self, entry: Entry, after: Values) -> None:
        """Remember the choices that a move is about to change."""
        now = self.of_scene(entry.scene)
        if any(now.get(name) != value for name, value in after.items()):
            before = {name: now[name] for name in after if name in now}
            changes = self.stored.changes | {entry.n: Change(scene=entry.scene, before=before, after=after)}
            self.stored.changes = dict(list(changes.items())[-MAX_MOVES:])

    def follow(self, old: Entry, new: Entry) -> None:
        """Play has gone from one move to another. If that was an undo or a redo, the choices go with it."""
        if old.parent == new.n and (change := self.stored.changes.get(old.n)):
            others = {
                name: value for name, value in self.of_scene(change.scene).items() if name not in change.after
            }
            self.update(change.scene, others | change.before)
        elif new.parent == old.n and (change := self.stored.changes.get(new.n)):
            self.update(change.scene, self.of_scene(change.scene) | change.after)


STORES: WeakKeyDictionary[Session, ChoiceStore] = WeakKeyDictionary()


def store_of(session: Session) -> ChoiceStore:
    """All the panels of one session share it."""
    if session not in STORES:
        STORES[session] = ChoiceStore(session)
    return STORES[session]
