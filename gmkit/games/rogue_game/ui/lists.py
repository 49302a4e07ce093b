"""The panels at the bottom of the board: this zone's guards, its obstacles, and the party."""

import htpy as h
from htpy import Node

from gmkit.engine.words import pluralize
from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view, quiet_text, row, titled_box
from gmkit.ui.meters import meter_button
from gmkit.ui.rulebook import rules_button

from ..moves.guards_and_goals import react, reveal, side_goal, tick
from ..moves.party import factor, next_round, turn
from ..scenario import FACTORS, Factor, Guard, Party, StatBlock, Zone
from ..state import current_zone
from . import dialogs
from .choices import Board


def reveal_button(action: Action, name: str, *, shown: bool) -> Node:
    label = "Shown" if shown else "Hidden"
    return button(label, action, on=shown, classes="small eye", name=f"{label}: {name}")


def guards(board: Board) -> Node:
    zone = current_zone(board.scenario, board.state)
    return guard_list(zone, board.scenario.guards, board.state.here.guards_shown)


@cached_view
def guard_list(zone: Zone, blocks: tuple[StatBlock, ...], shown: tuple[str, ...]) -> Node:
    block_named = {block.name: block for block in blocks}
    cards = [
        guard_card(number, guard, block_named.get(guard.kind), shown=guard.id in shown)
        for number, guard in enumerate(zone.guards, 1)
    ]
    add = button("+ Add", open_dialog(dialogs.new_guard), classes="ghost small", name="Add a guard")
    return titled_box(
        "Guards", cards or quiet_text("Nobody guards this zone."), tools=[add, rules_button("Guards")]
    )


@cached_view
def guard_card(number: int, guard: Guard, block: StatBlock | None, *, shown: bool) -> Node:
    size = pluralize(guard.patrols, "patrol")
    if block:
        size += f" of {block.number}"
    key = str(number) if number < 10 else ""
    react_button = button(
        "React", do(react, guard=number), classes="small", name=f"React: {guard.label}", key=key
    )
    return h.article(".guard")[
        h.header[
            h.h3[guard.label, h.small[f" {size}"] if block or guard.patrols > 1 else None],
            react_button if block and block.reaction else None,
            reveal_button(do(reveal, guard=number), guard.label, shown=shown),
        ],
        guard.note and h.p[guard.note],
        block and stat_lines(block),
    ]


def stat_lines(block: StatBlock) -> Node:
    reactions = [("Reacts" if faces == "1-6" else faces, text) for faces, text in block.reaction.items()]
    lines = [*reactions, ("Moves", block.movement), ("Special", block.special)]
    return h.dl[[[h.dt[label], h.dd[text]] for label, text in lines if text]]


def obstacles(board: Board) -> Node:
    here = board.state.here
    return obstacle_list(
        current_zone(board.scenario, board.state), here.obstacles_passed, here.obstacles_shown
    )


@cached_view
def obstacle_list(zone: Zone, passed: tuple[str, ...], shown: tuple[str, ...]) -> Node:
    items = [
        h.div(".item")[
            button(obstacle.name, do(tick, obstacle=number), on=obstacle.id in passed, classes="tick"),
            reveal_button(do(reveal, obstacle=number), obstacle.name, shown=obstacle.id in shown),
        ]
        for number, obstacle in enumerate(zone.obstacles, 1)
    ]
    return titled_box(
        "Obstacles",
        items or quiet_text("Nothing is in the way."),
        zone.notes and h.p(".notes")[zone.notes],
        tools=button(
            "+ Add", open_dialog(dialogs.new_obstacle), classes="ghost small", name="Add an obstacle"
        ),
    )


def party(board: Board) -> Node:
    scenario, state = board.scenario, board.state
    change = button("Change", open_dialog(dialogs.edit_party), classes="ghost small", name="Change the party")
    return titled_box(
        "Party",
        clock(state.round, state.minutes, state.max_hp_lost),
        turn_buttons(scenario.party, state.acted),
        factor_buttons(state.factors, under_way=state.under_way),
        goals(scenario.goal, scenario.side_goals, state.goals_met),
        scenario.notes and h.p(".notes")[scenario.notes],
        tools=[change, rules_button("Set-up")],
        classes="party",
    )


@cached_view
def clock(round: int, minutes: int, max_hp_lost: int) -> Node:
    return h.div(".clock")[
        meter_button("round", round, "round"),
        meter_button("minutes", minutes, "minutes"),
        meter_button("max HP lost", max_hp_lost, "max_hp_lost", "bad" if max_hp_lost else ""),
        button("Next round", do(next_round), classes="small", key="r"),
    ]


@cached_view
def turn_buttons(party: Party, acted: tuple[str, ...]) -> Node:
    waiting = [pc for pc in party.members if pc.id not in acted]
    buttons = []
    for pc in party.members:
        action = do(turn, who=pc.name)
        if pc.id in acted:
            buttons.append(
                button(f"✓ {pc.name}", action, classes="small pc done", name=f"{pc.name} has acted")
            )
            continue
        is_next = party.order == "marching" and pc is waiting[0]
        label, key = (f"▸ {pc.name}", "t") if is_next else (pc.name, "")
        buttons.append(button(label, action, classes="small pc", key=key, name=f"{pc.name} takes a turn"))
    return row(buttons)


@cached_view
def factor_buttons(present: tuple[Factor, ...], *, under_way: bool) -> Node:
    def action(name: Factor) -> Action:
        return open_dialog(dialogs.change_factor, name=name) if under_way else do(factor, name=name)

    buttons = [
        button(label, action(name), on=name in present, classes="small") for name, label in FACTORS.items()
    ]
    return h.div(".factors", role="group", aria_label="Factors that lower the Shadow Dice")[buttons]


@cached_view
def goals(goal: str, side_goals: tuple[str, ...], met: tuple[str, ...]) -> Node:
    return [
        goal and h.p(".notes")[goal],
        [button(name, do(side_goal, name=name), on=name in met, classes="tick") for name in side_goals],
        row(
            button("+ Side goal", open_dialog(dialogs.new_side_goal), classes="ghost small"),
            button("End the run", open_dialog(dialogs.choose_ending), classes="ghost small danger"),
        ),
    ]
