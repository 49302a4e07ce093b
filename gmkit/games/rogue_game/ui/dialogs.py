"""The dialogs for a move that has several ways to be played."""

import htpy as h
from htpy import Node

from gmkit.engine.model import find_by_id
from gmkit.ui.actions import Action, do
from gmkit.ui.controls import button, dialog, move_button
from gmkit.ui.draw import die, percent_or_dots, row
from gmkit.ui.game_ui import Dialog

from .. import odds, rules
from ..moves.contests import ambush, give_back, set_dc
from ..moves.party import factor
from ..moves.zones import end_run, explain_next_light, is_behind, next_zone
from ..rules import Breather
from ..scenario import FACTORS, Factor, Scenario, Zone
from ..state import State, current_zone, light_on_leaving
from .assumptions import assumed_spend, spend_stepper
from .choices import BODIES, HELP, INTERRUPTED, SPEND, Board


def leave_zone(board: Board, *, to: str = "") -> Node:
    """For the zone with that id, or else for the next."""
    scenario, state = board.scenario, board.state
    zone = find_by_id(scenario.zones, to) or scenario.zone_after(current_zone(scenario, state))
    if zone and zone.id not in state.visits:
        return choose_breather(board, zone)

    def go(label: str, action: Action) -> Node:
        return move_button(board, label, action.then(INTERRUPTED.reset()), classes="big primary", key="l")

    if not zone:
        return dialog(
            "The last zone", h.p["Leaving it wins the run."], go("The party gets through", do(next_zone))
        )
    light, way = state.visits[zone.id].light, "back" if is_behind(scenario, state, zone) else "on"
    return dialog(
        f"{way.capitalize()} to {zone.name}",
        h.p[f"Its stock resumes at {light.dice} × d{light.die}, and there is no second breather."],
        go(f"Go {way}", do(next_zone, to=zone.name)),
    )


def choose_breather(board: Board, zone: Zone) -> Node:
    scenario, state = board.scenario, board.state
    interrupted, spend, help = board.choices[INTERRUPTED], assumed_spend(board), board.choices[HELP]
    light = light_on_leaving(state)
    size = rules.next_light_die(light)

    def option(breather: Breather, label: str, key: str) -> Node:
        gained: Breather = "none" if interrupted else breather
        win = board.deferred.result_or_defer(
            lambda: odds.win_chance_by_way_of(scenario, state, zone, gained, spend, help=help)
        )
        action = do(next_zone, breather=breather, interrupted=interrupted, to=zone.name).then(
            INTERRUPTED.reset()
        )
        return move_button(
            board, label, action, under=f"{percent_or_dots(win)} to get through", key=key, classes="big"
        )

    return dialog(
        f"On to {zone.name}",
        h.div(".next-light")[
            die(size, size, "gold"),
            h.p[h.b[f"Light there is d{size}"], f": {explain_next_light(light)}."],
        ],
        h.h2["A ten-minute breather?"],
        h.div(".choices")[
            option(
                "refill",
                f"Refill to {rules.after_breather(state.shadow, 'refill', scenario.party.pool).dice}",
                "r",
            ),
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
            spend_stepper(SPEND, spend, odds.largest_stock(scenario), help=help),
        ),
    )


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


DIALOGS: tuple[Dialog[Scenario, State], ...] = (
    leave_zone,
    roll_dc,
    plan_ambush,
    change_factor,
    choose_ending,
)
