"""Free dice: `2d6+3`, `d%`, `2d20kh1`."""

import re
from typing import NamedTuple

from .dice import Dice, Die
from .errors import require
from .words import clipped

MOST_DICE, MOST_SIDES, LONGEST = 100, 1000, 200
TERM = re.compile(r"(\d{0,9})d(\d{1,9}|%)(?:k([hl]?)(\d{0,9}))?|(\d{1,9})", re.ASCII)


class Term(NamedTuple):
    """`many` dice, of which `keep` count. With no sides it is the plain number `many`."""

    sign: int
    many: int
    sides: int = 0
    keep: int = 0
    highest: bool = True


def parse(text: str) -> list[Term]:
    require(len(text) <= LONGEST, f"Dice can be up to {LONGEST} characters long.")
    typed = text.strip().lower().replace("−", "-")
    pieces = re.split(r"([+-])", typed if typed.startswith(("+", "-")) else f"+{typed}")[1:]
    terms = [term(sign, body.strip(), text) for sign, body in zip(pieces[::2], pieces[1::2], strict=True)]
    many = sum(t.many for t in terms if t.sides)
    require(many, "That has no dice in it. Write them like 2d6+3.")
    require(many <= MOST_DICE, f"That is {many:,} dice, and the limit is {MOST_DICE}.")
    return terms


def term(sign: str, body: str, whole: str) -> Term:
    found = TERM.fullmatch(body)
    require(found, f"Cannot read “{clipped(whole.strip())}” as dice. Write them like 2d6+3, d% or 2d20kh1.")
    assert found
    count, faces, end, kept, number = found.groups()
    if number:
        return Term(int(f"{sign}1"), int(number))
    many, sides = int(count or 1), 100 if faces == "%" else int(faces)
    keep = many if end is None else int(kept or 1)
    require(2 <= sides <= MOST_SIDES, f"A die has 2 to {MOST_SIDES:,} sides, not {sides:,}.")
    require(1 <= keep <= many, f"“{body}” must roll at least one die, and keep no more than it rolls.")
    return Term(int(f"{sign}1"), many, sides, keep, end != "l")


def total(terms: list[Term], dice: Dice) -> int:
    faces = iter(dice.throw(*(Die("", t.sides) for t in terms if t.sides for _ in range(t.many))))

    def value(t: Term) -> int:
        return sum(sorted((next(faces) for _ in range(t.many)), reverse=t.highest)[: t.keep])

    return sum(t.sign * (value(t) if t.sides else t.many) for t in terms)
