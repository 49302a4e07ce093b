"""The panel with the map of the zones."""

import htpy as h
from htpy import Node

from gmkit.ui.actions import open_dialog
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view

from ..routes import Routes
from .choices import Board
from .route_map import captions, route_map
from .zone_dialogs import read_zone


def zone_tracker(board: Board) -> Node:
    scenario, state = board.scenario, board.state
    zones = tuple((zone.id, zone.name) for zone in scenario.zones)
    return zone_track(
        scenario.routes, zones, state.zone, tuple(state.visits), numbered=not scenario.has_exits
    )


@cached_view
def zone_track(
    routes: Routes, zones: tuple[tuple[str, str], ...], here: str, visited: tuple[str, ...], *, numbered: bool
) -> Node:
    under = captions(routes, [name for _, name in zones])

    def stop(place: int) -> Node:
        id, label = zones[place]
        is_here = id == here
        if id in visited and not is_here:
            label = f"✓ {label}"
        elif numbered:
            label = f"{place + 1} · {label}"
        return h.div(data_id=f"{id} {is_here}", data_in_view=is_here and "center")[
            button(label, open_dialog(read_zone, id=id), on=is_here, under=under[place])
        ]

    return h.nav(".track", aria_label="Zones")[route_map(routes.exits, stop)]
