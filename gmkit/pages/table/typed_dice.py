"""The table's own dice, as the dice pad's box holds them. Tapping a face only writes in that box."""

import re
from collections.abc import Sequence

from gmkit.engine.dice import Counts, Die, Face, join_percentiles
from gmkit.engine.errors import require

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


def is_count(typed: str) -> bool:
    return any(map(str.isalpha, typed))


def read_count(typed: str, counts: Counts) -> list[int]:
    """From “3 successes, 1 failure”, or as little as `3s 1f`. What is not mentioned is 0."""
    how = f"Type the faces, or a count such as “{counts.describe((3, 1))}”."
    text = re.sub(r"\bno\b", "0", re.sub(r"\band\b|[,;.]", " ", typed.lower()))
    term = r"\s*([0-9]{1,3})\s*([a-z]+)\s*"
    require(re.fullmatch(f"(?:{term})+", text), how)
    terms = re.findall(term, text)
    found = [[int(n) for n, word in terms if plural.startswith(word)] for _, plural in counts.words]
    require(sum(map(bool, found)) == len(terms), how)
    return [sum(numbers) for numbers in found]


def among(faces: Sequence[Face], throw: Sequence[Die], asked: Sequence[Die]) -> list[Face]:
    """The faces of the dice that were asked for, in their places in the whole throw. gmkit rolls the others."""
    placed = list(faces)
    for index, die in enumerate(throw):
        if die not in asked and index <= len(placed):
            placed.insert(index, None)
    return placed


def with_the_rest_blank(typed: str, dice: Sequence[Die]) -> list[Face]:
    faces = read_faces(typed, dice)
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
