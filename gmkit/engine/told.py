"""A move as the players may know it."""

from typing import NamedTuple

from .dice import Rolled
from .log import Entry


class Told(NamedTuple):
    """It has no number and no time, since a gap in either would show that something was hidden."""

    says: str
    dice: tuple[Rolled, ...]
    star: bool


def told(entry: Entry) -> Told:
    """For an entry whose `public` is set."""
    if isinstance(entry.public, str):
        return Told(entry.public, (), entry.star)
    return Told(entry.says, entry.dice, entry.star)
