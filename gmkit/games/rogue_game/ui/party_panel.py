"""The party's panel: the clock, whose turn it is, the factors and the goals."""

import htpy as h
from htpy import Node

from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view, row, titled_box
from gmkit.ui.meters import meter_button
from gmkit.ui.prose import prose

from ..moves.goals import add_side_goal, show_goal, side_goal
from ..moves.party import factor, next_round, turn
from ..scenario import FACTORS, Factor, Party
from . import dialogs, editors
from .choices import Board
from .lists import just_played, reveal_button
from .party_editor import edit_party

SHORT_NAME = 7  # letters, of which four fit in a row


def party(board: Board) -> Node:
    scenario, state = board.scenario, board.state
    change = button("Change", open_dialog(edit_party), classes="ghost small", name="Change the party")
    return titled_box(
        "Party",
        clock(state.round, state.minutes, state.max_hp_lost),
        turn_buttons(scenario.party, state.acted),
        factor_buttons(state.factors, under_way=state.under_way),
        goal_items(
            scenario.goal,
            scenario.side_goals,
            state.goals_met,
            shown=state.goal_shown,
            last_is_new=just_played(board, add_side_goal),
        ),
        row(
            button(
                "Goals", open_dialog(editors.edit_goals), classes="ghost small", name="Add or change goals"
            ),
            button("End the run", open_dialog(dialogs.choose_ending), classes="ghost small danger"),
        ),
        prose(scenario.notes),
        tools=change,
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
    has_long_names = any(len(pc.name) > SHORT_NAME for pc in party.members)
    return h.div(class_=["turns", has_long_names and "long-names"])[buttons]


@cached_view
def factor_buttons(present: tuple[Factor, ...], *, under_way: bool) -> Node:
    def action(name: Factor) -> Action:
        return open_dialog(dialogs.change_factor, name=name) if under_way else do(factor, name=name)

    buttons = [
        button(label, action(name), on=name in present, classes="small") for name, label in FACTORS.items()
    ]
    return h.div(".factors", role="group", aria_label="Factors that lower the Shadow Dice")[buttons]


@cached_view
def goal_items(
    goal: str, side_goals: tuple[str, ...], met: tuple[str, ...], *, shown: bool, last_is_new: bool
) -> Node:
    main = h.div(".item")[h.p(".notes")[goal], reveal_button(do(show_goal), "the goal", shown=shown)]
    sides = [
        h.div(".item", data_in_view=last_is_new and name == side_goals[-1])[
            button(name, do(side_goal, name=name), on=name in met, classes="tick")
        ]
        for name in side_goals
    ]
    return [main if goal else None, sides]
