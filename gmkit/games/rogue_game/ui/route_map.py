"""The map of the routes, for the board, Prepare, paper and the players' screen.

It is a grid whose tracks are, by turns, zones and the lines between them. So the browser fits it to the names.
"""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from ..routes import Exits, Routes, reached_from
from ..scenario import Scenario
from .map_layout import Spot, lay_out

SHORT_NAME = 24  # letters


def route_map(
    exits: Exits, draw_zone: Callable[[int], Node], *, downward: bool = False, steps: range | None = None
) -> Node:
    """It runs from left to right, or else downward. With `steps`, only that part of it is drawn."""
    layout = lay_out(exits)
    steps = steps or range(max(layout.steps) + 1)
    spots = [spot for spot in layout.lanes if spot.step in steps]
    lanes = max(layout.lanes[spot] for spot in spots) + 1

    def area(track: int, lane: str) -> str:
        return f"grid-area:{track}/{lane}" if downward else f"grid-area:{lane}/{track}"

    def track_of(step: int) -> int:
        return 2 * (step - steps.start) + 1

    def cell(spot: Spot) -> Node:
        place = area(track_of(spot.step), str(layout.lanes[spot] + 1))
        if layout.steps[spot.zone] != spot.step:
            return h.div(".passing", style=place)
        return h.div(".place", style=place)[draw_zone(spot.zone)]

    def lines_to(step: int) -> Node:
        pairs = [
            (layout.lanes[before], layout.lanes[spot])
            for spot in spots
            if spot.step == step
            for before in layout.links[spot]
        ]
        track = track_of(step) - 1
        place = f"grid-area:{track}/1/auto/-1" if downward else f"grid-area:1/{track}/-1"
        return h.div(".links", style=place)[lines(pairs, lanes, downward=downward)]

    return h.div(
        class_=["route-map", "downward" if downward else "across", lanes > 1 and "branching"],
        style=f"--lanes:{lanes}",
    )[[cell(spot) for spot in spots], [lines_to(step) for step in steps[1:]]]


def lines(pairs: Sequence[tuple[int, int]], lanes: int, *, downward: bool) -> Node:
    """A curve from each lane to its pair. The drawing is stretched to its place."""

    def point(along: float, lane: int) -> str:
        return f"{lane + 0.5} {along}" if downward else f"{along} {lane + 0.5}"

    path = "".join(f"M{point(0, a)}C{point(0.6, a)} {point(0.4, b)} {point(1, b)}" for a, b in pairs)
    box = f"0 0 {lanes} 1" if downward else f"0 0 1 {lanes}"
    return h.svg(viewBox=box, preserveAspectRatio="none", aria_hidden="true")[h.path(d=path)]


def names_of(scenario: Scenario) -> tuple[str, ...]:
    return tuple(zone.name for zone in scenario.zones)


def way_back(names: Sequence[str]) -> str:
    listed = ", ".join(names)
    return f"↩ {listed}" if len(listed) <= SHORT_NAME else "↩ leads back"


def captions(routes: Routes, names: Sequence[str]) -> list[str]:
    """What the lines cannot say of each zone. A straight line of zones needs none."""
    reached, ways_back = reached_from(0, routes.exits), lay_out(routes.exits).ways_back
    is_straight = all(to == zone + 1 for zone, exits in enumerate(routes.exits) for to in exits)
    is_plain = is_straight and len(routes.finals) == 1

    def caption(zone: int) -> str:
        words = [way_back([names[to] for to in ways_back[zone]])] if ways_back[zone] else []
        if zone in routes.finals and not is_plain:
            words.append("⚑ leaving wins")
        if zone not in reached:
            words.append("⚠ no way here")
        return " · ".join(words)

    return [caption(zone) for zone in range(len(names))]


def labelled_map(routes: Routes, names: Sequence[str], figures: Sequence[str]) -> Node:
    """For a narrow page, with a figure beside each zone's name."""
    under = captions(routes, names)

    def draw_zone(zone: int) -> Node:
        return h.span(".zone")[
            h.b[names[zone]], " ", h.span[figures[zone]], under[zone] and h.small[under[zone]]
        ]

    return route_map(routes.exits, draw_zone, downward=True)
