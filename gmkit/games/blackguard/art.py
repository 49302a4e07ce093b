"""What the board and the players' screen both draw: the house that wakes with the Alert, and piles of pennies."""

import htpy as h
from htpy import Node

from gmkit.ui.draw import cached_view, die

from . import rules
from .rules import BANDS, DANGER, TOP, WHITE, Band, Skill

MAX_PENNIES = 13
BLANKS = {
    "blank": ("nothing", "A blank is nothing"),
    "reroll": ("reroll", "A blank is rolled again, once"),
    "suspicion": ("Suspicion", "A blank now counts as Suspicion"),
    "danger": ("Danger", "A blank now counts as Danger"),
}


def white(skill: Skill) -> Node:
    return die(6, color=WHITE.color, symbol=skill)


def hue(alert: int) -> str:
    return f"band-{BANDS.index(rules.band(alert))}"


def mood(alert: int) -> Node:
    band = rules.band(alert)
    more = f", which adds {band.danger_adds} Obstacles" * (band.danger_adds > 1)
    return h.p(".mood")[h.b[band.guards], h.span[f"{BLANKS[band.blank][1]}{more}."]]


@cached_view
def house(alert: int) -> Node:
    """A wing for each band and a window for each point. The lights come on one by one."""
    ends = [band.least for band in BANDS[1:]] + [TOP.least + 1]
    return h.ol(".house", aria_label="The five bands of Alert")[
        [wing(band, end, alert) for band, end in zip(BANDS, ends, strict=True)]
    ]


def wing(band: Band, end: int, alert: int) -> Node:
    def window(point: int) -> Node:
        here = point == min(alert, TOP.least)
        label = str(alert) if here else f"{point}{'+' * (point == TOP.least)}"
        return h.i(class_=[0 < point <= alert and "lit", here and "here"])[label]

    means = f"= {BLANKS[band.blank][0]}" + f" +{band.danger_adds}" * (band.danger_adds > 1)
    return h.li(aria_current="true" if band == rules.band(alert) else None)[
        h.div(".wing")[[window(point) for point in range(band.least, end)]],
        h.div(".plaque")[
            h.b[band.name], h.span[die(6, color=DANGER.color, symbol="blank", name="A blank"), means]
        ],
    ]


def pennies(looks: list[str], count: int) -> Node:
    shown = [h.i(class_=["penny", look]) for look in looks[:MAX_PENNIES]]
    rest = count > MAX_PENNIES and h.b[f"+{count - MAX_PENNIES}"]
    return h.div(class_=["pennies", count > 6 and "many"], aria_hidden="true")[shown, rest]


@cached_view
def obstacle_pile(count: int, escapes: tuple[str, ...], in_hand: bool) -> Node:
    """In the order that they will be met: escapes first, and the prize last."""
    plain = min(count, MAX_PENNIES + 1) - len(escapes)
    looks = [*reversed(escapes), *["obstacle"] * plain]
    return pennies([*looks[:-1], "prize"] if plain > 0 and not in_hand else looks, count)


@cached_view
def cash_pile(count: int) -> Node:
    return pennies(["cash"] * min(count, MAX_PENNIES), count)
