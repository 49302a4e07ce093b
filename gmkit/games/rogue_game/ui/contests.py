"""Picking who faces what in the next contest, if the GM wants the log to say."""

import htpy as h
from htpy import Node

from gmkit.engine.model import find_by_id
from gmkit.engine.words import truncate
from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.choices import Choice
from gmkit.ui.controls import button, dialog, move_button
from gmkit.ui.draw import row

from ..moves.contests import contest
from ..scenario import Member, Obstacle
from ..state import current_zone
from .choices import ACTOR, FACED, HELP, Board


def picked(board: Board) -> tuple[Member | None, Obstacle | None]:
    zone = current_zone(board.scenario, board.state)
    pc = find_by_id(board.scenario.party.members, board.choices[ACTOR])
    return pc, find_by_id(zone.obstacles, board.choices[FACED.of(zone.id)])


def contest_action(board: Board, *, free: bool) -> Action:
    """With the PC and the obstacle that were picked, which it uses up."""
    zone, (pc, obstacle) = current_zone(board.scenario, board.state), picked(board)
    return do(
        contest,
        help=board.choices[HELP],
        free=free,
        who=pc.name if pc else "",
        obstacle=zone.obstacles.index(obstacle) + 1 if obstacle else None,
    ).then(ACTOR.reset(), FACED.of(zone.id).reset())


def faces_button(board: Board) -> Node:
    pc, obstacle = picked(board)
    pick = open_dialog(who_faces_what)
    if not pc and not obstacle:
        return button("Who faces what…", pick, key="w", classes="ghost small next-contest")
    who = truncate(pc.name, 24) if pc else "The party"
    label = f"Next: {who} faces {truncate(obstacle.name, 40)}" if obstacle else f"Next: {who}"
    return button(label, pick, key="w", classes="ghost small next-contest warm")


def who_faces_what(board: Board) -> Node:
    zone = current_zone(board.scenario, board.state)

    def options(title: str, choice: Choice[str], parts: tuple[Member | Obstacle, ...]) -> Node:
        """A second press on one takes it back."""
        buttons = []
        for part in parts:
            is_picked = board.choices[choice] == part.id
            buttons.append(button(part.name, choice.set("" if is_picked else part.id), on=is_picked))
        return [h.h2[title], row(buttons)] if parts else None

    return dialog(
        "Who faces what",
        options("Who", ACTOR, board.scenario.party.members),
        options("Faces", FACED.of(zone.id), zone.obstacles),
        move_button(board, "Contest", contest_action(board, free=False), key="c", classes="big primary"),
    )
