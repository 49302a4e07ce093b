"""The dialogs that open over the board."""

import htpy as h
from htpy import Node

from gmkit.engine.model import by_id
from gmkit.engine.move import Move
from gmkit.engine.words import pluralize
from gmkit.ui.actions import do, do_with_fields, open_dialog
from gmkit.ui.controls import button, dialog, move_button
from gmkit.ui.draw import die, percent_or_dots, quiet_text, row
from gmkit.ui.forms import checkbox, form, select, text_field
from gmkit.ui.game_ui import Dialog

from .. import odds, rules
from ..moves.contests import ambush, give_back, set_dc
from ..moves.guards_and_goals import add_guard, add_obstacle, add_side_goal
from ..moves.party import add_pc, edit_pc, factor, remove_pc, set_party
from ..moves.zones import add_zone, end_run, explain_next_light, next_zone
from ..rules import Breather
from ..scenario import FACTORS, SYSTEM_NAMES, SYSTEMS, Factor, Member, Scenario, Zone
from ..state import State, current_zone
from .assumptions import assumed_spend, spend_stepper
from .choices import BODIES, HELP, INTERRUPTED, SPEND, Board


def leave_zone(board: Board, *, to: str = "") -> Node:
    """For the zone with that id, or else for the next."""
    scenario, state = board.scenario, board.state
    zone = by_id(scenario.zones, to) if to else scenario.zone_after(current_zone(scenario, state))
    if not zone:
        return dialog(
            "The last zone",
            h.p["Leaving it wins the run."],
            move_button(board, "The party gets through", do(next_zone), classes="big primary", key="l"),
        )
    if zone.id in state.visits:
        light = state.visits[zone.id].light
        return dialog(
            f"Back to {zone.name}",
            h.p[f"Its stock resumes at {light.dice} × d{light.die}, and there is no second breather."],
            move_button(board, "Go back", do(next_zone, to=zone.name), classes="big primary", key="l"),
        )
    return choose_breather(board, zone)


def choose_breather(board: Board, zone: Zone) -> Node:
    scenario, state = board.scenario, board.state
    interrupted, spend, help = board.choices[INTERRUPTED], assumed_spend(board), board.choices[HELP]
    size = rules.next_light_die(state.light)

    def option(breather: Breather, label: str, key: str) -> Node:
        gained: Breather = "none" if interrupted else breather
        win = board.deferred.result_or_defer(
            lambda: odds.win_chance_by_way_of(scenario, state, zone, gained, spend, help=help)
        )
        action = do(next_zone, breather=breather, interrupted=interrupted, to=zone.name)
        return move_button(
            board, label, action, under=f"{percent_or_dots(win)} to get through", key=key, classes="big"
        )

    return dialog(
        f"On to {zone.name}",
        h.div(".next-light")[
            die(size, size, "gold"),
            h.p[h.b[f"Light there is d{size}"], f": {explain_next_light(state.light)}."],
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
    return dialog(
        "Ambush",
        h.p["It just works, unless you contest it first."],
        h.div(".choices")[
            move_button(board, "It works", do(ambush, bodies=bodies), key="a", classes="big"),
            move_button(
                board,
                "It works, at a cost",
                do(ambush, damage=True, bodies=bodies),
                under=cost,
                key="c",
                classes="big",
            ),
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
        "End the run", h.div(".stack")[[move_button(board, label, end) for label, end in endings.items()]]
    )


def edit_party(board: Board) -> Node:
    party, stay_open = board.scenario.party, open_dialog(edit_party)
    effect = "A refill goes up to that." if board.state.under_way else "The run starts with that."

    def member_form(pc: Member) -> Node:
        scores = [
            text_field(score.capitalize(), score, getattr(pc, score), number=True)
            for score in SYSTEMS[party.system].scores
        ]
        remove = button(
            "Remove",
            do(remove_pc, who=pc.name).then(stay_open),
            classes="ghost danger",
            name=f"Remove {pc.name}",
        )
        return form(
            do(edit_pc, who=pc.name).then(stay_open), text_field("Name", "name", pc.name), scores, remove
        )

    return dialog(
        "The party",
        form(
            do(set_party).then(stay_open),
            select("System", "system", SYSTEM_NAMES, party.system),
            select("Turns", "order", {"marching": "Marching order", "popcorn": "Popcorn"}, party.order),
            text_field(
                "Pool, or blank for the formula", "shadow_dice", party.shadow_dice, inputmode="numeric"
            ),
        ),
        h.p[
            h.b(".warm")[pluralize(party.pool, "Shadow Die", "Shadow Dice")],
            f", from {party.formula}. {effect}",
        ],
        [member_form(pc) for pc in party.members],
        form(do_with_fields(add_pc).then(stay_open), text_field("Another PC", "name"), submit="Add"),
        classes="wide",
    )


def add_form(move: Move, *more_fields: Node) -> Node:
    return form(do_with_fields(move), text_field("Name", "name", autofocus=True), more_fields, submit="Add")


def new_guard(board: Board) -> Node:
    kinds = [button(block.name, do(add_guard, name=block.name)) for block in board.scenario.guards]
    return dialog(
        "Add a guard",
        add_form(add_guard, text_field("Patrols", "patrols", number=True)),
        [quiet_text("Or one more patrol of:"), row(kinds)] if kinds else None,
    )


def new_obstacle(board: Board) -> Node:
    return dialog("Add an obstacle", add_form(add_obstacle))


def new_side_goal(board: Board) -> Node:
    return dialog("Add a side goal", add_form(add_side_goal))


def new_zone(board: Board) -> Node:
    stock = text_field("Light Dice", "light_dice", number=True)
    return dialog("Add a zone after this one", add_form(add_zone, stock, checkbox("Put it last", "last")))


DIALOGS: tuple[Dialog[Scenario, State], ...] = (
    leave_zone,
    roll_dc,
    plan_ambush,
    change_factor,
    choose_ending,
    edit_party,
    new_guard,
    new_obstacle,
    new_side_goal,
    new_zone,
)
