"""The moves that every game has."""

from functools import cache
from typing import Annotated, Any

from pydantic import Field

from . import notation
from .errors import GmkitError, require
from .game import Game, Move, Step, Turn
from .model import Text
from .words import clipped, listed, pick, spoken


def note(
    now: Turn[Any, Any], *, text: Annotated[Text, Field(min_length=1)], public: bool = False
) -> Step[Any]:
    return Step(now.state, " ".join(text.split()), public, star=True)


def roll(now: Turn[Any, Any], *, expression: str, public: bool = False) -> Step[Any]:
    total = notation.total(notation.parse(expression), now.dice)
    return Step(now.state, f"{''.join(expression.split()).lower()} rolls {total}.", public)


def set_meter(now: Turn[Any, Any], *, meter: str, value: str) -> Step[Any]:
    dials = now.game.dials(now.scenario, now.state)
    meter = pick(meter, dials, "meter to set")
    allowed = dials[meter]
    chosen: int | str
    if isinstance(allowed, range):
        span = f"{allowed[0]:,} to {allowed[-1]:,}" + (f" in steps of {allowed.step:,}" * (allowed.step > 1))
        try:
            chosen = allowed[allowed.index(int(value))]
        except ValueError:
            raise GmkitError(f"{spoken(meter)} runs from {span}, so it cannot be {clipped(value)}.") from None
    elif allowed and isinstance(allowed[0], int):
        number = value.strip().lower().removeprefix("d")
        require(number in map(str, allowed), f"{spoken(meter)} can be {listed(allowed, 'or')}.")
        chosen = int(number)
    else:
        chosen = pick(value, map(str, allowed), spoken(meter).lower())
    before = now.game.meters(now.scenario, now.state)[meter]
    require(chosen != before, f"{spoken(meter)} is {before} already.")
    state = now.game.adjust(now.scenario, now.state, meter, chosen)
    return Step(state, f"{spoken(meter)} is set by hand from {before} to {chosen}.")


@cache
def moves_of(game: Game[Any, Any]) -> dict[str, Move]:
    shared: dict[str, Move] = {"note": note, "roll": roll, "set": set_meter}
    return shared | {move.__name__: move for move in game.moves}
