"""What the players see of a caper."""

import htpy as h
from htpy import Node

from gmkit.engine.model import Model
from gmkit.engine.scene import BoardContext
from gmkit.ui.draw import tag

from . import art
from .rules import SKILLS, WHITE_DICE, Skill
from .scenario import Scenario
from .state import Item, Job, State, Way, loot


class Public(Model):
    status: str
    job: Job
    answer: str
    obstacles: int
    alert: int
    cash: int
    in_hand: bool
    escapes: tuple[str, ...]
    heading: str
    facing: str
    barred: tuple[Way, ...]
    name: str
    skills: tuple[tuple[Skill, int], ...]
    swag: tuple[str, ...]
    equipment: tuple[Item, ...]


def public(table: BoardContext[Scenario, State]) -> Public:
    state, who = table.state, table.scenario.criminal
    return Public(
        status=state.status,
        job=state.job,
        answer=state.answer or "",
        obstacles=state.obstacles,
        alert=state.alert,
        cash=state.cash,
        in_hand=state.in_hand,
        escapes=state.escapes,
        heading=state.heading,
        facing=state.facing.text if state.facing.shown else "",
        barred=state.facing.barred,
        name=who.name,
        skills=tuple((skill, WHITE_DICE[rank]) for skill, rank in who.ranks.items()),
        swag=loot(table),
        equipment=state.equipment if table.scenario.house_rules.equipment else (),
    )


def figure(value: int, label: str) -> Node:
    return h.p(".meter-button")[h.b[str(value)], h.small[label]]


def scene(seen: Public) -> Node:
    if seen.status != "playing":
        stamp = h.b(class_=["stamp", "good" if seen.status == "won" else "bad"])[seen.status]
        return h.div(".now")[stamp, h.p[seen.answer]]
    return h.div(class_=["now", *seen.escapes[-1:]])[
        h.h2[seen.heading, " ", seen.in_hand and tag("prize in hand", "good")],
        seen.facing and h.p[seen.facing],
        h.div(".row")[[tag(f"✕ {text or f'A way by {SKILLS[skill]}'}") for skill, text in seen.barred]],
    ]


def view(seen: Public) -> Node:
    return [
        h.p(".job")[h.b[seen.job.prize], h.span[seen.job.place, " · ", h.i[seen.job.mystery]]],
        h.div(".meters")[
            h.section(".pile.obstacles")[
                figure(seen.obstacles, "Obstacles"),
                art.obstacle_pile(seen.obstacles, seen.escapes, seen.in_hand),
            ],
            h.section(class_=["night", art.hue(seen.alert)])[
                h.header[figure(seen.alert, "Alert"), art.mood(seen.alert)], art.house(seen.alert)
            ],
            h.section(".pile.cash")[figure(seen.cash, "Cash"), art.cash_pile(seen.cash)],
        ],
        h.div(".below")[
            h.section(".who")[
                h.h2[seen.name],
                [h.p[h.span[skill.capitalize()], [art.white(skill)] * dice] for skill, dice in seen.skills],
            ],
            scene(seen),
            h.div(".row.bag")[
                [tag(name, "warm") for name in seen.swag[:3]],
                [tag(f"{name}, used") if used else tag(f"↻ {name}", "cool") for name, used in seen.equipment],
            ],
        ],
    ]
