"""The panels for what is in this zone: its guards and its obstacles."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.engine.move import Move, move_name
from gmkit.engine.words import pluralize
from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view, markup, quiet_text, titled_box
from gmkit.ui.prose import prose

from ..moves.contests import ambush
from ..moves.guards_and_obstacles import add_guard, add_obstacle, react, reveal, tick
from ..scenario import Guard, Obstacle, StatBlock, Zone
from ..state import current_zone
from . import editors
from .choices import Board
from .contests import faces_button
from .fights import aftermath_card, fight_button, figures


def just_played(board: Board, *moves: Move) -> bool:
    return board.last.move in map(move_name, moves)


def reveal_button(action: Action, name: str, *, shown: bool) -> Node:
    label = "Shown" if shown else "Hidden"
    return button(label, action, on=shown, classes="small eye", name=f"{label}: {name}")


def edit_button(action: Action, what: str) -> Node:
    return button("Add or change", action, classes="ghost small", name=f"Add or change {what}")


def guards(board: Board) -> Node:
    zone, shown = current_zone(board.scenario, board.state), board.state.here.guards_shown
    aftermath, last_is_new = markup(aftermath_card(board)), just_played(board, add_guard)
    return guard_list(zone, board.scenario.guards, shown, aftermath, last_is_new=last_is_new)


@cached_view
def guard_list(
    zone: Zone, blocks: tuple[StatBlock, ...], shown: tuple[str, ...], aftermath: Markup, *, last_is_new: bool
) -> Node:
    block_named = {block.name: block for block in blocks}
    cards = [
        guard_card(
            number,
            guard,
            block_named.get(guard.kind),
            shown=guard.id in shown,
            is_new=last_is_new and guard is zone.guards[-1],
        )
        for number, guard in enumerate(zone.guards, 1)
    ]
    add = edit_button(open_dialog(editors.edit_guards), "guards")
    nobody = quiet_text("Nobody guards this zone.")
    return titled_box("Guards", aftermath, cards or nobody, tools=[fight_button("small"), add])


@cached_view
def guard_card(number: int, guard: Guard, block: StatBlock | None, *, shown: bool, is_new: bool) -> Node:
    size = pluralize(guard.patrols, "patrol")
    if block:
        size += f" of {block.number}"
    key = str(number) if number < 10 else ""
    react_button = button(
        "React", do(react, guard=number), classes="small", name=f"React: {guard.label}", key=key
    )
    return h.article(".guard", data_in_view=is_new)[
        h.header[
            h.h3[guard.label, [" ", h.small[size]] if block or guard.patrols > 1 else None],
            react_button if block and block.reaction else None,
            reveal_button(do(reveal, guard=number), guard.label, shown=shown),
        ],
        prose(guard.note),
        block and stat_lines(block),
    ]


def stat_lines(block: StatBlock) -> Node:
    reactions = [("Reacts" if faces == "1-6" else faces, text) for faces, text in block.reaction.items()]
    lines = [
        *reactions,
        ("Fights", figures(block.hp, block.ac)),
        ("Moves", block.movement),
        ("Special", block.special),
    ]
    return h.dl[[[h.dt[label], h.dd[text]] for label, text in lines if text]]


def obstacles(board: Board) -> Node:
    zone, here = current_zone(board.scenario, board.state), board.state.here
    last_is_new = just_played(board, add_obstacle, ambush)
    items = [
        obstacle_item(
            number,
            obstacle,
            passed=obstacle.id in here.obstacles_passed,
            shown=obstacle.id in here.obstacles_shown,
            is_new=last_is_new and obstacle is zone.obstacles[-1],
        )
        for number, obstacle in enumerate(zone.obstacles, 1)
    ]
    return titled_box(
        "Obstacles",
        items or quiet_text("Nothing is in the way."),
        faces_button(board),
        prose(zone.notes),
        tools=edit_button(open_dialog(editors.edit_obstacles), "obstacles"),
    )


@cached_view
def obstacle_item(number: int, obstacle: Obstacle, *, passed: bool, shown: bool, is_new: bool) -> Node:
    return h.div(".item", data_in_view=is_new)[
        button(obstacle.name, do(tick, obstacle=number), on=passed, classes="tick"),
        reveal_button(do(reveal, obstacle=number), obstacle.name, shown=shown),
        prose(obstacle.note),
    ]
