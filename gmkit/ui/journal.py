"""Moves as the GM reads them: the latest result, and the running log."""

from collections.abc import Sequence
from itertools import pairwise

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.engine.entry import Entry
from gmkit.engine.trail import Trail
from gmkit.engine.words import humanize, truncate

from .actions import show_handout
from .controls import button
from .draw import cached_view, rolled_dice
from .prose import prose_line

MAX_CHANGES = 5


def meter_changes(entry: Entry, before: Entry | None) -> list[str]:
    """Each meter that a move changed, with both of its values, unless its sentence has said so."""
    old = before.meters if before and before.scene == entry.scene else {}
    return [
        f"{humanize(name)} {old[name]} → {new}"
        for name, new in entry.meters.items()
        if old.get(name, new) != new and not is_said(entry.says, name, new)
    ]


def is_said(sentence: str, meter: str, value: int | str) -> bool:
    """As in “Boss 2 is up”, “Round 3 begins” or “Alert is set by hand from 1 to 4”."""
    said, label = sentence.lower(), humanize(meter).lower()
    words = value.lower() if isinstance(value, str) else f"{label} {value}"
    if not words or said.startswith(f"{label} is set by hand"):
        return True
    around = pairwise(said.split(words))
    return any(not before[-1:].isalnum() and not after[:1].isalnum() for before, after in around)


def changes_line(entry: Entry, before: Entry | None) -> Node:
    found = meter_changes(entry, before)
    if len(found) > MAX_CHANGES:
        found = [*found[:MAX_CHANGES], f"{len(found) - MAX_CHANGES} more"]
    return h.small(".changes")[" · ".join(found)] if found else None


def sentence(entry: Entry) -> Node:
    return prose_line(entry.says) if entry.move == "note" else entry.says


def latest_result(trail: Trail, last: Entry) -> Node:
    """A house rule's moves are told after the move that set it off, so that they do not hide its roll."""
    cause = last
    replies: list[Entry] = []
    while cause.reply_to is not None and (parent := trail.parent(cause)):
        replies.insert(0, cause)
        cause = parent
    return result_box(cause, trail.parent(cause), tuple(replies))


@cached_view
def result_box(entry: Entry, before: Entry | None, replies: tuple[Entry, ...]) -> Node:
    said = [sentence(entry), *([" ", sentence(reply)] for reply in replies)]
    return h.div(".result", role="status")[
        h.div(data_id=entry.n, tabindex=0)[
            rolled_dice(entry.dice), h.p[h.span[said], changes_line(entry, before)]
        ]
    ]


@cached_view
def log_line(entry: Entry, before: Entry | None) -> Node:
    return h.li(class_=[entry.star and "star", entry.move == "note" and "note"], data_id=entry.n)[
        h.time[f"{entry.at:%H:%M}"],
        h.p[show_note(entry), rolled_dice(entry.dice), sentence(entry), changes_line(entry, before)],
    ]


def show_note(entry: Entry) -> Node:
    if entry.move != "note":
        return None
    name = f"Show the players: {truncate(entry.says, 40)}"
    return button("Show", show_handout("note", str(entry.n)), classes="ghost small", name=name)


def running_log(trail: Sequence[Entry], most: int) -> Node:
    """The latest moves, newest first."""
    latest = range(max(0, len(trail) - most), len(trail))
    lines = (log_line(trail[n], trail[n - 1] if n else None) for n in reversed(latest))
    return h.ol(".journal", data_later=True)[Markup("".join(lines))]
