"""What the board and the players' screen both draw: the house that wakes with the Alert, and piles of pennies."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from gmkit.engine.deferred import PENDING, Pending
from gmkit.ui.draw import cached_view, die

from ..odds import MAX_ROLLS
from ..rules import BANDS, DANGER, TOP_BAND, WHITE, Band, Skill, band_at
from ..state import ChallengeKind

MAX_PENNIES = 13


class BlankWords(NamedTuple):
    short: str
    long: str


BLANK_WORDS = {
    "blank": BlankWords("nothing", "A blank is nothing"),
    "reroll": BlankWords("reroll", "A blank is rolled again, once"),
    "suspicion": BlankWords("Suspicion", "A blank now counts as Suspicion"),
    "danger": BlankWords("Danger", "A blank now counts as Danger"),
}


def white_dice(skill: Skill, count: int = 1) -> Node:
    return [die(6, color=WHITE.color, symbol=skill)] * count


def ending_stamp(status: str) -> Node:
    return h.b(class_=["stamp", "good" if status == "won" else "bad"])[status]


def rolls_text(median: int | Pending | None) -> str:
    if median is PENDING:
        return "…"
    return f"{MAX_ROLLS}+" if median is None else str(median)


def band_class(alert: int) -> str:
    """The CSS class that gives a band of Alert its colour."""
    return f"band-{BANDS.index(band_at(alert))}"


def alert_label(alert: int) -> str:
    """On a scale of Alert, the last mark stands for the whole of the top band."""
    return f"{alert}+" if alert == TOP_BAND.least else str(alert)


def band_summary(alert: int) -> Node:
    band = band_at(alert)
    effect = BLANK_WORDS[band.blank].long
    if band.danger_adds > 1:
        effect += f", which adds {band.danger_adds} Obstacles"
    return h.p(".mood")[h.b[band.guards], h.span[f"{effect}."]]


@cached_view
def house(alert: int) -> Node:
    """A wing for each band and a window for each point. The lights come on one by one."""
    ends = [band.least for band in BANDS[1:]] + [TOP_BAND.least + 1]
    return h.ol(".house", aria_label="The five bands of Alert")[
        [wing(band, end, alert) for band, end in zip(BANDS, ends, strict=True)]
    ]


def wing(band: Band, end: int, alert: int) -> Node:
    def window(point: int) -> Node:
        is_here = point == min(alert, TOP_BAND.least)
        label = str(alert) if is_here else alert_label(point)
        return h.i(class_=[0 < point <= alert and "lit", is_here and "here"])[label]

    effect = f"= {BLANK_WORDS[band.blank].short}"
    if band.danger_adds > 1:
        effect += f" +{band.danger_adds}"
    return h.li(aria_current="true" if band == band_at(alert) else None)[
        h.div(".wing")[[window(point) for point in range(band.least, end)]],
        h.div(".plaque")[
            h.b[band.name], h.span[die(6, color=DANGER.color, symbol="blank", name="A blank"), effect]
        ],
    ]


def pennies(kinds: list[str], count: int) -> Node:
    """The first few pennies of a pile of `count`, and a number for the rest."""
    shown = [h.i(class_=["penny", kind]) for kind in kinds[:MAX_PENNIES]]
    rest = h.b[f"+{count - MAX_PENNIES}"] if count > MAX_PENNIES else None
    return h.div(class_=["pennies", count > 6 and "many"], aria_hidden="true")[shown, rest]


@cached_view
def obstacle_pennies(count: int, escapes: tuple[ChallengeKind, ...], *, prize_in_hand: bool) -> Node:
    """In the order that they will be met: escapes first, and the prize last."""
    plain = min(count, MAX_PENNIES + 1) - len(escapes)
    kinds: list[str] = [*reversed(escapes), *["obstacle"] * plain]
    if plain > 0 and not prize_in_hand:
        kinds[-1] = "prize"
    return pennies(kinds, count)


@cached_view
def cash_pennies(count: int) -> Node:
    return pennies(["cash"] * min(count, MAX_PENNIES), count)
