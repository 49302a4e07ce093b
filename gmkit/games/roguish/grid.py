"""The map: cards laid on a grid, and where their doors lead. A side is one of the letters n, e, s and w."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
COMPASS = "nesw"
SIDE_NAMES = {"n": "north", "e": "east", "s": "south", "w": "west"}
Cell = tuple[int, int]


class Tile(NamedTuple):
    """A room as it lies. `chest` is until it is looted, and `lurking` until its monster is drawn."""

    card: str
    x: int
    y: int
    doors: str
    stairs: bool = False
    chest: bool = False
    lurking: bool = False

    def beyond(self, side: str) -> Cell:
        return self.x + STEPS[side][0], self.y + STEPS[side][1]


class Door(NamedTuple):
    room: int
    side: str
    leads: Literal["shut", "through", "dead"]


Map = tuple[Tile, ...]
START: Map = (Tile("entrance", 0, 0, COMPASS),)


def turned(side: str, quarters: int) -> str:
    return COMPASS[(COMPASS.index(side) + quarters) % 4]


@lru_cache(8)
def cells(level: Map) -> dict[Cell, int]:
    return {(tile.x, tile.y): room for room, tile in enumerate(level)}


def has_stairs(level: Map) -> bool:
    """No room is laid after the stairs, so they can only be the last."""
    return level[-1].stairs


@lru_cache(8)
def doors(level: Map) -> tuple[Door, ...]:
    laid, sealed = cells(level), has_stairs(level)

    def door(room: int, side: str) -> Door:
        next_door = laid.get(level[room].beyond(side))
        if next_door is None:
            return Door(room, side, "dead" if sealed else "shut")
        return Door(room, side, "through" if turned(side, 2) in level[next_door].doors else "dead")

    return tuple(door(room, side) for room, tile in enumerate(level) for side in tile.doors)


@lru_cache(8)
def shut(level: Map) -> Sequence[Door]:
    return [door for door in doors(level) if door.leads == "shut"]


def secret_walls(level: Map) -> list[Door]:
    """When the doors run out before the stairs, any outside wall may hide one."""
    if has_stairs(level) or shut(level):
        return []
    laid = cells(level)
    return [
        Door(room, side, "shut")
        for room, tile in enumerate(level)
        for side in COMPASS
        if tile.beyond(side) not in laid
    ]


def nearest(level: Map, choices: Sequence[Door], room: int) -> Door:
    """The closest to a room and then to the entrance, which keeps the map compact."""

    def far(door: Door) -> tuple[int, int]:
        tile, here = level[door.room], level[room]
        x, y = tile.beyond(door.side)
        return abs(tile.x - here.x) + abs(tile.y - here.y), x * x + y * y

    return min(choices, key=far)


def fitted(level: Map, tile: Tile, way_in: str) -> Tile:
    """Turned so that a door faces the way in, and as many others as may be face open ground."""
    laid = cells(level)
    turns = ("".join(turned(side, quarters) for side in tile.doors) for quarters in range(4))
    facing = [sides for sides in turns if way_in in sides]
    return tile._replace(doors=max(facing, key=lambda sides: sum(tile.beyond(s) not in laid for s in sides)))
