"""Exact odds of the draws. They come from what a pile holds, since it has no order."""

from gmkit.engine.game import Row

from . import rules
from .scenario import Scenario


def table(scenario: Scenario) -> list[Row]:
    """How long the first level is: the chance that the stairs are its nth room, and that they have come by then."""
    stairs, rows, unfound = sum(room.stairs for room in scenario.rooms), [], 1.0
    for laid, others in enumerate(range(len(scenario.rooms) - stairs, -1 if stairs else 0, -1)):
        early = rules.stairs_go_back(laid, scenario.house_rules.rooms_before_stairs, others)
        now = 0.0 if early else unfound * stairs / (stairs + others)
        unfound -= now
        rows.append({"room": laid + 1, "stairs": now, "by_then": 1 - unfound})
    return rows
