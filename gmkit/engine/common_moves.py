"""The moves that every game has."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from . import notation
from .counter_moves import COUNTER_MOVES, Context, count
from .counters import counter_meters
from .errors import require
from .meter import Meter
from .model import Text
from .move import Move, Step
from .words import humanize, match_name


def note(context: Context, *, text: Annotated[Text, Field(min_length=1)], public: bool = False) -> Step[Any]:
    return Step(context.state, " ".join(text.split()), public=public, star=True)


def roll(context: Context, *, expression: str, public: bool = False) -> Step[Any]:
    terms, written, label = notation.parse(expression)
    what = f"{written} ({label})" if label else written
    return Step(context.state, f"{what} rolls {notation.total(terms, context.dice)}.", public=public)


def set_(context: Context, *, meter: str, value: str) -> Step[Any]:
    of_game = {each.name: each for each in context.game.meters(context.scenario, context.state)}
    meters: dict[str, Meter[Any]] = of_game | {each.name: each for each in counter_meters(context.counters)}
    found = meters[match_name(meter, meters, "meter to set")]
    label, new = humanize(found.name), found.parse(value)
    require(new != found.value, f"{label} is {new} already.")
    says = f"{label} is set by hand from {found.value} to {new}."
    if found.name in of_game:
        return Step(found.set(new), says, public_says=found.public_says, withdraws=found.withdraws)
    step = count(context, name=found.name.removesuffix(".count"), by=int(new) - int(found.value))
    return replace(step, says=says, public=False, public_says=step.public_sentence)


COMMON_MOVES: tuple[Move, ...] = (note, roll, set_, *COUNTER_MOVES)
