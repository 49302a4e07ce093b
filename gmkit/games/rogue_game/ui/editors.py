"""The dialogs that add, change or remove a part of the scenario in play."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from gmkit.engine.model import find_by_id, toggle
from gmkit.engine.move import Move
from gmkit.engine.words import truncate
from gmkit.scenario.tables import as_lines
from gmkit.ui.actions import Action, do, do_with_fields, open_dialog
from gmkit.ui.controls import button, dialog, move_button
from gmkit.ui.draw import quiet_text, row
from gmkit.ui.forms import checkbox, form, select, text_area, text_field
from gmkit.ui.game_ui import Dialog

from ..moves import goals, guards_and_obstacles, zones
from ..scenario import Scenario, StatBlock, Zone
from ..state import State, current_zone
from .choices import Board
from .party_editor import edit_party


def add_form(move: Move, *more_fields: Node) -> Node:
    return form(do_with_fields(move), text_field("Name", "name", autofocus=True), more_fields, submit="Add")


def remove_button(board: Board, what: str, action: Action) -> Node:
    return row(move_button(board, f"Remove this {what}", action, classes="danger"))


def change_list(title: str, labels_and_actions: Iterable[tuple[str, Action]]) -> Node:
    buttons = [
        button(f"✎ {truncate(label, 60)}", action, name=f"Change {label}")
        for label, action in labels_and_actions
    ]
    return [h.h2[title], row(buttons)] if buttons else None


def edit_guards(board: Board) -> Node:
    add_guard, blocks = guards_and_obstacles.add_guard, board.scenario.guards
    guards = current_zone(board.scenario, board.state).guards
    kinds = [button(f"+ {block.name}", do(add_guard, name=block.name)) for block in blocks]
    return dialog(
        "Guards",
        change_list(
            "Change or remove", ((each.label, open_dialog(edit_guard, id=each.id)) for each in guards)
        ),
        h.h2["Add a guard"],
        add_form(add_guard, text_field("Patrols", "patrols", number=True)),
        row(kinds) if kinds else None,
    )


def edit_guard(board: Board, *, id: str) -> Node:
    zone = current_zone(board.scenario, board.state)
    guard = find_by_id(zone.guards, id)
    if not guard:
        return None
    number = zone.guards.index(guard) + 1
    rewrite = "Change its stat block" if guard.kind else "Write it a stat block"
    kinds = {"": "None"} | {block.name: block.name for block in board.scenario.guards}
    return dialog(
        "Change a guard",
        form(
            do_with_fields(guards_and_obstacles.change_guard, guard=number),
            text_field("Name", "name", guard.name, placeholder=guard.kind, autofocus=True),
            select("Stat block", "kind", kinds, guard.kind),
            text_field("Patrols", "patrols", guard.patrols, number=True),
            text_area("Note", "note", guard.note),
            submit="Save",
            keep_as=f"guard {guard.id} of {zone.id}",
        ),
        row(button(rewrite, open_dialog(edit_stat_block, id=id))),
        remove_button(board, "guard", do(guards_and_obstacles.remove_guard, guard=number)),
    )


def edit_stat_block(board: Board, *, id: str) -> Node:
    """That of the guard with this id."""
    zone = current_zone(board.scenario, board.state)
    guard = find_by_id(zone.guards, id)
    if not guard:
        return None
    block = board.scenario.stat_block(guard.kind) or StatBlock(name=truncate(guard.label, 300))
    reaction = block.reaction.get("1-6") or as_lines(block.reaction)
    return dialog(
        "Stat block",
        form(
            do_with_fields(guards_and_obstacles.change_stat_block, guard=zone.guards.index(guard) + 1),
            text_field("Name", "name", block.name),
            text_field("In a patrol", "number", block.number, number=True),
            text_area("One reaction, or a line such as “1-2: Runs” for each", "reaction", reaction),
            text_field("Hit points", "hp", block.hp),
            text_field("Armor class", "ac", block.ac, number=True),
            text_area("Movement", "movement", block.movement),
            text_area("Special", "special", block.special),
            submit="Save",
            keep_as=f"stat block {block.name}",
        ),
        quiet_text("Every guard with this stat block changes with it, in every zone."),
    )


def edit_obstacles(board: Board) -> Node:
    obstacles = current_zone(board.scenario, board.state).obstacles
    return dialog(
        "Obstacles",
        change_list(
            "Change or remove", ((each.name, open_dialog(edit_obstacle, id=each.id)) for each in obstacles)
        ),
        h.h2["Add an obstacle"],
        add_form(guards_and_obstacles.add_obstacle, text_area("Note, which is never shown", "note")),
    )


def edit_obstacle(board: Board, *, id: str) -> Node:
    zone = current_zone(board.scenario, board.state)
    obstacle = find_by_id(zone.obstacles, id)
    if not obstacle:
        return None
    number = zone.obstacles.index(obstacle) + 1
    return dialog(
        "Change an obstacle",
        form(
            do_with_fields(guards_and_obstacles.change_obstacle, obstacle=number),
            text_area("Name", "name", obstacle.name, autofocus=True),
            text_area("Note, which is never shown", "note", obstacle.note),
            submit="Save",
            keep_as=f"obstacle {obstacle.id} of {zone.id}",
        ),
        remove_button(board, "obstacle", do(guards_and_obstacles.remove_obstacle, obstacle=number)),
    )


def new_zone(board: Board) -> Node:
    stock = text_field("Light Dice", "light_dice", number=True, placeholder=board.scenario.light_dice)
    return dialog(
        f"Add a zone after {current_zone(board.scenario, board.state).name}",
        add_form(zones.add_zone, stock, checkbox("Put it last", "last")),
    )


def edit_zone(board: Board, *, id: str) -> Node:
    scenario = board.scenario
    zone = find_by_id(scenario.zones, id)
    if not zone:
        return None
    return dialog(
        "Change a zone",
        form(
            do_with_fields(zones.change_zone, zone=zone.name),
            text_field("Name", "name", zone.name),
            text_field(
                "Light Dice", "light_dice", zone.light_dice, number=True, placeholder=scenario.light_dice
            ),
            text_area("Read aloud", "read_aloud", zone.read_aloud),
            text_area("Notes", "notes", zone.notes),
            submit="Save",
        ),
        h.h2["It leads to"],
        exit_toggles(scenario, zone),
        remove_button(board, "zone", do(zones.remove_zone, zone=zone.name)),
    )


def exit_toggles(scenario: Scenario, zone: Zone) -> Node:
    """Each press is a move, and the dialog stays open."""
    exits, is_final = tuple(each.name for each in scenario.exits_of(zone)), scenario.is_final(zone)
    stay_open = open_dialog(edit_zone, id=zone.id)

    def change(label: str, exits: tuple[str, ...], *, final: bool, on: bool) -> Node:
        action = do(zones.set_exits, zone=zone.name, exits=exits, final=final).then(stay_open)
        return button(label, action, on=on, classes="small", name=f"Leads to {label}")

    others = [
        change(other.name, toggle(exits, other.name), final=zone.final, on=other.name in exits)
        for other in scenario.zones
        if other is not zone
    ]
    return row(others, change("⚑ A win", zone.exits, final=not is_final, on=is_final))


def edit_goals(board: Board) -> Node:
    scenario = board.scenario
    return dialog(
        "Goals",
        form(do_with_fields(goals.change_goal), text_area("The goal", "goal", scenario.goal), submit="Save"),
        change_list(
            "Change or remove a side goal",
            ((name, open_dialog(edit_side_goal, name=name)) for name in scenario.side_goals),
        ),
        h.h2["Add a side goal"],
        add_form(goals.add_side_goal),
    )


def edit_side_goal(board: Board, *, name: str) -> Node:
    if name not in board.scenario.side_goals:
        return None
    box = text_field("Name", "name", name, autofocus=True)
    return dialog(
        "Change a side goal",
        form(do_with_fields(goals.change_side_goal, old=name), box, submit="Save"),
        remove_button(board, "side goal", do(goals.remove_side_goal, name=name)),
    )


EDITORS: tuple[Dialog[Scenario, State], ...] = (
    edit_guards,
    edit_guard,
    edit_stat_block,
    edit_obstacles,
    edit_obstacle,
    new_zone,
    edit_zone,
    edit_goals,
    edit_side_goal,
    edit_party,
)
