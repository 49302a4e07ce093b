"""Starting a plain fight, and what is offered on coming back from one."""

import htpy as h
from htpy import Node

from gmkit.engine.words import join_words, pluralize
from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.choices import Choice
from gmkit.ui.controls import button, dialog, move_button, stepper
from gmkit.ui.draw import quiet_text

from ..moves.fights import MAX_GROUP, close_aftermath, fight_here, leave_bodies, patrol_size
from ..moves.party import factor
from ..moves.zones import end_run
from ..scenario import FACTORS, Factor, Guard
from ..state import current_zone
from .choices import Board

# How many of a guard are picked. Each guard of each zone has its own.
IN_FIGHT = Choice("in the fight", default=0)


def fight_button(classes: str) -> Node:
    return button("Fight here", open_dialog(pick_foes), classes=classes)


def figures(hp: object, ac: int | None) -> str:
    return " · ".join(filter(None, [f"HP {hp}" if hp else "", "" if ac is None else f"AC {ac}"]))


def pick_foes(board: Board) -> Node:
    scenario, zone = board.scenario, current_zone(board.scenario, board.state)
    picks = [IN_FIGHT.of(f"{zone.id}/{guard.id}") for guard in zone.guards]
    counts = {number: board.choices[pick] for number, pick in enumerate(picks, 1) if board.choices[pick]}

    def line(guard: Guard, pick: Choice[int]) -> Node:
        count, patrol = board.choices[pick], patrol_size(scenario, guard)
        block = scenario.stat_block(guard.kind)
        under = " · ".join(filter(None, [figures(block.hp, block.ac) if block else "", guard.note]))
        return h.div(".foe-pick")[
            button(guard.label, pick.set(0 if count else patrol), under=under, on=count > 0),
            stepper(
                guard.label, h.b[count], pick.set(max(count - 1, 0)), pick.set(min(count + 1, MAX_GROUP))
            ),
        ]

    start = do(fight_here, guards=counts).then(*(pick.reset() for pick in picks))
    against = f"against {pluralize(sum(counts.values()), 'guard')}" if counts else "with no guards yet"
    return dialog(
        "Fight here",
        quiet_text(
            "Press a guard for one patrol. The players will see those you pick. The rest can come late."
        ),
        [line(guard, pick) for guard, pick in zip(zone.guards, picks, strict=True)],
        button("Start the fight", start, under=against, key="f", classes="big primary"),
    )


def aftermath_card(board: Board) -> Node:
    state, left = board.state, board.state.here.aftermath
    if not left:
        return None

    def offer(label: str, action: Action, *, is_taken: bool) -> Node:
        """It stays in its place once it is taken."""
        if is_taken:
            return button(f"✓ {label}", action, classes="small", why_not=f"“{label}” counts already.")
        return move_button(board, label, action, classes="small")

    def offer_factor(name: Factor) -> Node:
        return offer(FACTORS[name], do(factor, name=name), is_taken=name in state.factors)

    summary = f"{pluralize(left.foes_down, 'guard')} down, {left.foes_standing} standing."
    if left.party_down:
        summary += f" {join_words(left.party_down)} {'is' if len(left.party_down) == 1 else 'are'} down."
    is_wiped_out = left.party_down and not left.party_standing
    return h.article(".aftermath", data_in_view=True)[
        h.header[
            h.h3["After the fight"],
            button("×", do(close_aftermath), classes="ghost small", name="Close what the fight left"),
        ],
        h.p[summary],
        h.div(".row")[
            offer("Bodies to hide", do(leave_bodies), is_taken=state.here.has_bodies)
            if left.foes_down
            else None,
            offer_factor("alerted"),
            offer_factor("pc_down") if left.party_down else None,
            move_button(board, "End the run", do(end_run, why="incapacitated"), classes="small danger")
            if is_wiped_out
            else None,
        ],
    ]
