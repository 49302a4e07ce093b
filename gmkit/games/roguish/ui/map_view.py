"""Drawing the map. Rooms and shut doors are elements to press, and the doodles lie over them."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.ui.actions import do
from gmkit.ui.doodle import thumbnail
from gmkit.ui.draw import cached_view

from .. import grid
from ..faces import MapRoom, Token
from ..moves.exploring import open_door, secret_door, walk
from .art import chip


class Detail(NamedTuple):
    """How finely to draw the doodles on a map of up to so many rooms."""

    most_rooms: float
    points: int
    grain: float


DETAILS = (Detail(8, 200, 1), Detail(20, 100, 2.5), Detail(40, 56, 5), Detail(inf, 32, 5))
WIDE, TALL = 72, 60  # a cell in the SVG layers, whose unit is five of a doodle's
WIDE_EM, TALL_EM = 12, 10  # a cell in the stylesheet
DOORWAYS = {"n": (29, 0, "h14"), "s": (29, TALL, "h14"), "w": (0, 23, "v14"), "e": (WIDE, 23, "v14")}


@cached_view
def map_view(rooms: tuple[MapRoom, ...], here: int, *, pressable: bool, fit: bool) -> Node:
    """Unless it must `fit`, a large map scrolls, so that its names can still be read."""
    tiles = tuple(room.tile for room in rooms)
    xs, ys = [tile.x for tile in tiles], [tile.y for tile in tiles]
    width, height = (max(xs) - min(xs) + 1) * WIDE_EM, (max(ys) - min(ys) + 1) * TALL_EM
    # Each part is placed from the entrance and sized in em, so a level that grows restyles none of its rooms.
    places = [f"left:{tile.x * WIDE_EM}em;top:{tile.y * TALL_EM}em" for tile in tiles]
    fitted = f"min(var(--floor-width) / {width + 6}, var(--floor-height) / {height + 6})"
    em = f"clamp(var(--least), {fitted}, var(--most))"

    cards = (
        room_card(
            number, room.tile, room.name, places[number], has_doodle=bool(room.strokes), pressable=pressable
        )
        for number, room in enumerate(rooms)
    )
    tokens = (chips(room.tokens, places[number]) for number, room in enumerate(rooms) if room.tokens)
    secret_doors = grid.secret_doors(tiles)
    doors = (
        shut_door(
            door, rooms[door.room].name, places[door.room], is_secret=bool(secret_doors), pressable=pressable
        )
        for door in secret_doors or grid.shut_doors(tiles)
    )
    layer = {"viewBox": f"0 0 {WIDE} {TALL}", "aria-hidden": "true"}
    return h.div(
        class_=["atlas", fit and "whole"], style=f"width:{width}em;height:{height}em;font-size:{em}"
    )[
        h.div(".origin", style=f"margin:{-min(ys) * TALL_EM}em {-min(xs) * WIDE_EM}em")[
            h.div(".laid-out")[join_markup(cards)],
            h.svg(".ink", layer)[doodles(rooms)],
            h.svg(".doorways", layer)[doorways(tiles)],
            h.i(".spotlight", style=places[here], data_id=f"{here} {fit}", data_in_view=pressable),
            h.div[join_markup(tokens)],
            h.div[join_markup(doors)],
        ]
    ]


def join_markup(parts: Iterable[Markup]) -> Markup:
    """Quicker than giving htpy a list, whose items it would look into one by one."""
    return Markup("".join(parts))


@cached_view
def room_card(
    number: int, tile: grid.Tile, name: str, place: str, *, has_doodle: bool, pressable: bool
) -> Node:
    contents = []
    if tile.chest:
        contents.append("chest")
    if tile.stairs:
        contents.append("stairs")
    stock_art = "bare" if number else "entrance"
    classes = [*contents, None if has_doodle else stock_art]
    if not pressable:
        return h.p(class_=classes, style=place, title=name)
    label = ", ".join([name, *contents]) if contents else None
    return h.button(
        class_=classes, style=place, title=name, aria_label=label, data_action=do(walk, room=number).json
    )


@cached_view
def chips(tokens: tuple[Token, ...], place: str) -> Node:
    return h.span(".chips", style=place)[h.span[[chip(token) for token in tokens]]]


@cached_view
def shut_door(door: grid.Door, room_name: str, place: str, *, is_secret: bool, pressable: bool) -> Node:
    side, classes = grid.SIDE_NAMES[door.side], ["door", door.side, is_secret and "secret"]
    if not pressable:
        return h.i(class_=classes, style=place)
    return h.button(
        class_=classes,
        style=place,
        data_id=f"{door.room}{door.side}",
        data_action=do(secret_door if is_secret else open_door, room=door.room, side=side).json,
        title=f"{'Secret' if is_secret else 'Open'} {side}: {room_name}",
    )


def doodles(rooms: tuple[MapRoom, ...]) -> Node:
    """Each has a path of its own, so that the browser paints only the new room's."""
    _, points, grain = next(detail for detail in DETAILS if len(rooms) <= detail.most_rooms)
    paths = (doodle(room.tile.x, room.tile.y, room.strokes, points, grain) for room in rooms if room.strokes)
    return h.g(transform=f"scale({grain / 5:g})", stroke_width=f"{6 / grain:g}")[join_markup(paths)]


@cached_view
def doodle(x: int, y: int, strokes: str, points: int, grain: float) -> Node:
    corner = f"M{(x * WIDE + 6) * 5 / grain:g} {(y * TALL + 5) * 5 / grain:g}"
    return h.path(d=corner + thumbnail(strokes, points, grain))


@lru_cache(256)
def doorway(x: int, y: int, side: str, inset: int) -> str:
    (along_x, along_y, line), (out_x, out_y) = DOORWAYS[side], grid.STEPS[side]
    return f"M{x * WIDE + along_x - inset * out_x} {y * TALL + along_y - inset * out_y}{line}"


@cached_view
def doorways(tiles: grid.Tiles) -> Node:
    """A way through is drawn once, between its two cards. A dead end is bricked up inside its own."""
    through = dead = ""
    for room, side, leads in grid.doors(tiles):
        if leads == "dead":
            dead += doorway(tiles[room].x, tiles[room].y, side, inset=3)
        elif leads == "through" and side in "es":
            through += doorway(tiles[room].x, tiles[room].y, side, inset=0)
    return [h.path(".through", d=through), h.path(".dead", d=dead)]
