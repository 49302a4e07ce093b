"""Exact odds of the draws. They come from what a pile holds, since it has no order."""

from collections.abc import Collection

from gmkit.engine.game import Row

from . import rules
from .scenario import Card, Room, Scenario


def stairs_chance(rooms: Collection[Room]) -> float:
    return sum(room.stairs for room in rooms) / len(rooms)


def monster_chance(rooms: Collection[Room]) -> float:
    return sum(room.monster for room in rooms) / len(rooms)


def safe_chance(treasures: Collection[Card]) -> float:
    return sum(map(rules.is_safe, treasures)) / len(treasures)


def odds_table(scenario: Scenario) -> list[Row]:
    """How long the first level is: the chance that the stairs are its nth room, and that they have come by then."""
    stairs = sum(room.stairs for room in scenario.rooms)
    plain_rooms = len(scenario.rooms) - stairs
    longest_level = plain_rooms + 1 if stairs else plain_rooms
    rows: list[Row] = []
    not_yet = 1.0
    for laid in range(longest_level):
        others = plain_rooms - laid
        too_early = rules.stairs_go_back(laid, scenario.house_rules.rooms_before_stairs, others)
        chance = 0.0 if too_early else not_yet * stairs / (stairs + others)
        not_yet -= chance
        rows.append({"room": laid + 1, "stairs": chance, "by_then": 1 - not_yet})
    return rows
