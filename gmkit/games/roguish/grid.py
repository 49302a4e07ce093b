"""The map: cards laid on a grid, and where their doors lead.

A side is one of the letters n, e, s and w. A room's number is its place in the order that they were laid.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from .scenario import Side

STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
COMPASS = "nesw"
SIDE_NAMES: dict[str, Side] = {"n": "north", "e": "east", "s": "south", "w": "west"}
ENTRANCE_KEY = "entrance"
Cell = tuple[int, int]


class Tile(NamedTuple):
    """A room's card as it lies on the map."""

    card: str
    x: int
    y: int
    doors: str
    stairs: bool = False
    chest: bool = False  # until it is looted
    lurking: bool = False  # until its monster is drawn

    def cell_beyond(self, side: str) -> Cell:
        return self.x + STEPS[side][0], self.y + STEPS[side][1]


class Door(NamedTuple):
    room: int
    side: str
    leads: Literal["shut", "through", "dead"]


Tiles = tuple[Tile, ...]
START: Tiles = (Tile(ENTRANCE_KEY, 0, 0, COMPASS),)


def rotate(side: str, quarters: int) -> str:
    return COMPASS[(COMPASS.index(side) + quarters) % 4]


def opposite(side: str) -> str:
    return rotate(side, 2)


@lru_cache(8)
def rooms_by_cell(tiles: Tiles) -> dict[Cell, int]:
    return {(tile.x, tile.y): room for room, tile in enumerate(tiles)}


def room_beyond(tiles: Tiles, door: Door) -> int:
    """Where a door that leads through comes out."""
    return rooms_by_cell(tiles)[tiles[door.room].cell_beyond(door.side)]


def has_stairs(tiles: Tiles) -> bool:
    """No room is laid after the stairs, so they can only be the last."""
    return tiles[-1].stairs


@lru_cache(8)
def doors(tiles: Tiles) -> tuple[Door, ...]:
    laid, is_complete = rooms_by_cell(tiles), has_stairs(tiles)

    def door(room: int, side: str) -> Door:
        neighbor = laid.get(tiles[room].cell_beyond(side))
        if neighbor is None:
            return Door(room, side, "dead" if is_complete else "shut")
        return Door(room, side, "through" if opposite(side) in tiles[neighbor].doors else "dead")

    return tuple(door(room, side) for room, tile in enumerate(tiles) for side in tile.doors)


@lru_cache(8)
def shut_doors(tiles: Tiles) -> Sequence[Door]:
    return [door for door in doors(tiles) if door.leads == "shut"]


@lru_cache(8)
def secret_doors(tiles: Tiles) -> Sequence[Door]:
    """When the doors run out before the stairs, any outside wall may hide one."""
    if has_stairs(tiles) or shut_doors(tiles):
        return []
    laid = rooms_by_cell(tiles)
    return [
        Door(room, side, "shut")
        for room, tile in enumerate(tiles)
        for side in COMPASS
        if tile.cell_beyond(side) not in laid
    ]


def nearest_door(tiles: Tiles, among: Sequence[Door], room: int) -> Door:
    """The closest to a room. A tie goes to the closest to the entrance, which keeps the map compact."""

    def distances(door: Door) -> tuple[int, int]:
        tile, here = tiles[door.room], tiles[room]
        x, y = tile.cell_beyond(door.side)
        return abs(tile.x - here.x) + abs(tile.y - here.y), x * x + y * y

    return min(among, key=distances)


def rotate_to_fit(tiles: Tiles, tile: Tile, way_in: str) -> Tile:
    """Rotate a new tile so that one door faces the way in, and as many others as possible face empty cells."""
    laid = rooms_by_cell(tiles)

    def open_sides(sides: str) -> int:
        return sum(tile.cell_beyond(side) not in laid for side in sides)

    rotations = ("".join(rotate(side, quarters) for side in tile.doors) for quarters in range(4))
    return tile._replace(doors=max((sides for sides in rotations if way_in in sides), key=open_sides))
