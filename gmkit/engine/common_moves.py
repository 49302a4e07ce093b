"""The moves that every game has."""

from typing import Annotated, Any

from pydantic import Field

from . import notation
from .errors import require
from .model import Text
from .move import Move, MoveContext, Step
from .words import humanize, match_name

Context = MoveContext[Any, Any]


def note(context: Context, *, text: Annotated[Text, Field(min_length=1)], public: bool = False) -> Step[Any]:
    return Step(context.state, " ".join(text.split()), public=public, star=True)


def roll(context: Context, *, expression: str, public: bool = False) -> Step[Any]:
    terms, written, label = notation.parse(expression)
    what = f"{written} ({label})" if label else written
    return Step(context.state, f"{what} rolls {notation.total(terms, context.dice)}.", public=public)


def set_(context: Context, *, meter: str, value: str) -> Step[Any]:
    meters = {each.name: each for each in context.game.meters(context.scenario, context.state)}
    found = meters[match_name(meter, meters, "meter to set")]
    label, new = humanize(found.name), found.parse(value)
    require(new != found.value, f"{label} is {new} already.")
    says = f"{label} is set by hand from {found.value} to {new}."
    return Step(found.set(new), says, public_says=found.public_says)


COMMON_MOVES: tuple[Move, ...] = (note, roll, set_)
