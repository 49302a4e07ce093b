"""Free dice as GMs write them: `2d6+3 fire`, `d%`, `2d20kh1`, `4d6dl1`, `3d6!`, `3d6 x 10`, `4dF`, `d66`."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, StringConstraints, WithJsonSchema

from .dice import Dice, Die
from .errors import GmkitError, require
from .words import truncate

MAX_DICE, MAX_SIDES, MAX_LENGTH = 100, 1000, 200
MAX_EXPLOSIONS = 20  # throws after the first
FUDGE = Die(
    "Fudge die",
    symbols=("minus", "minus", "blank", "blank", "plus", "plus"),
    signs=(("-", "minus"), ("-1", "minus"), ("0", "blank"), ("+", "plus"), ("+1", "plus")),
)
FUDGE_VALUES = (-1, -1, 0, 0, 1, 1)
TERM = re.compile(
    r"""
    (?P<signs>[-+ ]*)
    (?: (?P<number>\d{0,9}) d (?P<sides>\d{1,9}|%|f)
        (?: \ *(?P<explodes>!) | \ *(?P<keep_or_drop>k[hl]?|d[hl]) (?P<how_many>\d{0,9}) )?
      | (?P<constant>\d{1,9})
    )
    (?: \ *[*x]\ *(?P<times>\d{1,9}) )?
    (?= $ | [-+ ] )
    """,
    re.ASCII | re.VERBOSE | re.IGNORECASE,
)
# Words that would change the roll. Taking them for a label would give a wrong total.
ARITHMETIC = re.compile(
    r"^[\W\d]|^(x|(dis)?adv(antage)?|dis|drop|keep|plus|minus|times)\b|\b\d*d[\d%]|[-+*] *\d", re.IGNORECASE
)


class Term(NamedTuple):
    """`number` dice, of which the `keep` highest or lowest count. The total is multiplied by `times`.

    A constant has no dice, and `times` is its value.
    """

    kind: Literal["plain", "exploding", "fudge", "d66", "constant"]
    times: int
    number: int = 0
    sides: int = 6
    keep: int = 0
    highest: bool = True

    @property
    def dice(self) -> list[Die]:
        if self.kind == "d66":
            return [Die("Tens"), Die("Units")] * self.number
        return [FUDGE if self.kind == "fudge" else Die("", self.sides)] * self.number

    def values(self, faces: list[int]) -> list[int]:
        if self.kind == "d66":
            return [tens * 10 + units for tens, units in zip(faces[::2], faces[1::2], strict=True)]
        return [FUDGE_VALUES[face - 1] for face in faces] if self.kind == "fudge" else faces


class Expression(NamedTuple):
    terms: list[Term]
    written: str  # the dice, without their spaces
    label: str


def parse(typed: str) -> Expression:
    require(len(typed) <= MAX_LENGTH, f"Dice can be up to {MAX_LENGTH} characters long.")
    text = " ".join(typed.split())
    plain = text.translate(str.maketrans("−–×", "--x"))
    terms: list[Term] = []
    end = 0
    while (found := TERM.match(plain, end)) and (not terms or found["signs"].strip()):
        terms.append(parse_term(found))
        end = found.end()
    if not terms or ARITHMETIC.search(plain[end:].strip()):
        raise GmkitError(
            f"Cannot read “{truncate(text)}” as dice. Write them like 2d6+3, d%, 2d20kh1 or 4d6dl1."
        )
    count = sum(len(term.dice) for term in terms)
    require(count, "That has no dice in it. Write them like 2d6+3.")
    require(count <= MAX_DICE, f"That is {count:,} dice, and the limit is {MAX_DICE}.")
    return Expression(terms, text[:end].replace(" ", "").lower().replace("df", "dF"), text[end:].strip())


def parse_term(found: re.Match[str]) -> Term:
    times = int(found["times"] or 1) * (-1) ** found["signs"].count("-")
    if found["constant"]:
        return Term("constant", times * int(found["constant"]))

    number, sides = int(found["number"] or 1), found["sides"].lower()
    require(number <= MAX_DICE, f"That is {number:,} dice, and the limit is {MAX_DICE}.")
    keep, highest = number, True
    if how := (found["keep_or_drop"] or "").lower():
        how_many = int(found["how_many"] or 1)
        keep = how_many if how.startswith("k") else number - how_many
        highest = how in ("k", "kh", "dl")
    require(
        1 <= keep <= number,
        f"“{found[0].strip('+- ')}” must keep at least one die, and no more than it rolls.",
    )

    if sides in ("f", "66"):
        require(not found["explodes"], f"A d{sides.upper()} cannot explode.")
        return Term("fudge" if sides == "f" else "d66", times, number, keep=keep, highest=highest)
    size = 100 if sides == "%" else int(sides)
    require(2 <= size <= MAX_SIDES, f"A die has 2 to {MAX_SIDES:,} sides, not {size:,}.")
    return Term(
        "exploding" if found["explodes"] else "plain", times, number, size, keep=keep, highest=highest
    )


def total(terms: list[Term], dice: Dice) -> int:
    """All the dice are thrown together, and then any that explode."""
    thrown = iter(dice.throw(*(die for term in terms for die in term.dice)))
    result = 0
    for term in terms:
        if term.kind == "constant":
            result += term.times
            continue
        faces = [next(thrown) for _ in term.dice]
        value = sum(sorted(term.values(faces), reverse=term.highest)[: term.keep])
        if term.kind == "exploding":
            value += explode(term.sides, faces, dice)
        result += term.times * value
    return result


def explode(sides: int, faces: list[int], dice: Dice) -> int:
    """Each die that shows its highest face is thrown again, and added."""
    extra = 0
    for _ in range(MAX_EXPLOSIONS):
        if sides not in faces:
            break
        faces = list(dice.throw(*[Die("", sides)] * faces.count(sides)))
        extra += sum(faces)
    return extra


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?[0-9]{1,4}", text))


def check_number_or_dice(text: str) -> str:
    if text and not is_number(text):
        try:
            parse(text)
        except GmkitError:
            raise ValueError(f"“{truncate(text)}” is not a number up to 9999, or dice like 2d8+1.") from None
    return text


# For a field such as hit points. It may be blank.
NumberOrDice = Annotated[
    str,
    StringConstraints(strip_whitespace=True),
    AfterValidator(check_number_or_dice),
    WithJsonSchema({"type": ["string", "integer"]}),
]


def number_or_total(text: str, dice: Dice) -> int:
    return int(text) if is_number(text) else total(parse(text).terms, dice)
