"""Checking that the players get no read-aloud text and no picture but what the GM has shown."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from gmkit.engine.handouts import shown_handouts
from gmkit.engine.model import Model
from gmkit.engine.picture import KEY_LENGTH
from gmkit.report.recap import export
from gmkit.scenario.shape import fields_of, is_picture
from gmkit.serve.players_view import players_view
from gmkit.session.writer import Session

FILE_NAME = "secretfile"
TEXT_OR_KEY = re.compile(rf"ALOUD\d+|feed\d{{{KEY_LENGTH - 4}}}")


def with_handouts(value: Any, numbers: Iterator[int] | None = None) -> Any:
    """A scenario with a text or a picture of its own in every field that can hold one, at any depth."""
    numbers = numbers or count()
    if type(value) is tuple:
        return tuple(with_handouts(item, numbers) for item in value)
    if not isinstance(value, Model):
        return value
    changes = {}
    for name, field in fields_of(type(value)).items():
        if is_picture(field):
            changes[name] = f"{FILE_NAME}.png#feed{next(numbers):0{KEY_LENGTH - 4}}"
        elif name == "read_aloud":
            changes[name] = f"ALOUD{next(numbers)}"
        else:
            changes[name] = with_handouts(getattr(value, name), numbers)
    return value.replace(**changes)


def check_handouts(session: Session) -> None:
    screen, recap = players_view(session), export(session, "text", players=True)
    up = " ".join(each.content for each in shown_handouts(session.scene_log()))
    assert set(TEXT_OR_KEY.findall(screen)) == set(TEXT_OR_KEY.findall(up))
    ever_shown = " ".join(entry.public_says or "" for entry in session.trail.entries if entry.move == "show")
    assert set(TEXT_OR_KEY.findall(recap)) == set(TEXT_OR_KEY.findall(ever_shown))
    assert FILE_NAME not in screen + recap
