"""From a move that has been played to the lines that a log keeps of it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from pydantic_core import to_json

from gmkit.engine.dice import Dice
from gmkit.engine.entry import Entry
from gmkit.engine.move import Step
from gmkit.engine.scene import Scene
from gmkit.engine.stored import blob_key

from . import records
from .log import Log
from .positions import Position, Stack, move_lines

LONGEST_ARGUMENT = 1000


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
        shown=step.shown,
        luck=step.luck,
        actor=step.actor,
        target=step.target,
        damage=step.damage,
    )


def lines_for(
    log: Log, before: Position, stack: Stack, entry: Entry, args: dict[str, Any], blobs: Iterable[Any]
) -> bytes:
    """Any blobs that the log lacks, and then the move."""
    args = {name: value for name, value in args.items() if len(to_json(value)) <= LONGEST_ARGUMENT}
    by_key = {blob_key(data): data for data in blobs}
    lines = [records.blob_lines(key, data) for key, data in by_key.items() if key not in log.blobs]
    return b"".join([*lines, move_lines(log, before, stack, entry, args)])
