"""Naming the members of a group: Thug 1, Thug 2 and so on."""

import re
from collections.abc import Collection
from itertools import count, islice

from .words import normalize_name


def number_group(name: str, size: int, last: int = 0, taken: Collection[str] = ()) -> tuple[list[str], int]:
    """Names for some newcomers, and the last number given.

    The numbers go on from `last`, so that nobody is given the number of one who has left. Someone who comes
    first and alone has no number.
    """
    used = set(map(normalize_name, taken))
    if normalize_name(name) in used:
        last = max(last, 1)  # the one with no number counts as the first
    if size == 1 and not last:
        return [name], 0
    free = (number for number in count(last + 1) if normalize_name(f"{name} {number}") not in used)
    numbers = list(islice(free, size))
    return [f"{name} {number}" for number in numbers], numbers[-1]


def with_new_group_name(name: str, old: str, new: str) -> str:
    """Thug 2 becomes Goon 2. One who has a name of their own keeps it."""
    numbered = re.fullmatch(rf"{re.escape(old)}( \d+)?", name)
    return new + (numbered[1] or "") if numbered else name
