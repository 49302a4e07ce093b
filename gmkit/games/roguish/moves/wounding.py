"""Wounds, which are scribbles over a hero's card. The players say when they are fatal."""

import re

from gmkit.engine.doodle import Doodle
from gmkit.engine.errors import require
from gmkit.engine.move import Move, Step
from gmkit.engine.stored import blob_key

from .. import wounds
from ..state import Context, Hero, State, doodle_blobs, find_living_hero


def report_wounds(state: State, hero: Hero, blobs: tuple[str, ...] = ()) -> Step[State]:
    how = f"{hero.percent_covered}% covered" if hero.percent_covered else "clean"
    return Step(state.with_hero(hero), f"{hero.name}'s card is {how}.", public=True, blobs=blobs)


def split_off_new_strokes(strokes: str, old_wounds: tuple[str, ...]) -> tuple[tuple[str, ...], str]:
    """The keys of the old wounds that a drawing starts with, and the rest of its strokes."""
    kept, rest = 0, ""
    for stroke in re.findall("M[^M]*", strokes):
        rest += stroke
        if kept < len(old_wounds) and blob_key(rest) == old_wounds[kept]:
            kept, rest = kept + 1, ""
    return old_wounds[:kept], rest


def wound(context: Context, *, strokes: Doodle = "", hero: str = "") -> Step[State]:
    """`strokes` is all that is drawn over the card, old wounds and new. Only the new are stored."""
    who = find_living_hero(context.state, hero)
    kept, new_strokes = split_off_new_strokes(strokes, who.wounds)
    require(new_strokes or kept != who.wounds, "Scribble on the card first, or let gmkit do it.")
    blobs = doodle_blobs(new_strokes)
    who = who.replace(wounds=(*kept, *map(blob_key, blobs)), wound_patches=f"{wounds.patch_bits(strokes):x}")
    return report_wounds(context.state, who, blobs)


def scratch(context: Context, *, hero: str = "") -> Step[State]:
    who = find_living_hero(context.state, hero)
    require(who.scratches < wounds.MAX_SCRATCHES, f"There is no room left on {who.name}'s card.")
    return report_wounds(context.state, who.replace(scratches=who.scratches + 1))


def heal(context: Context, *, hero: str = "") -> Step[State]:
    who = find_living_hero(context.state, hero)
    require(who.wounds or who.scratches, f"{who.name} has no wounds.")
    return report_wounds(context.state, who.replace(wounds=(), wound_patches="0", scratches=0))


MOVES: tuple[Move, ...] = (wound, scratch, heal)
