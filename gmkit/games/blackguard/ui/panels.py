"""The panels at the top of the board: the job, its odds, the piles, the Alert and the three skills."""

import htpy as h
from htpy import Node

from gmkit.engine.deferred import Pending
from gmkit.engine.move import move_name
from gmkit.engine.words import percent
from gmkit.ui.actions import do, open_dialog
from gmkit.ui.controls import button, move_button
from gmkit.ui.draw import cached_view, die, markup, percent_or_dots
from gmkit.ui.meters import meter_button
from gmkit.ui.rulebook import rules_button

from .. import odds, rules
from ..moves.attempts import attempt
from ..moves.cash import bribe
from ..rules import SKILLS, Attempt
from ..state import ChallengeKind, Job
from . import dialogs, drawings
from .choices import STYLE, Board

MEDIAN_HINT = "Half of all capers from here end within this many rolls, if every roll is the same."


def job(board: Board) -> Node:
    return job_button(board.state.caper, board.state.job)


@cached_view
def job_button(caper: int, job: Job) -> Node:
    parts = [h.span(class_=part)[h.small[part], h.b[text]] for part, text in job._asdict().items()]
    action = open_dialog(dialogs.edit_job)
    return h.button(
        ".dossier", type="button", title="Change the job", data_action=action.json, data_excerpt=True
    )[h.span(".number")[h.small["caper"], h.b[str(caper)]], parts]


def likely_rolls(board: Board, chosen: Attempt) -> int | Pending | None:
    """How many more rolls the caper takes, if every one is that attempt."""
    obstacles, alert = board.state.obstacles, board.state.alert
    return board.deferred.result_or_defer(lambda: odds.median_rolls(chosen, obstacles, alert))


def outlook(board: Board) -> Node:
    state = board.state
    if state.status != "playing":
        return h.div(".outlook")[drawings.ending_stamp(state.status)]
    skill, style = board.scenario.criminal.good_skill, board.choices[STYLE]
    chosen = board.scenario.attempt_with(skill, style=style)
    rolls, assumed = likely_rolls(board, chosen), f"{skill.capitalize()} {'with Style' if style else 'alone'}"
    caption = f"more {'roll' if rolls == 1 else 'rolls'} likely, on {assumed}"
    if rolls is None:
        never = board.deferred.result_or_defer(
            lambda: odds.chance_of_no_end(chosen, state.obstacles, state.alert)
        )
        caption = f"rolls on {assumed}: {percent_or_dots(never)} never end"
    return outlook_figure(drawings.rolls_text(rolls), caption)


@cached_view
def outlook_figure(rolls: str, caption: str) -> Node:
    return h.div(".outlook", title=MEDIAN_HINT)[h.b[rolls], h.small[caption]]


def piles(board: Board) -> Node:
    state, pay = board.state, None
    if board.scenario.house_rules.bribes:
        pay = move_button(board, "Bribe: −1 Alert", do(bribe), classes="small", key="p")
    return h.div(".piles")[
        obstacle_pile(state.obstacles, state.escapes, prize_in_hand=state.prize_in_hand),
        cash_pile(state.cash, pay),
    ]


@cached_view
def obstacle_pile(count: int, escapes: tuple[ChallengeKind, ...], *, prize_in_hand: bool) -> Node:
    return h.section(".panel.pile.obstacles")[
        meter_button("Obstacles", count, "obstacles"),
        drawings.obstacle_pennies(count, escapes, prize_in_hand=prize_in_hand),
    ]


@cached_view
def cash_pile(cash: int, bribe_button: Node) -> Node:
    return h.section(".panel.pile.cash")[
        meter_button("Cash", cash, "cash"), drawings.cash_pennies(cash), bribe_button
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
    """The rules refuse all three skills or none, so only one is tried."""
    state, style = board.state, board.choices[STYLE]
    why_not = board.refusal(move_name(attempt), {"skill": "stealth"})
    buttons = []
    for skill in SKILLS:
        chosen = board.scenario.attempt_with(skill, style=style)
        rolls = drawings.rolls_text(likely_rolls(board, chosen)) if state.status == "playing" else ""
        buttons.append(skill_button(chosen, odds.attempt_risk(chosen, state.alert), rolls, why_not))
    return skill_row(*buttons, style=style)


@cached_view
def skill_row(*buttons: Node, style: bool) -> Node:
    return h.div(".moves")[buttons, style_button(granted=style), rules_button("Attempts")]


@cached_view
def skill_button(chosen: Attempt, risk: odds.Risk, rolls: str, why_not: str) -> Node:
    success, danger = map(percent, risk)
    action = do(attempt, skill=chosen.skill, style=chosen.style)
    return button(
        markup(skill_label(chosen, success, danger, rolls)),
        action.then(STYLE.reset()) if chosen.style else action,
        name=f"{SKILLS[chosen.skill]}: {success} success, {danger} Danger",
        key=chosen.skill[0],
        classes="skill",
        why_not=why_not,
    )


def skill_label(chosen: Attempt, success: str, danger: str, rolls: str) -> Node:
    other_dice = [die(6, color=each.color) for each in rules.roll_for(chosen).dice[chosen.whites :]]
    return [
        h.span(".title")[
            h.b[chosen.skill.capitalize()],
            h.span(".dice")[drawings.white_dice(chosen.skill, chosen.whites), other_dice],
        ],
        h.span(".odds")[
            h.span[h.b(".good")[success], " success"],
            h.span[h.b(".bad")[danger], " Danger"],
            rolls and h.span(title=MEDIAN_HINT)[h.b[rolls], " roll" if rolls == "1" else " rolls"],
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
