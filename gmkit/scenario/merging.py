"""Bringing together two sets of edits to one text."""

from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple


class Edit(NamedTuple):
    """New lines in place of those from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[str, ...]

    @property
    def is_line_for_line(self) -> bool:
        return len(self.lines) == self.end - self.start


def edits_between(old: list[str], new: list[str]) -> set[Edit]:
    opcodes = SequenceMatcher(a=old, b=new).get_opcodes()
    return {Edit(start, end, tuple(new[a:b])) for tag, start, end, a, b in opcodes if tag != "equal"}


def clash(first: Edit, second: Edit) -> bool:
    """Lines that come or go right beside another edit may end up under the wrong item, so that counts."""
    if first.end == second.start:
        return not (first.is_line_for_line and second.is_line_for_line)
    return first.end > second.start


def merge(base: str, one: str, other: str) -> str | None:
    """The base with the edits of both. None if they are in the same place."""
    lines = base.split("\n")
    edits = sorted(edits_between(lines, one.split("\n")) | edits_between(lines, other.split("\n")))
    if any(clash(first, second) for first, second in pairwise(edits)):
        return None
    for edit in reversed(edits):
        lines[edit.start : edit.end] = edit.lines
    return "\n".join(lines)
