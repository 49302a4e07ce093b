"""Free dice: `2d6+3`, `d%`, `2d20kh1`."""

import re
from typing import NamedTuple

from .dice import Dice, Die
from .errors import require
from .words import truncate

MAX_DICE, MAX_SIDES, MAX_LENGTH = 100, 1000, 200
TERM = re.compile(r"(\d{0,9})d(\d{1,9}|%)(?:k([hl]?)(\d{0,9}))?|(\d{1,9})", re.ASCII)


class Term(NamedTuple):
    """`number` dice, of which `keep` count. With no sides it is a plain number."""

    sign: int
    number: int
    sides: int = 0
    keep: int = 0
    highest: bool = True


def parse(text: str) -> list[Term]:
    require(len(text) <= MAX_LENGTH, f"Dice can be up to {MAX_LENGTH} characters long.")
    typed = text.strip().lower().replace("−", "-")
    pieces = re.split(r"([+-])", typed if typed.startswith(("+", "-")) else f"+{typed}")[1:]
    terms = [
        parse_term(sign, body.strip(), text) for sign, body in zip(pieces[::2], pieces[1::2], strict=True)
    ]
    number = sum(t.number for t in terms if t.sides)
    require(number, "That has no dice in it. Write them like 2d6+3.")
    require(number <= MAX_DICE, f"That is {number:,} dice, and the limit is {MAX_DICE}.")
    return terms


def parse_term(sign: str, body: str, whole: str) -> Term:
    found = TERM.fullmatch(body)
    require(found, f"Cannot read “{truncate(whole.strip())}” as dice. Write them like 2d6+3, d% or 2d20kh1.")
    assert found
    count, faces, end, kept, constant = found.groups()
    if constant:
        return Term(int(f"{sign}1"), int(constant))
    number, sides = int(count or 1), 100 if faces == "%" else int(faces)
    keep = number if end is None else int(kept or 1)
    require(2 <= sides <= MAX_SIDES, f"A die has 2 to {MAX_SIDES:,} sides, not {sides:,}.")
    require(1 <= keep <= number, f"“{body}” must roll at least one die, and keep no more than it rolls.")
    return Term(int(f"{sign}1"), number, sides, keep, end != "l")


def total(terms: list[Term], dice: Dice) -> int:
    faces = iter(dice.throw(*(Die("", t.sides) for t in terms if t.sides for _ in range(t.number))))

    def value(t: Term) -> int:
        return sum(sorted((next(faces) for _ in range(t.number)), reverse=t.highest)[: t.keep])

    return sum(t.sign * (value(t) if t.sides else t.number) for t in terms)
