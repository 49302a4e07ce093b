"""Blackguard's board."""

import htpy as h
from htpy import Node

from gmkit.engine.words import percent
from gmkit.ui.actions import choose, do, open_dialog
from gmkit.ui.controls import button, meter_button, move_button, rules_button
from gmkit.ui.draw import cached_view, chance_figure, die, markup

from . import art, odds, panels, rules
from .rules import SKILLS, Attempt, Skill
from .sheets import SHEETS, Board
from .state import Job

__all__ = ["SHEETS", "view"]


def view(table: Board) -> Node:
    state, style = table.state, table.choices.get("style", False)
    attempts = [table.scenario.attempt(skill, style) for skill in SKILLS]
    ends = table.soon(
        lambda: {a.skill: odds.ever("finish", a, state.obstacles, state.alert) for a in attempts}
    )
    return [
        h.div(".brief")[
            dossier(state.caper, state.job),
            outlook(table, style, ends),
        ],
        h.div(".meters")[
            obstacles(state.obstacles, state.escapes, state.in_hand), alert(state.alert), cash(table)
        ],
        h.div(".moves")[
            [skill_button(table, attempt, ends) for attempt in attempts],
            style_button(style),
            rules_button("Attempts"),
        ],
        h.div(".lists")[panels.scene(table), panels.inspiration(table), panels.criminal(table)],
    ]


@cached_view
def dossier(caper: int, job: Job) -> Node:
    parts = [h.span(class_=part)[h.small[part], h.b[text]] for part, text in job._asdict().items()]
    return h.button(".dossier", type="button", title="Change the job", data_action=open_dialog("job").json)[
        h.span(".number")[h.small["caper"], h.b[str(caper)]], parts
    ]


def outlook(table: Board, style: bool, ends: dict[Skill, float] | None) -> Node:
    best, status = table.scenario.criminal.best, table.state.status
    if status != "playing":
        return h.div(".outlook")[h.b(class_=["stamp", "good" if status == "won" else "bad"])[status]]
    assumed = f"that it ever ends, on {best.capitalize()} {'with Style' if style else 'alone'}"
    return h.div(".outlook")[chance_figure(ends[best] if ends else None, assumed)]


@cached_view
def obstacles(count: int, escapes: tuple[str, ...], in_hand: bool) -> Node:
    return h.section(".panel.pile.obstacles")[
        meter_button("Obstacles", count, "obstacles"), art.obstacle_pile(count, escapes, in_hand)
    ]


@cached_view
def alert(points: int) -> Node:
    return h.section(class_=["night", art.hue(points)])[
        h.header[meter_button("Alert", points, "alert"), art.mood(points)],
        art.house(points),
        rules_button("Alert"),
    ]


def cash(table: Board) -> Node:
    bribes = table.scenario.house_rules.bribes
    return h.section(".panel.pile.cash")[
        meter_button("Cash", table.state.cash, "cash"),
        art.cash_pile(table.state.cash),
        bribes and move_button(table, "Bribe: −1 Alert", do("bribe"), classes="small", key="p"),
    ]


def skill_button(table: Board, attempt: Attempt, ends: dict[Skill, float] | None) -> Node:
    skill, state = attempt.skill, table.state
    success, danger = map(percent, odds.risk(attempt, state.alert))
    finish = "" if state.status != "playing" else percent(ends[skill]) if ends else "…"
    return move_button(
        table,
        skill_face(attempt, success, danger, finish),
        do("attempt", skill=skill, style=attempt.style).then(style=False),
        name=f"{SKILLS[skill]}: {success} success, {danger} Danger",
        key=skill[0],
        classes="skill",
    )


@cached_view
def skill_face(attempt: Attempt, success: str, danger: str, finish: str) -> Node:
    others = [die(6, color=each.color) for each in rules.handful(attempt).dice[attempt.whites :]]
    return [
        h.span(".title")[
            h.b[attempt.skill.capitalize()],
            h.span(".dice")[[art.white(attempt.skill)] * attempt.whites, others],
        ],
        h.span(".odds")[
            h.span[h.b(".good")[success], " success"],
            h.span[h.b(".bad")[danger], " Danger"],
            finish and h.span(title="The caper ever ends, if every roll is this one")[h.b[finish], " ends"],
        ],
    ]


@cached_view
def style_button(granted: bool) -> Node:
    label: list[Node] = [
        die(6, color=rules.STYLE.color, symbol="success"),
        h.span["Style", h.small["granted" if granted else "next roll"]],
    ]
    return button(
        markup(label), choose(style=not granted), on=granted, key="t", classes="style", name="Style die"
    )
