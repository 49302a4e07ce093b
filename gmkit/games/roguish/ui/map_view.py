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
SECTOR = 8  # rooms
LAYER = {"viewBox": f"0 0 {WIDE} {TALL}", "aria-hidden": "true"}
DOORWAYS = {"n": (29, 0, "h14"), "s": (29, TALL, "h14"), "w": (0, 23, "v14"), "e": (WIDE, 23, "v14")}


@cached_view
def map_view(rooms: tuple[MapRoom, ...], here: int, *, pressable: bool, fit: bool) -> Node:
    """Unless it must `fit`, a large map scrolls, so that its names can still be read."""
    tiles = tuple(room.tile for room in rooms)
    xs, ys = [tile.x for tile in tiles], [tile.y for tile in tiles]
    width, height = (max(xs) - min(xs) + 1) * WIDE_EM, (max(ys) - min(ys) + 1) * TALL_EM
    fitted = f"min(var(--floor-width) / {width + 6}, var(--floor-height) / {height + 6})"
    em = f"clamp(var(--least), {fitted}, var(--most))"

    detail = next(detail for detail in DETAILS if len(rooms) <= detail.most_rooms)
    secret_doors = grid.secret_doors(tiles)
    doors = secret_doors or grid.shut_doors(tiles)
    sectors = (
        sector(
            first,
            rooms[first : first + SECTOR],
            tuple(door for door in doors if first <= door.room < first + SECTOR),
            detail,
            is_secret=bool(secret_doors),
            pressable=pressable,
        )
        for first in range(0, len(rooms), SECTOR)
    )
    return h.div(
        class_=["atlas", fit and "whole"], style=f"width:{width}em;height:{height}em;font-size:{em}"
    )[
        h.div(".origin", style=f"margin:{-min(ys) * TALL_EM}em {-min(xs) * WIDE_EM}em")[
            h.div[join_markup(sectors)],
            h.svg(".doorways", LAYER)[doorways(tiles)],
            h.i(".spotlight", style=place_of(tiles[here]), data_id=f"{here} {fit}", data_in_view=pressable),
        ]
    ]


def place_of(tile: grid.Tile) -> str:
    """Each part is placed from the entrance and sized in em, so a level that grows restyles none of its rooms."""
    return f"left:{tile.x * WIDE_EM}em;top:{tile.y * TALL_EM}em"


@cached_view
def sector(
    first: int,
    rooms: tuple[MapRoom, ...],
    doors: tuple[grid.Door, ...],
    detail: Detail,
    *,
    is_secret: bool,
    pressable: bool,
) -> Node:
    """A few rooms, numbered from `first`, with their shut doors. A press sends only the sectors that it changes."""
    without_tokens = tuple(room._replace(tokens=()) for room in rooms)
    tokens = (
        chips(number, room.tile, room.tokens) for number, room in enumerate(rooms, first) if room.tokens
    )
    shut = (
        shut_door(door, without_tokens[door.room - first], is_secret=is_secret, pressable=pressable)
        for door in doors
    )
    return h.div(".sector")[
        room_cards(first, without_tokens, pressable=pressable),
        doodles(without_tokens, detail),
        layer(*tokens),
        layer(*shut),
    ]


@cached_view
def layer(*parts: Markup) -> Node:
    return h.div[join_markup(parts)]


def join_markup(parts: Iterable[Markup]) -> Markup:
    """Quicker than giving htpy a list, whose items it would look into one by one."""
    return Markup("".join(parts))


@cached_view
def room_cards(first: int, rooms: tuple[MapRoom, ...], *, pressable: bool) -> Node:
    cards = (room_card(number, room, pressable=pressable) for number, room in enumerate(rooms, first))
    return h.div(".laid-out")[join_markup(cards)]


@cached_view
def room_card(number: int, room: MapRoom, *, pressable: bool) -> Node:
    tile, name, place = room.tile, room.name, place_of(room.tile)
    contents = []
    if tile.chest:
        contents.append("chest")
    if tile.stairs:
        contents.append("stairs")
    stock_art = "bare" if number else "entrance"
    classes = [*contents, None if room.strokes else stock_art]
    if not pressable:
        return h.p(class_=classes, style=place, title=name)
    label = ", ".join([name, *contents]) if contents else None
    return h.button(
        class_=classes, style=place, title=name, aria_label=label, data_action=do(walk, room=number).json
    )


@cached_view
def chips(room: int, tile: grid.Tile, tokens: tuple[Token, ...]) -> Node:
    return h.span(".chips", style=place_of(tile), data_id=room)[h.span[[chip(token) for token in tokens]]]


@cached_view
def shut_door(door: grid.Door, room: MapRoom, *, is_secret: bool, pressable: bool) -> Node:
    side, classes = grid.SIDE_NAMES[door.side], ["door", door.side, is_secret and "secret"]
    if not pressable:
        return h.i(class_=classes, style=place_of(room.tile))
    return h.button(
        class_=classes,
        style=place_of(room.tile),
        data_id=f"{door.room}{door.side}",
        data_action=do(secret_door if is_secret else open_door, room=door.room, side=side).json,
        title=f"{'Secret' if is_secret else 'Open'} {side}: {room.name}",
    )


@cached_view
def doodles(rooms: tuple[MapRoom, ...], detail: Detail) -> Node:
    """Each has a path of its own, so that the browser paints only the new room's."""
    paths = (doodle(room, detail) for room in rooms if room.strokes)
    return h.svg(".ink", LAYER)[
        h.g(transform=f"scale({detail.grain / 5:g})", stroke_width=f"{6 / detail.grain:g}")[
            join_markup(paths)
        ]
    ]


@cached_view
def doodle(room: MapRoom, detail: Detail) -> Node:
    scale = 5 / detail.grain
    corner = f"M{(room.tile.x * WIDE + 6) * scale:g} {(room.tile.y * TALL + 5) * scale:g}"
    return h.path(d=corner + thumbnail(room.strokes, detail.points, detail.grain))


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
