"""Blackguard's dice and arithmetic. Play and the odds both run on it."""

from functools import cache
from typing import Literal, NamedTuple

from gmkit.engine.dice import Die, Hand, Roll, Roller

Skill = Literal["stealth", "charm", "breaking"]
SKILLS: dict[Skill, str] = {"stealth": "Stealth", "charm": "Charm", "breaking": "Breaking and Entering"}
Rank = Literal["good", "average", "bad"]
WHITE_DICE: dict[Rank, int] = {"good": 3, "average": 2, "bad": 1}
OBSTACLES = 5
PRICE = 1  # in Cash, of a bribe or of an item

WHITE = Die("Blackguard die", 6, "white", ("stealth", "stealth", "charm", "charm", "breaking", "breaking"))
DANGER = Die("Danger die", 6, "red", ("danger", "suspicion", "blank", "blank", "swag", "swag"))
STYLE = Die("Style die", 6, "blue", ("danger", "swag", "swag", "success", "success", "success"))
SAFE_STYLE = STYLE._replace(symbols=("blank", *STYLE.symbols[1:]))


class Band(NamedTuple):
    """A stretch of Alert. `blank` is what a blank on the Danger die counts as."""

    least: int
    name: str
    guards: str
    blank: Literal["blank", "reroll", "suspicion", "danger"]
    danger_adds: int = 1


BANDS = (
    Band(0, "Quiet", "All is quiet", "blank"),
    Band(2, "Suspicious", "The guards are suspicious", "reroll"),
    Band(5, "Aware", "The guards know you are here", "suspicion"),
    Band(8, "Searching", "The guards are searching", "danger"),
    Band(11, "Uproar", "They are tearing the place apart", "danger", danger_adds=2),
)
TOP = BANDS[-1]


def band(alert: int) -> Band:
    return next(band for band in reversed(BANDS) if alert >= band.least)


class Attempt(NamedTuple):
    """What is picked up for one roll."""

    skill: Skill
    whites: int
    style: bool
    safe_style: bool


class Throw(NamedTuple):
    """Whether a white die shows the skill used, and the symbols on the other two."""

    matched: bool
    danger: str
    style: str = "blank"


class Outcome(NamedTuple):
    success: bool
    swag: bool
    trouble: Literal["danger", "suspicion", None]


class Change(NamedTuple):
    obstacles: int
    alert: int
    cash: int


def symbol(die: Die) -> Hand:
    return Hand(die, 1, lambda faces: die.symbols[faces[0] - 1])


DANGER_AGAIN = Roll(str, (symbol(DANGER),))


@cache
def handful(attempt: Attempt) -> Roll[Throw]:
    """The white dice, the Danger die, and the Style die if it was granted."""
    whites = Hand(WHITE, attempt.whites, lambda faces: attempt.skill in [WHITE.symbols[f - 1] for f in faces])
    style = [symbol(SAFE_STYLE if attempt.safe_style else STYLE)] * attempt.style
    return Roll(Throw, (whites, symbol(DANGER), *style))


def read(dice: Roller, throw: Throw, band: Band, rolled_again: bool = False) -> Outcome:
    """What a throw comes to, in the band that held before it."""
    danger = throw.danger
    if danger == "blank" and band.blank != "reroll":
        danger = band.blank
    elif danger == "blank" and not rolled_again:
        danger = dice.roll(DANGER_AGAIN)
    shown = (danger, throw.style)
    return Outcome(
        throw.matched or "success" in shown,
        "swag" in shown,
        "danger" if "danger" in shown else "suspicion" if "suspicion" in shown else None,
    )


def roll(dice: Roller, attempt: Attempt, band: Band) -> Outcome:
    return read(dice, dice.roll(handful(attempt)), band)


def change(outcome: Outcome, band: Band) -> Change:
    """Success and Danger both apply, and are netted."""
    added = band.danger_adds if outcome.trouble == "danger" else 0
    return Change(added - outcome.success, int(outcome.trouble is not None), int(outcome.swag))


class Lying(NamedTuple):
    """An attempt's dice as they lie on the table, and whether its Danger die has had the band's one reroll."""

    attempt: Attempt
    faces: tuple[int, ...]
    rolled_again: bool = False

    def turned(self, index: int, face: int) -> "Lying":
        return self._replace(faces=(*self.faces[:index], face, *self.faces[index + 1 :]))


def reroll(dice: Roller, lying: Lying, index: int, band: Band) -> Outcome:
    """Equipment rolls one die afresh, and the whole attempt is read again."""
    thrown = handful(lying.attempt)
    face = dice.roll(Roll(int, (Hand(thrown.dice[index]),)))
    return read(dice, thrown.read(lying.turned(index, face).faces), band, lying.rolled_again)
