"""What a correction at the table means for the moves before it."""

from itertools import dropwhile
from typing import Any

from gmkit.engine.entry import Entry
from gmkit.engine.meter import MeterValues
from gmkit.engine.move import Step
from gmkit.engine.trail import Trail


def notes_to_keep(undone: list[Entry]) -> list[Entry]:
    """The notes that were undone only on the way back to an earlier move. `undone` has the latest move first."""
    from_that_move = dropwhile(lambda entry: entry.move == "note", reversed(undone))
    return [entry for entry in from_that_move if entry.move == "note" and entry.reply_to is None]


def withdrawn_by(trail: Trail, move: str, step: Step[Any], meters: MeterValues) -> tuple[int | None, str]:
    """The move whose public sentence this one makes untrue, and the part of it that the players may still see.

    A game names the sentence, or its end. Or else a game that had ended is reopened, by setting a meter by hand.
    """
    last = trail.entries[-1]
    if step.withdraws:
        for entry in reversed(trail.public):
            public = trail.as_known(entry)
            if entry.scene == last.scene and public and public.says.endswith(step.withdraws):
                start = public.says.removesuffix(step.withdraws)
                return entry.n, start.rstrip() if start.endswith(". ") else ""
    status = last.meters.get("status", "playing")
    if move != "set" or status in ("playing", meters.get("status")):
        return None, ""
    ending = last
    for entry in reversed(trail.entries):
        if entry.scene == last.scene:
            if entry.meters.get("status") != status:
                return ending.n if ending in trail.public else None, ""
            ending = entry
    return None, ""
