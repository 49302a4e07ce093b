"""Where each zone goes on a map: so many steps from the start, and in one of the lanes that run side by side."""

from collections import defaultdict
from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from ..routes import Exits, Routes, last_first


class Spot(NamedTuple):
    """A zone, or else a stretch of a long way that passes this step to get to that zone."""

    step: int
    zone: int


class Layout(NamedTuple):
    steps: tuple[int, ...]  # of each zone
    lanes: dict[Spot, int]  # step by step
    links: dict[Spot, list[Spot]]  # to each spot, from those one step before it
    ways_back: Exits  # which are written, as lines for them would cross everything


def steps_from_start(onward: list[list[int]]) -> tuple[int, ...]:
    steps, order = [0] * len(onward), last_first(onward)
    for zone in reversed(order):
        for to in onward[zone]:
            steps[to] = max(steps[to], steps[zone] + 1)
    # A zone that nothing leads to goes beside what it leads to, where it cannot be taken for the start.
    led_to = {0}.union(*onward)
    for zone, exits in enumerate(onward):
        if zone not in led_to:
            steps[zone] = min(steps[to] for to in exits) - 1 if exits else max(steps)
    return tuple(steps)


@lru_cache(64)
def lay_out(exits: Exits) -> Layout:
    routes = Routes(exits, frozenset())
    ways_back = tuple(
        tuple(to for to in ways if routes.is_way_back(zone, to)) for zone, ways in enumerate(exits)
    )
    onward = [[to for to in ways if to not in back] for ways, back in zip(exits, ways_back, strict=True)]
    steps = steps_from_start(onward)
    links: dict[Spot, list[Spot]] = {Spot(step, zone): [] for zone, step in enumerate(steps)}
    for zone, ways in enumerate(onward):
        for to in ways:
            before = Spot(steps[zone], zone)
            for step in range(steps[zone] + 1, steps[to] + 1):
                spot = Spot(step, to)
                if before in links.setdefault(spot, []):  # it has joined another way to the same zone
                    break
                links[spot].append(before)
                before = spot
    return Layout(steps, pick_lanes(links), links, ways_back)


def pick_lanes(links: dict[Spot, list[Spot]]) -> dict[Spot, int]:
    """Each keeps to the lane that it comes from if that is free, so that lines are straight and seldom cross."""
    lanes: dict[Spot, int] = {}
    at_step = defaultdict(list)
    for spot in sorted(links):
        at_step[spot.step].append(spot)
    width = max(map(len, at_step.values()))
    for spots in at_step.values():
        came_by = {spot: [lanes[before] for before in links[spot]] or [width] for spot in spots}
        lane = -1
        for placed, spot in enumerate(sorted(spots, key=lambda spot: mean(came_by[spot]))):
            wanted = min(came_by[spot]) if links[spot] else 0
            lane = min(max(lane + 1, wanted), width - len(spots) + placed)
            lanes[spot] = lane
    return lanes
