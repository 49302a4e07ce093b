"""The table's own dice, as the dice pad's box holds them. Tapping a face only writes in that box."""

import re
from collections.abc import Sequence

from gmkit.engine.dice import Die, Face, join_percentiles

BLANK = "_"


def blank_sign(dice: Sequence[Die]) -> str:
    """What the pad says to type for a die that is left to gmkit."""
    return BLANK if any("?" in dict(die.signs) for die in dice) else "?"


def read_faces(typed: str, dice: Sequence[Die]) -> list[Face]:
    """A face for each word, with None for a die left to gmkit. There may be too few or too many."""
    words: Sequence[Face] = re.findall(r"[^\s,;]+", typed)
    are_small = len(dice) > 1 and all(die.sides < 10 for die in dice)
    if are_small and len(words) == 1 and not re.search("[a-zA-Z]", typed):
        words = list(str(words[0]))  # small dice need no spaces: 552316
    faces = join_percentiles(words, dice)
    for index, die in enumerate(dice[: len(faces)]):
        if faces[index] == BLANK or (faces[index] == "?" and "?" not in dict(die.signs)):
            faces[index] = None
    return faces


def with_the_rest_blank(faces: list[Face], dice: Sequence[Die]) -> list[Face]:
    return faces + [None] * (len(dice) - len(faces))


def write_faces(faces: Sequence[Face], dice: Sequence[Die]) -> str:
    words = [blank_sign([die]) if face is None else str(face) for face, die in zip(faces, dice, strict=False)]
    while words and faces[len(words) - 1] is None:
        words.pop()
    return " ".join(words)


def tap(old: Face, tapped: str) -> str:
    """Percentile dice take two taps, such as `40+` and `+7`. Any other tap replaces the face."""
    if "+" not in tapped:
        return tapped
    old_tens, _, old_units = str(old).partition("+") if "+" in str(old) else ("", "", "")
    tens, _, units = tapped.partition("+")
    return f"{tens or old_tens}+{units or old_units}"


def is_whole(face: Face) -> bool:
    return face is not None and not re.fullmatch(r"\d0\+|\+\d", str(face))
