"""The chance of crossing many zones, for a party that takes the best way and the best breather each time.

Each zone is worked out once for each count of Shadow Dice, for all the dice's sizes together. So the cost grows in
step with the zones, however many routes there are through them.
"""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gmkit.engine.deferred import pausable_cache

from . import rules
from .crossing import Crossing, Door, Ground, Rolling, cross, shadow_dice_left
from .rules import LADDER, Breather, Shadow

BREATHERS: tuple[Breather, ...] = ("refill", "boost")  # taking none is never better than a refill


class Assumptions(NamedTuple):
    rolling: Rolling
    pool: int
    last_die: str


@dataclass(frozen=True, eq=False)
class Stage:
    """A zone and all that lies beyond it."""

    zone: int
    ground: Ground
    is_final: bool
    ways_on: tuple["Stage", ...]


# Equal stages are one object, so a cache need not look through the whole route to find one.
stage_with = lru_cache(2**14)(Stage)


class Entry(NamedTuple):
    """Going into a zone with so many Shadow Dice, by any of some doors, after one of some breathers."""

    stage: Stage
    dice: int
    doors: frozenset[Door]
    breathers: tuple[Breather, ...]


@pausable_cache
def dice_after(breather: Breather, dice: int, pool: int) -> int:
    return rules.after_breather(Shadow(dice, LADDER[0]), breather, pool).dice


def crossing_of(entry: Entry, assumed: Assumptions) -> Crossing:
    return cross(entry.stage.ground, entry.doors, entry.breathers, assumed.rolling)


def options(
    stage: Stage, dice: int, doors: frozenset[Door], assumed: Assumptions
) -> list[tuple[Entry, list[int], Sequence[float]]]:
    """Each way on from a zone, with each breather: the entry, the arrival from each door, and each arrival's chance."""
    found = []
    for way in stage.ways_on:
        breathers: tuple[Breather, ...] = ("none",) if way.ground.light else BREATHERS
        for breather, arrivals in cross(way.ground, doors, breathers, assumed.rolling).arrivals.items():
            entry = Entry(way, dice_after(breather, dice, assumed.pool), doors, breathers)
            found.append((entry, arrivals, win_chances(entry, assumed)))
    return found


@pausable_cache
def win_chances(entry: Entry, assumed: Assumptions) -> Sequence[float]:
    """Of the whole run, for each of the crossing's arrivals."""
    crossing = crossing_of(entry, assumed)
    dice = shadow_dice_left(entry.dice, crossing.contests, assumed.last_die)
    if dice is None or not crossing.doors_out:
        return (0.0,) * len(crossing.outcomes)
    best = [float(entry.stage.is_final)] * len(crossing.doors_out)
    for _, arrivals, chances in options(entry.stage, dice, crossing.doors_out, assumed):
        for door, arrival in enumerate(arrivals):
            if chances[arrival] > best[door]:
                best[door] = chances[arrival]
    wins = array("d")  # a third of a list's size, and a long route keeps thousands
    for ways_out in crossing.outcomes:
        win = 0.0
        for door, chance in ways_out:
            win += chance * best[door]
        wins.append(win)
    return wins


def entering(stage: Stage, dice: int, door: Door) -> Entry:
    """By one known door, so there is one arrival."""
    return Entry(stage, dice, frozenset([door]), ("none",))


def win_chance_on(entry: Entry, assumed: Assumptions) -> float:
    (win,) = win_chances(entry, assumed)
    return win


class Progress(NamedTuple):
    """Part of the way through the zones. `ahead` has the chance of each arrival, for each entry still to be made."""

    ahead: dict[Entry, dict[int, float]]
    unseen_after: dict[int, float]  # the chance of entering each zone and getting through it


@pausable_cache
def go_through(
    entry: Entry, arrivals: tuple[tuple[int, float], ...], assumed: Assumptions
) -> tuple[float, list[tuple[Entry, int, float]]]:
    """The chance of getting through, and of each arrival in the zones that the party picks next."""
    crossing = crossing_of(entry, assumed)
    dice = shadow_dice_left(entry.dice, crossing.contests, assumed.last_die)
    if dice is None:
        return 0.0, []
    leaving: dict[int, float] = defaultdict(float)
    for arrival, reached in arrivals:
        for door, chance in crossing.outcomes[arrival]:
            leaving[door] += reached * chance
    onward = []
    if ways := options(entry.stage, dice, crossing.doors_out, assumed):
        for door, reached in leaving.items():
            wins = [chances[arrival_from[door]] for _, arrival_from, chances in ways]
            best, arrival_from, _ = ways[wins.index(max(wins))]
            onward.append((best, arrival_from[door], reached))
    return sum(leaving.values()), onward


@pausable_cache
def progress(start: Entry, zones: tuple[int, ...], assumed: Assumptions) -> Progress:
    """Once these zones are behind the party. Each comes before any that it leads to."""
    if not zones:
        return Progress({start: {0: 1.0}}, {})
    before, zone = progress(start, zones[:-1], assumed), zones[-1]
    ahead = {entry: dict(arrivals) for entry, arrivals in before.ahead.items() if entry.stage.zone != zone}
    unseen_after = dict(before.unseen_after)
    for entry, arrivals in before.ahead.items():
        if entry.stage.zone == zone:
            unseen, onward = go_through(entry, tuple(arrivals.items()), assumed)
            unseen_after[zone] = unseen_after.get(zone, 0.0) + unseen
            for next_entry, arrival, reached in onward:
                so_far = ahead.setdefault(next_entry, {})
                so_far[arrival] = so_far.get(arrival, 0.0) + reached
    return Progress(ahead, unseen_after)
