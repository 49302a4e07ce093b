"""The panels at the top of the board: the two pools and the moves."""

import htpy as h
from htpy import Node

from gmkit.engine.odds import chances
from gmkit.engine.words import percent
from gmkit.ui.actions import do, open_dialog
from gmkit.ui.controls import button, move_button
from gmkit.ui.draw import badge, cached_view, chance_figure, dice_pool
from gmkit.ui.meters import meter_button, set_meter
from gmkit.ui.rulebook import rules_button

from .. import odds, rules
from ..moves.contests import skulduggery
from ..rules import LADDER, Light, Shadow
from ..state import current_zone, enter_zone
from . import dialogs
from .assumptions import assumed_spend, board_stepper
from .choices import HELP, Board
from .contests import contest_action
from .fights import fight_button
from .ladder import ladder
from .zone_dialogs import leave_zone

MOST_DICE_DRAWN = 11  # two rows of six, with a place left for “+4”


def dice_pools(board: Board) -> Node:
    scenario, state = board.scenario, board.state
    stock = scenario.stock(current_zone(scenario, state))
    party_first = rules.party_first(state.shadow, state.light)
    return h.div(".pools")[
        pool_box("Shadow", "violet", state.shadow, scenario.party.pool, goes_first=party_first),
        outlook(board),
        pool_box("Light", "gold", state.light, stock, goes_first=not party_first),
    ]


@cached_view
def pool_box(name: str, color: str, held: Shadow | Light, full: int, *, goes_first: bool) -> Node:
    side = name.lower()
    out_of = f"of {full}" if held.dice <= full else f"{held.dice - full} extra"
    return h.section(class_=["panel pool-of", side])[
        h.header[h.h2[f"{name} Dice ", goes_first and badge("goes first")], ladder(held.die, color)],
        h.div(".held")[
            meter_button(out_of, held.dice, f"{side}_dice"),
            meter_button("size", f"d{held.die}", f"{side}_die", "size"),
            dice_pool(held.dice, full, held.die, color, most=MOST_DICE_DRAWN),
        ],
    ]


def outlook(board: Board) -> Node:
    scenario, state = board.scenario, board.state
    if state.status != "playing":
        return h.section(class_=["panel outlook over", "good" if state.status == "won" else "bad"])[
            h.b[f"The run is {state.status}"], state.status == "lost" and fight_button("primary")
        ]
    spend, help = assumed_spend(board), board.choices[HELP]
    win = board.deferred.result_or_defer(lambda: odds.win_chance(scenario, state, spend, help=help))
    return h.section(".panel.outlook")[chance_figure(win, "to get through, from here"), board_stepper(board)]


def moves(board: Board) -> Node:
    state, house, help = board.state, board.scenario.house_rules, board.choices[HELP]
    roll = rules.contest(state.light.die, state.shadow.die, house.ties, help=help)
    loses = percent(chances(roll).get("lost", 0))
    _, can_go_on = rules.spend_shadow(state.shadow.dice, house.last_die)
    if not can_go_on:
        risk, free_risk = "no dice to spare: ends the run", "ends the run"
    elif state.shadow.die == LADDER[-1]:
        risk = free_risk = f"{loses} ends the run"
    else:
        risk, free_risk = f"{loses} to lose a size", f"{loses} to lose"
    return h.div(".moves")[
        move_button(
            board, "Contest", contest_action(board, free=False), under=risk, key="c", classes="big primary"
        ),
        button(
            "Help",
            HELP.set(not help),
            under="on: 2 rolls" if help else "off: 1 roll",
            key="h",
            on=help,
            classes="big",
        ),
        move_button(
            board, "Free die", contest_action(board, free=True), under=free_risk, key="f", classes="big"
        ),
        button("DC only", open_dialog(dialogs.roll_dc), key="d", classes="big"),
        move_button(board, "Just works", do(skulduggery), key="j", classes="big"),
        button("Ambush", open_dialog(dialogs.plan_ambush), key="a", classes="big"),
        leave_button(board),
        rules_button("Play"),
    ]


def leave_button(board: Board) -> Node:
    scenario, state = board.scenario, board.state
    if state.status != "playing":
        # No button that ends the run is in this place, and a second press here only opens a dialog.
        return button("Reopen it", set_meter("status", "playing"), classes="big")
    leave, here = open_dialog(leave_zone), current_zone(scenario, state)
    if scenario.is_final(here):
        return button("Finish", leave, key="l", classes="big")
    exits = scenario.exits_of(here)
    under = f"{len(exits)} ways"
    if len(exits) == 1:
        under = f"next Light d{enter_zone(scenario, state, exits[0]).light.die}"
    return button("Leave zone", leave, key="l", classes="big", under=under)
