"""Drawing strips and laying them out, for the GM's board and for the players' screen."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.ui.draw import cached_view, progress_bar
from gmkit.ui.tags import tag_list

from ..strips import Strip

MARKS = {"now": "Now", "next": "Next"}
# The more strips there are, the smaller they are drawn. A page has each class whose number it has reached.
SIZES = {"several": 7, "many": 10, "crowd": 13, "throng": 21}


@cached_view
def resistance_gauge(resistance: int, full: int) -> Node:
    return [h.b[resistance, h.small[f"/{full}"]], progress_bar(resistance, full)]


def lettering(strip: Strip, footer: Node, *, corner: Node = None, buttons: Node = None) -> Node:
    """All that is in a strip but the drawing. Each piece takes room of its own, so none can cover another."""
    return [
        h.header[h.h3[strip.when in MARKS and h.em[MARKS[strip.when]], h.span[strip.name]], corner],
        h.footer[footer],  # before what comes and goes, so that a redraw patches it in place
        tag_list(strip.tags),
        buttons,
        strip.sound and h.i(class_=["sound", strip.result], aria_hidden="true")[strip.sound],
        strip.caption and h.p[strip.caption],
    ]


@cached_view
def strip_frame(strip: Strip, inside: Markup, over: Markup | None = None, *, classes: str = "") -> Node:
    looks = ["strip", strip.animal, strip.when, strip.is_main and "main", strip.is_down and "down", classes]
    return h.article(class_=looks, data_id=strip.name, data_in_view=strip.when == "now")[inside, over]


@cached_view
def tier(*frames: Markup) -> Node:
    return h.div(".tier")[frames]


def count_tiers(strips: int, *, wide: bool) -> int:
    """A television is wider than a page, and takes fewer."""
    capacities = (3, 12, 21, 32, 40) if wide else (1, 5, 9, 16, 20, 30)
    for count, capacity in enumerate(capacities, 1):
        if strips <= capacity:
            return count
    return ceil(strips / (8 if wide else 5))


def tiers(frames: Sequence[Markup], *, wide: bool = False) -> Node:
    """Rows of strips, as even as they can be."""
    count = count_tiers(len(frames), wide=wide)
    cuts = [len(frames) * row // count for row in range(count + 1)]
    rows = [tier(*frames[start:end]) for start, end in pairwise(cuts) if start < end]
    classes = ["tiers", "scrolls", *(size for size, least in SIZES.items() if len(frames) >= least)]
    return h.div(class_=classes, tabindex=0, role="group", aria_label="Strips")[rows]
