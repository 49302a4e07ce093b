"""Wounds, which are scribbles over a hero's card. A card that is blotted out is fatal."""

import re

from gmkit.engine.doodle import Doodle
from gmkit.engine.errors import require
from gmkit.engine.move import Move, Step
from gmkit.engine.stored import blob_key

from .. import wounds
from ..state import Context, Hero, State, doodle_blobs, find_living_hero


def report_wounds(state: State, hero: Hero, blobs: tuple[str, ...] = ()) -> Step[State]:
    how = f"{hero.percent_covered}% covered" if hero.percent_covered else "clean"
    says = f"{hero.name}'s card is {'blotted out' if hero.is_blotted_out else how}."
    return Step(state.with_hero(hero), says, public=True, target=hero.name, blobs=blobs)


def split_off_new_strokes(strokes: str, old_wounds: tuple[str, ...]) -> tuple[tuple[str, ...], str]:
    """The keys of the old wounds that a drawing starts with, and the rest of its strokes."""
    kept, rest = 0, ""
    for stroke in re.findall("M[^M]*", strokes):
        rest += stroke
        if kept < len(old_wounds) and blob_key(rest) == old_wounds[kept]:
            kept, rest = kept + 1, ""
    return old_wounds[:kept], rest


def with_drawing(hero: Hero, strokes: str | None) -> tuple[Hero, tuple[str, ...]]:
    """The hero with these as all the strokes over their card, and the blobs to store. None changes nothing."""
    if strokes is None:
        return hero, ()
    kept, new_strokes = split_off_new_strokes(strokes, hero.wounds)
    blobs = doodle_blobs(new_strokes)
    patches = f"{wounds.patch_bits(strokes):x}"
    return hero.replace(wounds=(*kept, *map(blob_key, blobs)), wound_patches=patches), blobs


def wound(context: Context, *, strokes: Doodle = "", hero: str = "") -> Step[State]:
    """`strokes` is all that is drawn over the card, old wounds and new. Only the new are stored."""
    before = find_living_hero(context.state, hero)
    who, blobs = with_drawing(before, strokes)
    require(who.wounds != before.wounds, "Scribble on the card first, or press Scribble for me.")
    return report_wounds(context.state, who, blobs)


def scratch(context: Context, *, hero: str = "", strokes: Doodle | None = None) -> Step[State]:
    """Add gmkit's scribble, on top of any `strokes` as `wound` takes them."""
    who, blobs = with_drawing(find_living_hero(context.state, hero), strokes)
    patches = int(who.wound_patches, 16)
    if scribble := wounds.next_scribble(patches):
        patches |= wounds.patch_bits(scribble)
        who = who.replace(wounds=(*who.wounds, blob_key(scribble)), wound_patches=f"{patches:x}")
    require(scribble or blobs, f"There is no room left on {who.name}'s card.")
    return report_wounds(context.state, who, (*blobs, *doodle_blobs(scribble)))


def heal(context: Context, *, hero: str = "") -> Step[State]:
    who = find_living_hero(context.state, hero)
    require(who.wounds or who.scratches, f"{who.name} has no wounds.")
    return report_wounds(context.state, who.without_wounds())


MOVES: tuple[Move, ...] = (wound, scratch, heal)
