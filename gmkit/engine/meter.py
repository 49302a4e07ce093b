"""Meters: the figures of a game that are shown, logged, charted and set by hand."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from .errors import GmkitError, require
from .words import humanize, join_words, match_name, plain_number, truncate

StateT = TypeVar("StateT")
MeterValues = dict[str, int | str]


class Meter(NamedTuple, Generic[StateT]):
    """`name` is `alert`, or `Thug 1.health` for a meter that belongs to someone.

    `set` takes one of the `allowed` values, and gives the state with the meter at that value.
    """

    name: str
    value: int | str
    allowed: Sequence[int] | Sequence[str]
    set: Callable[[Any], StateT]
    public_says: str | None = None  # what the players are told if it is set, as when a fallen boss comes back
    withdraws: str | None = None  # and what they were told before that this makes untrue

    def parse(self, typed: str) -> int | str:
        """The allowed value that the GM means."""
        label, allowed = humanize(self.name), self.allowed
        if isinstance(allowed, range):
            span = f"{allowed[0]:,} to {allowed[-1]:,}"
            if allowed.step > 1:
                span += f" in steps of {allowed.step:,}"
            try:
                return allowed[allowed.index(int(plain_number(typed)))]
            except ValueError:
                raise GmkitError(f"{label} runs from {span}, so it cannot be {truncate(typed)}.") from None
        if isinstance(self.value, int):
            number = typed.strip().lower().removeprefix("d")
            require(number in map(str, allowed), f"{label} can be {join_words(allowed, 'or')}.")
            return int(number)
        return match_name(typed, map(str, allowed), label.lower())
