"""The comic page, as the GM's board and the players' screen both draw it."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.engine.scene import Trail
from gmkit.session.log import Entry
from gmkit.ui.draw import cached_view, progress_bar

from . import order
from .scenario import Scenario
from .state import Board, Deed, Fighter, State

MAX_DEEDS = 200
DEPTH = attrgetter("depth")
# The lettering of a hit and of a miss, by a word in the kind of attack.
SOUNDS = {
    "shotgun|tommy|machine": ("BOOM!", "ZING"),
    "gun|pistol|revolver|rifle": ("BLAM!", "ZING"),
    "knife|blade|razor|claw|hook": ("SHHK!", "SWISH"),
    "fist|punch|unarmed|brawl": ("POW!", "WHIFF"),
    "": ("KRAK!", "WHOOSH"),
}
OTHER_SOUNDS = {"feat": "HA!", "flop": "TSK", "rally": "HNNH!"}
MARKS = {"now": "Now", "next": "Next"}


class Strip(NamedTuple):
    """One panel. `when` is done, now, next, later, or none for someone with no strip on this page."""

    name: str
    animal: str
    main: bool
    down: bool
    when: str
    caption: str
    result: str = ""
    sound: str = ""


# Each deed is read from the log once, and forgotten with its session.
READ: WeakKeyDictionary[Trail, dict[Entry, Deed | None]] = WeakKeyDictionary()


def deed_at(table: Board, entry: Entry) -> Deed | None:
    known = READ.setdefault(table.trail, {})
    if entry not in known:
        known[entry] = table.scene_at(entry).state.deed
    return known[entry]


def deeds(table: Board, chapter: int = -1) -> dict[str, list[Deed]]:
    """What each character did on one page. The move that turns a page belongs to the page that it ends."""
    chapters = table.chapters()
    start, *following = chapters[chapter % len(chapters) :][:2]
    entries: list[Entry] = []
    for past in (table.past("resolve"), table.past("recover")):
        end = bisect_right(past, following[0].depth, key=DEPTH) if following else len(past)
        entries += past[max(bisect_right(past, start.depth, key=DEPTH), end - MAX_DEEDS) : end]
    found = defaultdict(list)
    for entry in sorted(entries, key=DEPTH):
        if deed := deed_at(table, entry):
            found[deed.who].append(deed)
    return found


@lru_cache(256)
def sound(result: str, kind: str) -> str:
    pair = next(pair for words, pair in SOUNDS.items() if re.search(words, kind, re.IGNORECASE))
    return OTHER_SOUNDS.get(result) or pair[result == "miss"]


def timeline(state: State) -> list[tuple[Fighter, str]]:
    """Everyone in the order of this page, with when they act."""
    named, live = {each.name: each for each in state.fighters}, state.status == "playing"
    turns = iter(("now", "next") if live else ())
    before = [(named[name], "none" if name in state.missed else "done") for name in state.done]
    coming = [named[name] for name in state.queue]
    return before + [(each, "none" if order.no_strip(each) else next(turns, "later")) for each in coming]


def idle(state: State, who: Fighter, when: str) -> str:
    """The caption of a strip in which nothing was rolled."""
    if who.down:
        return ""
    if when == "none":
        return "Not on this page." if who.aware else "Caught off guard."
    if when == "done":
        return "The moment passes."
    if who.name in state.delayed:
        return "Last call." if when == "now" else "Bides their time."
    return "Cuts in." if who.name in state.cut else ""


def strip(scenario: Scenario, state: State, who: Fighter, when: str, did: Sequence[Deed]) -> Strip:
    sheet = who.sheet(scenario)
    figure = who.name, sheet.drawn_as(), sheet.main, who.down, when
    if not did:
        return Strip(*figure, idle(state, who, when))
    caption = " ".join(deed.caption[:1].upper() + deed.caption[1:] for deed in did[-2:])
    return Strip(*figure, caption, did[-1].result, sound(did[-1].result, did[-1].kind))


@cached_view
def gauge(resistance: int, full: int) -> Node:
    return [h.b[resistance, h.small[f"/{full}"]], progress_bar(resistance, full)]


def panel(shown: Strip, footer: Node, *over: Node, look: str = "") -> Node:
    classes = ["strip", shown.animal, shown.when, shown.main and "main", shown.down and "down", look]
    return h.article(class_=classes, data_id=shown.name, data_in_view=shown.when == "now")[
        h.h3[shown.when in MARKS and h.em[MARKS[shown.when]], h.span[shown.name]],
        footer,  # before what comes and goes, so that a redraw patches it in place
        over,
        shown.sound and h.i(class_=["sound", shown.result], aria_hidden="true")[shown.sound],
        shown.caption and h.p[shown.caption],
    ]


@cached_view
def tier(*panels: Markup) -> Node:
    return h.div(".tier")[panels]


def tiers(panels: Sequence[Markup], wide: bool = False) -> Node:
    """Rows of panels, as even as they can be. A television is wider than a page, and takes fewer rows."""
    limits = (3, 8, 15, 24, 35) if wide else (1, 5, 9, 16, 20, 30)
    rows = next(
        (n for n, most in enumerate(limits, 1) if len(panels) <= most), -(-len(panels) // (5 + 2 * wide))
    )
    cuts = [len(panels) * row // rows for row in range(rows + 1)]
    return h.div(
        class_=["tiers", len(panels) > 12 and "crowd"], tabindex=0, role="group", aria_label="Strips"
    )[[tier(*panels[a:b]) for a, b in pairwise(cuts) if a < b]]
