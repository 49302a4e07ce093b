"""The players' screen."""

import htpy as h
from htpy import Node

from gmkit.ui.draw import tag

from ..public import Public
from ..rules import SKILLS
from . import drawings


def figure(value: int, label: str) -> Node:
    return h.p(".meter-button")[h.b[str(value)], h.small[label]]


def challenge(caper: Public) -> Node:
    if caper.status != "playing":
        return h.div(".challenge")[drawings.ending_stamp(caper.status), h.p[caper.answer]]
    barred = [method.text or f"A way by {SKILLS[method.skill]}" for method in caper.barred]
    return h.div(class_=["challenge", *caper.escapes[-1:]])[
        h.h2[caper.heading, " ", tag("prize in hand", "good") if caper.prize_in_hand else None],
        caper.description and h.p[caper.description],
        h.div(".row")[[tag(f"✕ {text}") for text in barred]],
    ]


def public_view(caper: Public) -> Node:
    job, alert = caper.job, caper.alert
    skills = [
        h.p[h.span[each.skill.capitalize()], drawings.white_dice(each.skill, each.dice)]
        for each in caper.skills
    ]
    equipment = [tag(f"{name}, used") if used else tag(f"↻ {name}", "cool") for name, used in caper.equipment]
    return [
        h.p(".job")[h.b[job.prize], h.span[job.place, " · ", h.i[job.mystery]]],
        h.div(".meters")[
            h.section(".pile.obstacles")[
                figure(caper.obstacles, "Obstacles"),
                drawings.obstacle_pennies(caper.obstacles, caper.escapes, prize_in_hand=caper.prize_in_hand),
            ],
            h.section(class_=["night", drawings.band_class(alert)])[
                h.header[figure(alert, "Alert"), drawings.band_summary(alert)], drawings.house(alert)
            ],
            h.section(".pile.cash")[figure(caper.cash, "Cash"), drawings.cash_pennies(caper.cash)],
        ],
        h.div(".below")[
            h.section(".who")[h.h2[caper.criminal], skills],
            challenge(caper),
            h.div(".row.bag")[[tag(name, "warm") for name in caper.swag[:3]], equipment],
        ],
    ]
