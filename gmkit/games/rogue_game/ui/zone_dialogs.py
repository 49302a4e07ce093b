"""The dialogs for reading a zone, and for leaving one."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from gmkit.engine.model import find_by_id
from gmkit.engine.picture import picture_key
from gmkit.engine.words import pluralize
from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.controls import button, dialog, move_button
from gmkit.ui.draw import die, percent_or_dots, row
from gmkit.ui.handouts import picture_view

from .. import odds, rules
from ..best_way import BREATHERS
from ..moves.zones import describe_exits, explain_next_light, is_behind, next_zone, show_way
from ..rules import Breather
from ..scenario import Zone
from ..state import current_zone, light_on_leaving
from . import editors
from .assumptions import assumed_spend, board_stepper
from .choices import HELP, INTERRUPTED, Board
from .lists import reveal_button
from .zone_text import zone_text


def read_zone(board: Board, *, id: str) -> Node:
    scenario, state = board.scenario, board.state
    zone = find_by_id(scenario.zones, id)
    if not zone:
        return None
    stock = pluralize(scenario.stock(zone), "Light Die", "Light Dice")
    if visit := state.visits.get(id):
        stock = f"{visit.light.dice} of {stock} left, at d{visit.light.die}"
    picture = picture_key(zone.image)
    if id == state.zone:
        go = button("Leave…", open_dialog(leave_zone), key="l")
    else:
        go = button("Go there…", open_dialog(leave_zone, to=id), key="l")
    ways = [
        h.div(".way")[
            h.span[f"The way to {way.name}"], way_toggle(board, zone, way, open_dialog(read_zone, id=id))
        ]
        for way in scenario.exits_of(zone)
        if visit
    ]
    return dialog(
        zone.name,
        row(
            go,
            button("Change", open_dialog(editors.edit_zone, id=id), name=f"Change {zone.name}"),
            button("+ Zone", open_dialog(editors.new_zone), name="Add a zone"),
        ),
        h.p[f"{stock}. It leads {describe_exits(scenario, zone)}."],
        h.div(".ways", role="group", aria_label="Ways on the players' map")[ways] if ways else None,
        h.div(".zone-text")[zone_text(zone), picture_view(picture, zone.name) if picture else None],
    )


def way_toggle(board: Board, zone: Zone, way: Zone, stay_open: Action) -> Node:
    show = do(show_way, to=way.name, zone=zone.name).then(stay_open)
    is_shown = way.id in board.state.visits[zone.id].ways_shown
    return reveal_button(show, f"the way to {way.name}", shown=is_shown)


def leave_zone(board: Board, *, to: str = "") -> Node:
    """For the zone with that id, or else for the first way on."""
    scenario, state = board.scenario, board.state
    here = current_zone(scenario, state)
    exits, is_final = scenario.exits_of(here), scenario.is_final(here)
    zone = find_by_id(scenario.zones, to)
    if not zone and not is_final:
        zone = min(exits, key=lambda way: is_behind(scenario, state, way))

    inside: Node
    if not zone:
        title = "The way out" if scenario.has_exits else "The last zone"
        inside = [
            h.p(".next-light")["Leaving it wins the run."],
            go_button(board, "The party gets through", do(next_zone)),
        ]
    elif zone.id in state.visits:
        way = "back" if is_behind(scenario, state, zone) else "on"
        title, inside = f"{way.capitalize()} to {zone.name}", go_again(board, zone, way)
    else:
        title, inside = f"On to {zone.name}", choose_breather(board, zone)
    has_choice = len(exits) + int(is_final) > 1 and (not zone or zone in exits)
    if not has_choice:
        return dialog(title, inside)
    return dialog(
        f"Leave {here.name}", pick_way(board, exits, zone), h.div(".by-this-way")[h.h3[title], inside]
    )


def chance_by(board: Board, zone: Zone, breathers: Sequence[Breather]) -> str:
    """With the best of these breathers."""
    scenario, state, spend, help = board.scenario, board.state, assumed_spend(board), board.choices[HELP]
    if board.choices[INTERRUPTED] or zone.id in state.visits:
        breathers = ["none"]
    win = board.deferred.result_or_defer(
        lambda: max(
            odds.win_chance_by_way_of(scenario, state, zone, each, spend, help=help) for each in breathers
        )
    )
    return f"{percent_or_dots(win)} to get through"


def pick_way(board: Board, exits: Sequence[Zone], picked: Zone | None) -> Node:
    here = current_zone(board.scenario, board.state)
    stay_open = open_dialog(leave_zone, to=picked.id if picked else "")

    def way(number: int, zone: Zone) -> Node:
        label = f"↩ {zone.name}" if is_behind(board.scenario, board.state, zone) else zone.name
        pick, key = open_dialog(leave_zone, to=zone.id), str(number) if number < 10 else ""
        return h.div(".way")[
            button(label, pick, under=chance_by(board, zone, BREATHERS), on=zone is picked, key=key),
            way_toggle(board, here, zone, stay_open),
        ]

    out = h.div(".way")[button("⚑ Out", open_dialog(leave_zone), under="wins the run", on=not picked)]
    return h.div(".ways", role="group", aria_label="Which way")[
        out if board.scenario.is_final(here) else None,
        [way(number, zone) for number, zone in enumerate(exits, 1)],
    ]


def go_button(board: Board, label: str, action: Action, under: str = "") -> Node:
    action = action.then(INTERRUPTED.reset())
    return move_button(board, label, action, under=under, classes="big primary", key="l")


def go_again(board: Board, zone: Zone, way: str) -> Node:
    light = board.state.visits[zone.id].light
    return [
        h.div(".next-light")[
            die(light.die, light.die, "gold"),
            h.p[f"Its stock resumes at {light.dice} × d{light.die}, and there is no second breather."],
        ],
        go_button(board, f"Go {way}", do(next_zone, to=zone.name), chance_by(board, zone, ["none"])),
    ]


def choose_breather(board: Board, zone: Zone) -> Node:
    state, interrupted = board.state, board.choices[INTERRUPTED]
    light = light_on_leaving(state)
    size = rules.next_light_die(light)
    refilled = rules.after_breather(state.shadow, "refill", board.scenario.party.pool)

    def option(breather: Breather, label: str, key: str) -> Node:
        go = do(next_zone, breather=breather, interrupted=interrupted, to=zone.name)
        chance = chance_by(board, zone, [breather])
        return move_button(board, label, go.then(INTERRUPTED.reset()), under=chance, key=key, classes="big")

    return [
        h.div(".next-light")[
            die(size, size, "gold"),
            h.p[h.b[f"Light there is d{size}"], f": {explain_next_light(light)}."],
        ],
        h.h2["A ten-minute breather?"],
        h.div(".choices")[
            option("refill", f"Refill to {refilled.dice}", "r"),
            option("boost", f"Boost to d{rules.step_die(state.shadow.die, +1)}", "b"),
            option("none", "Press on", "p"),
        ],
        row(
            button(
                "Interrupted: it gives nothing",
                INTERRUPTED.set(not interrupted),
                on=interrupted,
                key="i",
                classes="small",
            ),
            h.span(".grow"),
            board_stepper(board),
        ),
    ]
