"""The chance of crossing many zones, for a party that takes the best way and the best breather each time.

Each zone is worked out for all counts and sizes of the dice together, from the zones that it leads to. So a zone
has a largest cost, which the pool sets, however many zones and routes there are.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from gmkit.engine.deferred import pausable_cache, pausable_steps, pause_if_due

from . import rules
from .crossing import Crossing, Door, Ground, Rolling, cross, shadow_dice_left
from .rules import LADDER, Breather, Shadow

BREATHERS: tuple[Breather, ...] = ("refill", "boost")  # taking none is never better than a refill
Chances = Sequence[float]  # of the whole run, from each of a crossing's arrivals or each of its doors out


class Assumptions(NamedTuple):
    rolling: Rolling
    pool: int
    last_die: str
    most_dice: int  # the pool, unless the party has been given more than that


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
    """Going into a zone by any of some doors, after one of some breathers."""

    stage: Stage
    doors: frozenset[Door]
    breathers: tuple[Breather, ...]


class Option(NamedTuple):
    """A way on from a zone, with a breather. The last two go by the count of Shadow Dice before the breather."""

    entry: Entry
    arrivals: list[int]  # from each door
    dice: tuple[int, ...]
    wins: list[Chances]


@pausable_cache
def dice_after(breather: Breather, most: int, pool: int) -> tuple[int, ...]:
    """For each count of Shadow Dice up to the most."""
    return tuple(
        rules.after_breather(Shadow(dice, LADDER[0]), breather, pool).dice for dice in range(most + 1)
    )


def crossing_of(entry: Entry, assumed: Assumptions) -> tuple[Crossing, tuple[int | None, ...]]:
    """With the Shadow Dice that are left after it, for each count of them."""
    crossing = cross(entry.stage.ground, entry.doors, entry.breathers, assumed.rolling)
    return crossing, shadow_dice_left(assumed.most_dice, crossing.contests, assumed.last_die)


def options(stage: Stage, doors: frozenset[Door], most_left: int, assumed: Assumptions) -> list[Option]:
    found = []
    for way in stage.ways_on:
        entry = Entry(way, doors, ("none",) if way.ground.light else BREATHERS)
        wins = win_chances(entry, assumed)
        for breather, arrivals in cross(way.ground, doors, entry.breathers, assumed.rolling).arrivals.items():
            dice = dice_after(breather, most_left, assumed.pool)
            found.append(Option(entry, arrivals, dice, [wins[count] for count in dice]))
    return found


@lru_cache(2**12)
def win_chances(entry: Entry, assumed: Assumptions) -> list[Chances]:
    """For each count of Shadow Dice that the party may come in with."""
    crossing, dice_left = crossing_of(entry, assumed)
    lost, most_left = (0.0,) * len(crossing.outcomes), dice_left[-1]
    if most_left is None or not crossing.doors_out:
        return [lost] * len(dice_left)
    ways = options(entry.stage, crossing.doors_out, most_left, assumed)
    pause_if_due()
    best: list[Chances] = [[float(entry.stage.is_final)] * len(crossing.doors_out)] * (most_left + 1)
    # A refill gives the same for every count, so if those come first they are weighed only once.
    for way in sorted(ways, key=lambda way: way.wins[0] is not way.wins[-1]):
        best = for_each_count(partial(better_of, way.arrivals), best, way.wins)
    by_dice_left = for_each_count(partial(before_crossing, crossing), best)
    return [lost if left is None else by_dice_left[left] for left in dice_left]


def for_each_count(work: Callable[..., Chances], *lists: Sequence[Chances]) -> list[Chances]:
    """As `map`. One die more often changes nothing further on, and then the work is not done again."""
    results, before = [], None
    for given in zip(*lists, strict=True):
        if given != before:
            result, before = work(*given), given
        results.append(result)
    return results


def better_of(arrivals: list[int], best: Chances, wins: Chances) -> Chances:
    """For each door, the best chance so far or that of one more option."""
    pairs = zip(arrivals, best, strict=True)
    return [win if (win := wins[arrival]) > so_far else so_far for arrival, so_far in pairs]


def before_crossing(crossing: Crossing, best: Chances) -> Chances:
    """From the chance at each door out to the chance at each arrival."""
    wins = []
    for ways_out in crossing.outcomes:
        win = 0.0
        for door, chance in ways_out:
            win += chance * best[door]
        wins.append(win)
    return array("d", wins)  # a quarter of a list's size, and a long route keeps thousands


def entering(stage: Stage, door: Door) -> Entry:
    """By one known door, so there is one arrival."""
    return Entry(stage, frozenset([door]), ("none",))


def win_chance_on(entry: Entry, dice: int, assumed: Assumptions) -> float:
    (win,) = win_chances(entry, assumed)[dice]
    return win


# For each count of Shadow Dice, the chance that the party makes each arrival in a zone.
Reached = dict[int, dict[int, float]]


@pausable_steps
def unseen_after(
    start: Entry, zones: tuple[int, ...], assumed: Assumptions
) -> Generator[None, None, dict[int, float]]:
    """The chance of entering each zone and getting through it. Each zone comes before any that it leads to."""
    ahead: dict[int, dict[Entry, Reached]] = defaultdict(dict)
    ahead[start.stage.zone][start] = {assumed.pool: {0: 1.0}}
    unseen: dict[int, float] = {}
    for zone in zones:
        for entry, reached in ahead.pop(zone, {}).items():
            unseen[zone] = unseen.get(zone, 0.0) + go_through(entry, reached, ahead, assumed)
            yield
    return unseen


def go_through(
    entry: Entry, reached: Reached, ahead: dict[int, dict[Entry, Reached]], assumed: Assumptions
) -> float:
    """The chance of getting through. Where the party goes next is added to `ahead`."""
    crossing, dice_left = crossing_of(entry, assumed)
    if dice_left[-1] is None or not crossing.doors_out:
        return 0.0
    ways, unseen = options(entry.stage, crossing.doors_out, dice_left[-1], assumed), 0.0
    for dice, arrivals in reached.items():
        if (left := dice_left[dice]) is None:
            continue
        leaving: dict[int, float] = defaultdict(float)
        for arrival, so_far in arrivals.items():
            for door, chance in crossing.outcomes[arrival]:
                leaving[door] += so_far * chance
        unseen += sum(leaving.values())
        for door, chance in leaving.items() if ways else ():
            wins = [way.wins[left][way.arrivals[door]] for way in ways]
            best = ways[wins.index(max(wins))]
            onward = ahead[best.entry.stage.zone].setdefault(best.entry, {}).setdefault(best.dice[left], {})
            onward[best.arrivals[door]] = onward.get(best.arrivals[door], 0.0) + chance
    return unseen
