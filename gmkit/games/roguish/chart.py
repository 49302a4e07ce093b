"""The map. Rooms and shut doors are elements to press, and the ink lies over them."""

from collections.abc import Iterable
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.ui.actions import do
from gmkit.ui.doodle import thumbnail
from gmkit.ui.draw import cached_view

from . import grid
from .art import counter
from .faces import Spot

WIDE, TALL = 72, 60  # a cell, in fifths of a doodle's units
# The most rooms for each level of detail, then the points in each doodle and their grain.
DETAIL = ((8, 200, 1), (20, 100, 2.5), (40, 56, 5), (10**6, 32, 5))
DOORWAYS = {"n": (29, 0, "h14"), "s": (29, TALL, "h14"), "w": (0, 23, "v14"), "e": (WIDE, 23, "v14")}


@cached_view
def chart(spots: tuple[Spot, ...], here: int, live: bool, whole: bool) -> Node:
    """`live` makes it something to press. Unless `whole`, it scrolls sooner than shrink past reading."""
    level = tuple(spot.tile for spot in spots)
    xs, ys = [tile.x for tile in level], [tile.y for tile in level]
    left, top, across, down = min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    secret, areas = grid.secret_walls(level), [area(tile.x, tile.y) for tile in level]
    rooms = (
        room(n, spot.tile, spot.name, bool(spot.strokes), areas[n], live) for n, spot in enumerate(spots)
    )
    chips = (counters(spot.counters, areas[n]) for n, spot in enumerate(spots) if spot.counters)
    doors = grid.shut(level) or secret
    handles = (handle(door, spots[door.room].name, areas[door.room], bool(secret), live) for door in doors)
    frame = {"viewBox": f"0 0 {WIDE} {TALL}", "aria-hidden": "true"}
    # All is placed from the entrance and sized in em, so a level that grows restyles none of its rooms.
    fits = f"min(100cqw / {across * 12 + 6}, 100cqh / {down * 10 + 6})"
    size = f"width:{across * 12}em;height:{down * 10}em;font-size:clamp(var(--least), {fits}, var(--most))"
    return h.div(class_=["atlas", whole and "whole"], style=size)[
        h.div(".origin", style=f"margin:{-top * 10}em {-left * 12}em")[
            h.div(".laid-out")[joined(rooms)],
            h.svg(".ink", frame)[doodles(spots)],
            h.svg(".doorways", frame)[doorways(level)],
            h.i(".spotlight", style=areas[here], data_id=f"{here} {whole}", data_in_view=live),
            h.div[joined(chips)],
            h.div[joined(handles)],
        ]
    ]


def area(x: int, y: int) -> str:
    """A cell is 12em by 10em."""
    return f"left:{x * 12}em;top:{y * 10}em"


def joined(parts: Iterable[Markup]) -> Markup:
    """Parts that are drawn already. htpy would look into each of them again."""
    return Markup("".join(parts))


@cached_view
def room(n: int, tile: grid.Tile, name: str, doodled: bool, area: str, live: bool) -> Node:
    holds = ["chest"] * tile.chest + ["stairs"] * tile.stairs
    look = [*holds, not doodled and ("bare" if n else "entrance")]
    if not live:
        return h.p(class_=look, style=area, title=name)
    label = ", ".join([name, *holds]) if holds else None
    return h.button(
        class_=look, style=area, title=name, aria_label=label, data_action=do("walk", room=n).json
    )


@cached_view
def counters(inside: tuple[tuple[str, str], ...], area: str) -> Node:
    return h.span(".chips", style=area)[h.span[[counter(*each) for each in inside]]]


@cached_view
def handle(door: grid.Door, name: str, area: str, secret: bool, live: bool) -> Node:
    side, look = grid.SIDE_NAMES[door.side], ["door", door.side, secret and "secret"]
    if not live:
        return h.i(class_=look, style=area)
    move = do("secret_door" if secret else "open_door", room=door.room, side=side)
    return h.button(
        class_=look,
        style=area,
        data_id=f"{door.room}{door.side}",
        data_action=move.json,
        title=f"{'Secret' if secret else 'Open'} {side}: {name}",
    )


def doodles(spots: tuple[Spot, ...]) -> Node:
    """A path each, so that the browser paints only the new room's."""
    _, points, grain = next(detail for detail in DETAIL if len(spots) <= detail[0])
    paths = (doodle(spot.tile.x, spot.tile.y, spot.strokes, points, grain) for spot in spots if spot.strokes)
    return h.g(transform=f"scale({grain / 5:g})", stroke_width=f"{6 / grain:g}")[joined(paths)]


@cached_view
def doodle(x: int, y: int, strokes: str, points: int, grain: float) -> Node:
    corner = f"M{(x * WIDE + 6) * 5 / grain:g} {(y * TALL + 5) * 5 / grain:g}"
    return h.path(d=corner + thumbnail(strokes, points, grain))


@lru_cache(256)
def doorway(x: int, y: int, side: str, dead: bool) -> str:
    """A dead end is bricked up inside its own card."""
    (dx, dy, line), (out_x, out_y) = DOORWAYS[side], grid.STEPS[side]
    return f"M{x * WIDE + dx - 3 * out_x * dead} {y * TALL + dy - 3 * out_y * dead}{line}"


@cached_view
def doorways(level: grid.Map) -> Node:
    paths = {"through": "", "dead": ""}
    for n, side, leads in grid.doors(level):
        if leads == "dead" or (leads == "through" and side in "es"):
            paths[leads] += doorway(level[n].x, level[n].y, side, leads == "dead")
    return [h.path(class_=leads, d=path) for leads, path in paths.items()]
