"""A move as the log remembers it, and as the players may know it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from .dice import Rolled
from .meter import MeterValues


@dataclass(frozen=True, slots=True)
class Luck:
    """What a roll was for, the chance that it had, and whether it came off."""

    of: str
    chance: float
    came: bool
    others: tuple["Luck", ...] = ()  # if the move made several such rolls, those after the first


@dataclass(slots=True, eq=False)
class Entry:
    """A move. Its line also holds its arguments and the resulting position, which are read only on demand.

    A new field with a default needs no new format: the log leaves it out of any line where it has that default.
    """

    n: int
    parent: int | None
    at: datetime
    move: str
    says: str
    game: str
    title: str
    scene: int
    chapter: str
    status_line: str
    meters: MeterValues
    dice: tuple[Rolled, ...] = ()
    public: bool = False
    public_says: str | None = None
    star: bool = False
    luck: Luck | None = None
    actor: str | None = None
    target: str | None = None
    damage: int | None = None
    reply_to: int | None = None  # the move that a callback played this one in answer to
    withdraws: int | None = None  # an earlier move, whose public sentence is no longer true
    still_true: str = ""  # the start of that sentence, if only its end is untrue
    shown: tuple[str, ...] = ()  # after a `show`, the keys of the handouts on the players' screen
    base: str = ""  # the key of the position that its own is stored against
    line: int = field(default=0, init=False)
    depth: int = field(default=0, init=False)  # how many moves lie between the start and this one


class PublicEntry(NamedTuple):
    """It has no number and no time, since a gap in either would show that something was hidden."""

    says: str
    dice: tuple[Rolled, ...]
    star: bool


def public_entry(entry: Entry) -> PublicEntry | None:
    """What the players learn of a move, if anything."""
    if entry.public:
        return PublicEntry(entry.public_says or entry.says, entry.dice, entry.star)
    if entry.public_says:
        return PublicEntry(entry.public_says, (), entry.star)
    return None
