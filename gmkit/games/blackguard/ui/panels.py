"""The panels at the top of the board: the job, its odds, the piles, the Alert and the three skills."""

import htpy as h
from htpy import Node

from gmkit.engine.deferred import Pending
from gmkit.engine.words import percent
from gmkit.ui.actions import do, open_dialog
from gmkit.ui.controls import button, move_button
from gmkit.ui.draw import cached_view, chance_figure, die, markup, percent_or_dots
from gmkit.ui.meters import meter_button
from gmkit.ui.rulebook import rules_button

from .. import odds, rules
from ..moves.attempts import attempt
from ..moves.cash import bribe
from ..rules import SKILLS, Attempt, Skill
from ..state import ChallengeKind, Job
from . import dialogs, drawings
from .choices import STYLE, Board


def job(board: Board) -> Node:
    return job_button(board.state.caper, board.state.job)


@cached_view
def job_button(caper: int, job: Job) -> Node:
    parts = [h.span(class_=part)[h.small[part], h.b[text]] for part, text in job._asdict().items()]
    action = open_dialog(dialogs.edit_job)
    return h.button(".dossier", type="button", title="Change the job", data_action=action.json)[
        h.span(".number")[h.small["caper"], h.b[str(caper)]], parts
    ]


def finish_chance(board: Board, chosen: Attempt) -> float | Pending:
    """The chance that the caper ever ends, if every roll from here is that attempt."""
    obstacles, alert = board.state.obstacles, board.state.alert
    return board.deferred.result_or_defer(lambda: odds.chance_ever("finish", chosen, obstacles, alert))


def outlook(board: Board) -> Node:
    if board.state.status != "playing":
        return h.div(".outlook")[drawings.ending_stamp(board.state.status)]
    skill, style = board.scenario.criminal.good_skill, board.choices[STYLE]
    chance = finish_chance(board, board.scenario.attempt_with(skill, style=style))
    assumed = f"that it ever ends, on {skill.capitalize()} {'with Style' if style else 'alone'}"
    return h.div(".outlook")[chance_figure(chance, assumed)]


def piles(board: Board) -> Node:
    state = board.state
    return h.div(".piles")[
        obstacle_pile(state.obstacles, state.escapes, prize_in_hand=state.prize_in_hand), cash_pile(board)
    ]


@cached_view
def obstacle_pile(count: int, escapes: tuple[ChallengeKind, ...], *, prize_in_hand: bool) -> Node:
    return h.section(".panel.pile.obstacles")[
        meter_button("Obstacles", count, "obstacles"),
        drawings.obstacle_pennies(count, escapes, prize_in_hand=prize_in_hand),
    ]


def cash_pile(board: Board) -> Node:
    cash, can_bribe = board.state.cash, board.scenario.house_rules.bribes
    return h.section(".panel.pile.cash")[
        meter_button("Cash", cash, "cash"),
        drawings.cash_pennies(cash),
        move_button(board, "Bribe: −1 Alert", do(bribe), classes="small", key="p") if can_bribe else None,
    ]


def alert_meter(board: Board) -> Node:
    return alert_house(board.state.alert)


@cached_view
def alert_house(alert: int) -> Node:
    return h.section(class_=["night", drawings.band_class(alert)])[
        h.header[meter_button("Alert", alert, "alert"), drawings.band_summary(alert)],
        drawings.house(alert),
        rules_button("Alert"),
    ]


def skills(board: Board) -> Node:
    return h.div(".moves")[
        [skill_button(board, skill) for skill in SKILLS],
        style_button(granted=board.choices[STYLE]),
        rules_button("Attempts"),
    ]


def skill_button(board: Board, skill: Skill) -> Node:
    chosen = board.scenario.attempt_with(skill, style=board.choices[STYLE])
    success, danger = map(percent, odds.attempt_risk(chosen, board.state.alert))
    finish = percent_or_dots(finish_chance(board, chosen)) if board.state.status == "playing" else ""
    return move_button(
        board,
        skill_label(chosen, success, danger, finish),
        do(attempt, skill=skill, style=chosen.style).then(STYLE.reset()),
        name=f"{SKILLS[skill]}: {success} success, {danger} Danger",
        key=skill[0],
        classes="skill",
    )


@cached_view
def skill_label(chosen: Attempt, success: str, danger: str, finish: str) -> Node:
    other_dice = [die(6, color=each.color) for each in rules.roll_for(chosen).dice[chosen.whites :]]
    return [
        h.span(".title")[
            h.b[chosen.skill.capitalize()],
            h.span(".dice")[drawings.white_dice(chosen.skill, chosen.whites), other_dice],
        ],
        h.span(".odds")[
            h.span[h.b(".good")[success], " success"],
            h.span[h.b(".bad")[danger], " Danger"],
            finish and h.span(title="The caper ever ends, if every roll is this one")[h.b[finish], " ends"],
        ],
    ]


@cached_view
def style_button(*, granted: bool) -> Node:
    label: list[Node] = [
        die(6, color=rules.STYLE.color, symbol="success"),
        h.span["Style", h.small["granted" if granted else "next roll"]],
    ]
    return button(
        markup(label), STYLE.set(not granted), on=granted, key="t", classes="style", name="Style die"
    )
