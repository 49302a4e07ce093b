"""Drawings. All text goes through htpy, which escapes it."""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, cast

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.engine.dice import Rolled
from gmkit.engine.words import percent

from . import blocks

P = ParamSpec("P")
SHAPES = (4, 6, 8, 10, 12, 20)


def markup(node: Node) -> Markup:
    return Markup(h.fragment[node])


def drawn(view: Callable[P, Node]) -> Callable[P, Markup]:
    """Draw once for each set of arguments. A press redraws the whole page, and this is what keeps it quick."""

    @lru_cache(256, typed=True)
    @wraps(view)
    def cached(*args: Any, **named: Any) -> Markup:
        node = view(*args, **named)
        return blocks.named(str(node)) if isinstance(node, h.Element) else markup(node)

    return cast("Callable[P, Markup]", cached)


@drawn
def die(sides: int, face: object = "", look: str = "plain", symbol: str = "", name: str = "") -> Node:
    """A die in its own shape. A game's stylesheet draws a symbol by setting `--glyph` on `.symbol-<name>`."""
    classes = [
        "die",
        f"d{sides if sides in SHAPES else 10}",
        f"look-{look}",
        symbol and f"glyph symbol-{symbol}",
    ]
    described = {"role": "img", "aria-label": name, "title": name} if name else {"aria-hidden": "true"}
    return h.span(described, class_=classes)["" if symbol else str(face)]


def thrown(dice: Iterable[Rolled]) -> Node:
    faces = [die(d.sides, d.face, d.look, d.symbol, f"{d}{', typed in' * d.typed}") for d in dice]
    return h.span(".dice")[faces] if faces else None


@drawn
def pool(count: int, of: int, sides: int, look: str, most: int = 12) -> Node:
    """Dice in hand, and the ghosts of those spent."""
    held = [die(sides, sides, look)] * min(count, most)
    spent = [die(sides, "", "spent")] * (min(of, most) - len(held))
    return h.div(".dice.pool")[held, spent, count > most and h.b[f"+{count - most}"]]


@drawn
def bar(value: float, most: float, look: str = "") -> Node:
    share = min(1, max(0, value / most)) if most else 0
    return h.span(class_=["bar", look], aria_hidden="true")[h.i(style=f"width:{share:.1%}")]


@drawn
def chance(value: float | None, of: str) -> Node:
    """A chance in large figures, or dots while it is being worked out."""
    return h.span(".chance")[h.b["…" if value is None else percent(value)], h.small[of]]


@drawn
def tag(text: str, look: str = "") -> Node:
    return h.span(class_=["tag", look])[text]


def panel(title: Node, *inside: Node, tools: Node = None, look: str = "") -> Node:
    """A titled box whose contents scroll."""
    return h.section(class_=["panel", look])[h.header[h.h2[title], tools], h.div(".body", tabindex=0)[inside]]


def row(*inside: Node) -> Node:
    return h.div(".row")[inside]


def quiet(*inside: Node) -> Node:
    return h.p(".quiet")[inside]
