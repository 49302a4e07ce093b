"""What each strip of a comic page shows, on the GM's board and on the players' screen."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from gmkit.engine.entry import Entry
from gmkit.engine.move import move_name
from gmkit.engine.scene import SceneLog
from gmkit.engine.tags import tag_labels
from gmkit.engine.trail import Trail
from gmkit.engine.turns import When

from . import order
from .moves.groups import group_attack
from .moves.health import recover
from .moves.results import resolve
from .scenario import Scenario
from .state import Deed, Fighter, Result, State

MAX_DEEDS = 200
DEPTH = attrgetter("depth")
# The lettering of a hit and of a miss, by a word in the kind of attack.
ATTACK_SOUNDS = {
    "shotgun|tommy|machine": ("BOOM!", "ZING"),
    "gun|pistol|revolver|rifle": ("BLAM!", "ZING"),
    "knife|blade|razor|claw|hook": ("SHHK!", "SWISH"),
    "fist|punch|unarmed|brawl": ("POW!", "WHIFF"),
    "": ("KRAK!", "WHOOSH"),
}
OTHER_SOUNDS = {"feat": "HA!", "flop": "TSK", "rally": "HNNH!"}
# Each deed is read from the log once, and forgotten with its session.
DEED_CACHE: WeakKeyDictionary[Trail, dict[Entry, list["PastDeed"]]] = WeakKeyDictionary()


class Strip(NamedTuple):
    name: str
    animal: str
    is_main: bool
    is_down: bool
    when: When
    caption: str
    result: str = ""
    sound: str = ""
    tags: tuple[str, ...] = ()


class PastDeed(NamedTuple):
    deed: Deed
    target: Fighter | None  # as they were then


def past_deeds(scene: SceneLog[Scenario, State], entry: Entry) -> list[PastDeed]:
    known = DEED_CACHE.setdefault(scene.trail, {})
    if entry not in known:
        state = scene.scene_after(entry).state
        deeds = state.group_deeds if entry.move == move_name(group_attack) else [state.deed]
        known[entry] = [
            PastDeed(deed, state.fighter(deed.target) if deed.target else None) for deed in deeds if deed
        ]
    return known[entry]


def with_target_today(deed: Deed, then: Fighter, now: Fighter) -> Deed:
    """Its target may since have been renamed, or hidden again."""
    if (then.name, then.known_as) == (now.name, now.known_as):
        return deed
    public_caption = "" if now.hidden else deed.public_caption.replace(f" {then.alias}", f" {now.alias}", 1)
    caption = deed.caption.replace(f" {then.name}", f" {now.name}", 1)
    return deed._replace(caption=caption, public_caption=public_caption)


def deeds_by_fighter(scene: SceneLog[Scenario, State], chapter: int = -1) -> dict[str, list[Deed]]:
    """What was done on one page, by default the latest. The move that turns a page belongs to the page it ends."""
    starts = scene.chapter_starts()
    start, *following = starts[chapter % len(starts) :][:2]
    entries: list[Entry] = []
    for past in (scene.entries_of(resolve), scene.entries_of(recover), scene.entries_of(group_attack)):
        first = bisect_right(past, start.depth, key=DEPTH)
        end = bisect_right(past, following[0].depth, key=DEPTH) if following else len(past)
        entries += past[max(first, end - MAX_DEEDS) : end]
    found, fighters = defaultdict(list), {each.id: each for each in scene.state.fighters}
    for entry in sorted(entries, key=DEPTH):
        for deed, target in past_deeds(scene, entry):
            if target and target.id in fighters:
                found[deed.who].append(with_target_today(deed, target, fighters[target.id]))
            else:
                found[deed.who].append(deed)
    return found


@lru_cache(256)
def sound_of(result: Result, kind: str) -> str:
    if result in OTHER_SOUNDS:
        return OTHER_SOUNDS[result]
    hit, miss = next(pair for words, pair in ATTACK_SOUNDS.items() if re.search(words, kind, re.IGNORECASE))
    return hit if result == "hit" else miss


def page_order(state: State) -> list[tuple[Fighter, When]]:
    """Everyone in the order of this page, with when they act."""
    return state.running_order(order.can_act)


def idle_caption(state: State, fighter: Fighter, when: When) -> str:
    """For a strip in which nothing was rolled."""
    if fighter.is_down:
        return ""
    if when == "none":
        return "Not on this page." if fighter.aware else "Caught off guard."
    if when == "done":
        return "The moment passes."
    if fighter.id in state.delayed:
        return "Last call." if when == "now" else "Bides their time."
    return "Cuts in." if fighter.id in state.cut_in else ""


def strip_of(scenario: Scenario, state: State, fighter: Fighter, when: When, deeds: Sequence[Deed]) -> Strip:
    character = fighter.character(scenario)
    portrait = fighter.name, character.drawn_as, character.is_main, fighter.is_down, when
    tags = tag_labels(state, fighter)
    if not deeds:
        return Strip(*portrait, idle_caption(state, fighter, when), tags=tags)
    caption = " ".join(deed.caption[:1].upper() + deed.caption[1:] for deed in deeds[-2:])
    return Strip(*portrait, caption, deeds[-1].result, sound_of(deeds[-1].result, deeds[-1].kind), tags)
