"""Drawings. All text goes through htpy, which escapes it."""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, cast

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.engine.deferred import PENDING, Pending
from gmkit.engine.dice import Rolled
from gmkit.engine.words import percent

from . import blocks

P = ParamSpec("P")
SHAPES = (4, 6, 8, 10, 12, 20)


def markup(node: Node) -> Markup:
    return Markup(h.fragment[node])


def cached_view(view: Callable[P, Node]) -> Callable[P, Markup]:
    """Cache a view's HTML by its arguments. Every press redraws the whole page, and this keeps it quick."""

    @lru_cache(256, typed=True)
    @wraps(view)
    def cached(*args: Any, **kwargs: Any) -> Markup:
        node = view(*args, **kwargs)
        return blocks.mark_block(str(node)) if isinstance(node, h.Element) else markup(node)

    return cast("Callable[P, Markup]", cached)


@cached_view
def die(sides: int, face: object = "", color: str = "plain", symbol: str = "", name: str = "") -> Node:
    """A die in its own shape. A game's stylesheet draws a symbol by setting `--glyph` on `.symbol-<name>`."""
    classes = [
        "die",
        f"d{sides if sides in SHAPES else 10}",
        f"color-{color}",
        symbol and f"glyph symbol-{symbol}",
    ]
    described = {"role": "img", "aria-label": name, "title": name} if name else {"aria-hidden": "true"}
    return h.span(described, class_=classes)["" if symbol else str(face)]


def rolled_dice(dice: Iterable[Rolled]) -> Node:
    faces = [die(d.sides, d.face, d.color, d.symbol, f"{d}, typed in" if d.typed else str(d)) for d in dice]
    return h.span(".dice")[faces] if faces else None


@cached_view
def dice_pool(count: int, of: int, sides: int, color: str, most: int) -> Node:
    """The dice in hand, and a dim outline for each one spent."""
    held = [die(sides, sides, color)] * min(count, most)
    spent = [die(sides, "", "spent")] * (min(of, most) - len(held))
    return h.div(".dice.pool")[held, spent, count > most and h.b[f"+{count - most}"]]


@cached_view
def progress_bar(value: float, most: float, classes: str = "") -> Node:
    share = min(1, max(0, value / most)) if most else 0
    return h.span(class_=["bar", classes], aria_hidden="true")[h.i(style=f"width:{share:.1%}")]


def percent_or_dots(chance: float | Pending) -> str:
    return "…" if chance is PENDING else percent(chance)


@cached_view
def chance_figure(value: float | Pending, of: str) -> Node:
    """A chance in large figures, or dots while it is being worked out."""
    return h.span(".chance")[h.b[percent_or_dots(value)], h.small[of]]


@cached_view
def badge(text: str, classes: str = "") -> Node:
    return h.span(class_=["badge", classes])[text]


def titled_box(title: Node, *inside: Node, tools: Node = None, classes: str = "") -> Node:
    """A titled box whose contents scroll."""
    return h.section(class_=["panel", classes])[
        h.header[h.h2[title], tools], h.div(".body", tabindex=0)[inside]
    ]


def row(*inside: Node) -> Node:
    return h.div(".row")[inside]


def quiet_text(*inside: Node) -> Node:
    return h.p(".quiet")[inside]
