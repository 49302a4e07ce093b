"""Doodles, and the pad that draws them. doodle.js is the pen."""

from functools import lru_cache

import htpy as h
from htpy import Node

from gmkit.engine.doodle import HEIGHT, MAX_LENGTH, WIDTH, simplify

from .draw import cached_view

CARD = f"0 0 {WIDTH} {HEIGHT}"


@cached_view
def doodle_image(strokes: str, classes: str = "") -> Node:
    """A doodle in the colour of the text round it, as wide as it is allowed. No strokes draw nothing."""
    return strokes and h.svg(class_=["doodle", classes], viewBox=CARD, aria_hidden="true")[h.path(d=strokes)]


def doodle_pad(name: str, label: str, strokes: str = "", under: Node = None) -> Node:
    """A field of a `form`, drawn on with a mouse, pen or finger. `under` shows through the ink."""
    paper = h.svg(".doodle", viewBox=CARD, data_doodle=True, role="img", aria_label=f"{label}: a drawing pad")
    tools = [
        h.button(".btn.ghost.small", type="button", data_erase=what)[text]
        for what, text in (("last", "Undo stroke"), ("all", "Clear"))
    ]
    # Not type=hidden, whose value a form cannot reset.
    box = h.input(
        type="text", hidden=True, name=name, value=strokes, maxlength=MAX_LENGTH, data_sends_blank=True
    )
    return h.div(".doodle-pad", role="group", aria_label=label)[
        h.div(".doodle-tools")[h.span[label], tools],
        h.div(".doodle-paper")[under, paper[h.path(d=strokes)], box],
    ]


@lru_cache(1024)
def thumbnail(strokes: str, points: int, grain: float) -> str:
    """A doodle as a short, relative SVG path, in units of `grain`. It keeps a page with many doodles small."""
    path, at = "", (0, 0)
    for line in simplify(strokes, points):
        steps = []
        for x, y in line:
            to = round(x / grain), round(y / grain)
            steps.append(f"{to[0] - at[0]} {to[1] - at[1]}")
            at = to
        path += "m" + " ".join(steps)
    return path.replace(" -", "-")
