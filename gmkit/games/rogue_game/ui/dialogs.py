"""The dialogs for a move that has several ways to be played."""

import htpy as h
from htpy import Node

from gmkit.ui.actions import do
from gmkit.ui.controls import button, dialog, move_button
from gmkit.ui.draw import row
from gmkit.ui.game_ui import Dialog

from .. import rules
from ..moves.contests import ambush, give_back, set_dc
from ..moves.party import factor
from ..moves.zones import end_run
from ..scenario import FACTORS, Factor, Scenario
from ..state import State
from .choices import BODIES, Board


def roll_dc(board: Board) -> Node:
    size = board.state.light.die
    return dialog(
        "Roll a DC",
        h.p[
            f"A d{size}, {(size + 1) / 2:g} on average, sets the DC of a check or a save. No Shadow Die is spent."
        ],
        h.div(".choices")[
            move_button(board, "Spend a Light Die", do(set_dc), key="d", classes="big"),
            move_button(
                board, "Free die", do(set_dc, free=True), under="for a shaky plan", key="f", classes="big"
            ),
        ],
    )


def plan_ambush(board: Board) -> Node:
    bodies, cost = board.choices[BODIES], f"a Light Die: d{board.state.light.die} off max HP"
    works = do(ambush, bodies=bodies).then(BODIES.reset())
    hurts = do(ambush, damage=True, bodies=bodies).then(BODIES.reset())
    return dialog(
        "Ambush",
        h.p["It just works, unless you contest it first."],
        h.div(".choices")[
            move_button(board, "It works", works, key="a", classes="big"),
            move_button(board, "It works, at a cost", hurts, under=cost, key="c", classes="big"),
        ],
        row(
            button("It leaves bodies to hide", BODIES.set(not bodies), on=bodies, key="b"),
            move_button(board, "Give back lost hit points", do(give_back)),
        ),
    )


def change_factor(board: Board, *, name: Factor) -> Node:
    size, comes = board.state.shadow.die, name not in board.state.factors
    new_size = rules.step_die(size, -1 if comes else +1)
    label = f"Drop to d{new_size}" if comes else f"Rise to d{new_size}"
    step = move_button(board, label, do(factor, name=name), classes="big primary", key="s")
    keep = move_button(board, f"Keep d{size}", do(factor, name=name, step=False), classes="big", key="k")
    return dialog(
        f"{FACTORS[name]} {'now counts' if comes else 'no longer counts'}",
        h.div(".choices")[step if new_size != size else None, keep],
    )


def choose_ending(board: Board) -> Node:
    endings = {
        "The complex is alerted": do(end_run, why="alerted"),
        "The party is dead": do(end_run, why="dead"),
        "The party is captured": do(end_run, why="captured"),
        "The party is incapacitated": do(end_run, why="incapacitated"),
    }
    return dialog(
        "End the run",
        h.div(".choices.endings")[[move_button(board, label, end) for label, end in endings.items()]],
    )


DIALOGS: tuple[Dialog[Scenario, State], ...] = (roll_dc, plan_ambush, change_factor, choose_ending)
