"""The sizes from d20 to d4, as both the board and the players' screen show them."""

import htpy as h
from htpy import Node

from gmkit.ui.draw import cached_view, die

from ..rules import LADDER


@cached_view
def ladder(size: int, color: str) -> Node:
    rungs = [die(sides, sides, color if sides == size else "spent") for sides in LADDER]
    return h.span(".ladder", role="img", aria_label=f"d{size}, on the ladder from d20 to d4")[rungs]
