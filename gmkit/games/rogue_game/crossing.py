"""The chances of each way to come out of one zone, worked out from rules.py.

The count of Shadow Dice does not depend on the rolls, so only the dice's sizes are followed here.
"""

from collections import defaultdict
from typing import NamedTuple

from gmkit.engine.deferred import pausable_cache
from gmkit.engine.odds import chances

from . import rules
from .rules import LADDER, Breather, Light, Shadow


class Rolling(NamedTuple):
    """What the odds assume of the contests. `spend` is the Light Dice that the GM uses in a zone."""

    spend: int
    help: bool
    ties: str


class Ground(NamedTuple):
    """A zone, as the party will find it."""

    stock: int
    light: Light | None = None  # if it has been entered already
    is_return: bool = False  # whether a size lost here is still to raise the next new zone's Light


class Door(NamedTuple):
    """How the party stands between two zones."""

    die: int
    light_die: int  # for a new zone
    carried: int = 0  # the sizes lost in zones gone back to


EVERY_DOOR = frozenset(Door(die, light_die) for die in LADDER for light_die in LADDER)


class Crossing(NamedTuple):
    """A zone, for a party that may come by any of some doors. Doors are numbered in their sorted order."""

    contests: int
    arrivals: dict[Breather, list[int]]  # for each door, which of `outcomes` follows that breather
    outcomes: list[list[tuple[int, float]]]  # each is a list of doors out, with their chances
    doors_out: frozenset[Door]


@pausable_cache
def survive_contest(die: int, light: Light, help: bool, ties: str) -> list[tuple[int, Light, float]]:
    """Each way to survive one contest: the Shadow Die and the zone after it, and its chance."""
    ways = []
    for verdict, chance in chances(rules.contest(light.die, die, ties, help=help)).items():
        next_die, next_light, unseen = rules.after_contest(die, light, verdict)
        if unseen:
            ways.append((next_die, next_light, chance))
    return ways


@pausable_cache
def survive_contests(
    die: int, light: Light, contests: int, help: bool, ties: str
) -> dict[tuple[int, Light], float]:
    """The Shadow Die and the zone after so many contests."""
    if not contests:
        return {(die, light): 1.0}
    after: dict[tuple[int, Light], float] = defaultdict(float)
    for before, reached in survive_contests(die, light, contests - 1, help, ties).items():
        for next_die, next_light, chance in survive_contest(*before, help, ties):
            after[next_die, next_light] += reached * chance
    return after


@pausable_cache
def shadow_dice_left(most: int, contests: int, last_die: str) -> tuple[int | None, ...]:
    """For each count of them up to the most."""
    return tuple(spend_shadow_dice(dice, contests, last_die) for dice in range(most + 1))


def spend_shadow_dice(dice: int, contests: int, last_die: str) -> int | None:
    """What is left after so many contests, or None if they run out."""
    for _ in range(contests):
        dice, can_go_on = rules.spend_shadow(dice, last_die)
        if not can_go_on:
            return None
    return dice


def contests_left(ground: Ground, spend: int) -> int:
    dice = ground.light.dice if ground.light else ground.stock
    already_spent = max(0, ground.stock - dice)
    return min(dice, max(0, spend - already_spent))


@pausable_cache
def ways_out(door: Door, ground: Ground, rolling: Rolling) -> dict[Door, float]:
    """How the party may leave, once the GM has spent the rest of the assumed dice."""
    if ground.light:
        light = rules.add_slips(ground.light, door.carried)
    else:
        light = rules.fresh_light(ground.stock, door.light_die)
    contests = contests_left(ground, rolling.spend)
    ways: dict[Door, float] = defaultdict(float)
    for (die, left), chance in survive_contests(
        door.die, light, contests, rolling.help, rolling.ties
    ).items():
        carried = left.slips - ground.light.slips if ground.light and ground.is_return else 0
        ways[Door(die, rules.next_light_die(left), carried)] += chance
    return ways


@pausable_cache
def rested(door: Door, breather: Breather) -> Door:
    return door._replace(die=rules.after_breather(Shadow(0, door.die), breather, pool=0).die)


@pausable_cache
def cross(
    ground: Ground, doors: frozenset[Door], breathers: tuple[Breather, ...], rolling: Rolling
) -> Crossing:
    """Like zones share this, so on a long route it is soon all known."""
    numbers: dict[Door, int] = {}
    arrivals = {
        breather: [numbers.setdefault(rested(door, breather), len(numbers)) for door in sorted(doors)]
        for breather in breathers
    }
    all_ways = [ways_out(door, ground, rolling) for door in numbers]
    doors_out = shared(frozenset().union(*all_ways))
    places = {door: place for place, door in enumerate(sorted(doors_out))}
    outcomes = [[(places[door], chance) for door, chance in ways.items()] for ways in all_ways]
    return Crossing(contests_left(ground, rolling.spend), arrivals, outcomes, doors_out)


@pausable_cache
def shared(doors: frozenset[Door]) -> frozenset[Door]:
    """These doors, or a few more, as one object for many sets.

    A cache finds the same object far sooner than an equal one. And routes that meet would each bring a slightly
    different set, and so each work out the next zone again.
    """
    if len(doors) > len(EVERY_DOOR) / 2 and not doors >= EVERY_DOOR:
        return shared(doors | EVERY_DOOR)
    return doors
