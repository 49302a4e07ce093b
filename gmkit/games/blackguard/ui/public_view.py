"""The players' screen."""

import htpy as h
from htpy import Node

from gmkit.ui.draw import badge

from ..public import Public
from ..rules import SKILLS
from ..state import Method
from . import drawings

# With more letters than these to read, the house gives up its room, and then the words are set smaller.
LONG_SCENE, VERY_LONG_SCENE = 340, 1000
SWAG_SHOWN = 3


def figure(value: int, label: str) -> Node:
    return h.p(".meter-button")[h.b[str(value)], h.small[label]]


def barred_text(method: Method) -> str:
    return method.text or f"A way by {SKILLS[method.skill]}"


def challenge(caper: Public) -> Node:
    if caper.status != "playing":
        return h.div(".challenge")[drawings.ending_stamp(caper.status), h.p[caper.answer]]
    return h.div(class_=["challenge", *caper.escapes[-1:]])[
        h.h2[caper.heading, " ", badge("prize in hand", "good") if caper.prize_in_hand else None],
        caper.description and h.p[caper.description],
        h.div[[badge(f"✕ {barred_text(method)}") for method in caper.barred]],
    ]


def length_class(caper: Public) -> str:
    texts = [*caper.job, *(item.name for item in caper.equipment), *caper.swag[:SWAG_SHOWN]]
    if caper.status == "playing":
        texts += [caper.description, *(barred_text(method) for method in caper.barred)]
    else:
        texts.append(caper.answer)
    letters = sum(map(len, texts))
    if letters > VERY_LONG_SCENE:
        return "long very-long"
    return "long" if letters > LONG_SCENE else ""


def public_view(caper: Public) -> Node:
    job, alert = caper.job, caper.alert
    skills = [
        h.p[h.span[skill.capitalize()], drawings.white_dice(skill, count)]
        for skill, count in caper.skills.items()
    ]
    equipment = [
        badge(f"{name}, used") if used else badge(f"↻ {name}", "cool") for name, used in caper.equipment
    ]
    return h.div(class_=["caper", length_class(caper)])[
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
            h.div(".bag")[[badge(name, "warm") for name in caper.swag[:SWAG_SHOWN]], equipment],
        ],
    ]
