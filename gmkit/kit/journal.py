"""Moves as the GM reads them: the latest result, and the running log."""

from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.engine.log import Entry
from gmkit.engine.words import spoken

from .draw import drawn, thrown

MOST_CHANGES = 5


def changes(entry: Entry, before: Entry | None) -> list[str]:
    """Each meter that a move changed, with both of its values."""
    old = before.meters if before and before.scene == entry.scene else {}
    moved = [(name, old[name], new) for name, new in entry.meters.items() if old.get(name, new) != new]
    return [f"{spoken(name)} {was} → {now}" for name, was, now in moved if None not in (was, now)]


def chips(entry: Entry, before: Entry | None) -> Node:
    found = changes(entry, before)
    more = found[MOST_CHANGES:] and [f"{len(found) - MOST_CHANGES} more"]
    return h.small(".changes")[" · ".join(found[:MOST_CHANGES] + more)] if found else None


@drawn
def result(entry: Entry, before: Entry | None) -> Node:
    return h.div(".result", role="status")[
        h.div(data_id=entry.n, tabindex=0)[thrown(entry.dice), h.p[h.span[entry.says], chips(entry, before)]]
    ]


@drawn
def line(entry: Entry, before: Entry | None) -> Node:
    return h.li(class_=[entry.star and "star", entry.move == "note" and "note"], data_id=entry.n)[
        h.time[f"{entry.at:%H:%M}"], h.p[thrown(entry.dice), entry.says, chips(entry, before)]
    ]


def journal(trail: Sequence[Entry], most: int) -> Node:
    """The latest moves, newest first."""
    lines = (line(trail[n], trail[n - 1] if n else None) for n in range(len(trail))[: -most - 1 : -1])
    return h.ol(".journal", data_later=True)[Markup("".join(lines))]
