"""Doodles, and the pad that draws them. doodle.js is the pen."""

import htpy as h
from htpy import Node

from gmkit.engine.doodle import HEIGHT, MOST, WIDTH

from .draw import drawn

CARD = f"0 0 {WIDTH} {HEIGHT}"


@drawn
def picture(strokes: str, look: str = "") -> Node:
    """A doodle in the colour of the text round it, as wide as it is allowed. No strokes draw nothing."""
    return strokes and h.svg(class_=["doodle", look], viewBox=CARD, aria_hidden="true")[h.path(d=strokes)]


def pad(name: str, label: str, strokes: str = "", under: Node = None) -> Node:
    """A field of a `controls.form`, drawn on with a mouse, pen or finger. `under` shows through the ink."""
    paper = h.svg(".doodle", viewBox=CARD, data_doodle=True, role="img", aria_label=f"{label}: a drawing pad")
    tools = [
        h.button(".btn.ghost.small", type="button", data_rub=rub)[text]
        for rub, text in (("last", "Undo stroke"), ("all", "Clear"))
    ]
    # Not type=hidden, whose value a form cannot reset.
    box = h.input(type="text", hidden=True, name=name, value=strokes, maxlength=MOST)
    return h.div(".doodle-pad", role="group", aria_label=label)[
        h.div(".doodle-tools")[h.span[label], tools],
        h.div(".doodle-paper")[under, paper[h.path(d=strokes)], box],
    ]
