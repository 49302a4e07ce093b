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
SIGNS = (("!", "danger"), ("?", "suspicion"), ("£", "swag"), ("$", "swag"), ("*", "success"))
DANGER = Die("Danger die", 6, "red", ("danger", "suspicion", "blank", "blank", "swag", "swag"), SIGNS)
STYLE = Die("Style die", 6, "blue", ("danger", "swag", "swag", "success", "success", "success"), SIGNS)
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
TOP_BAND = BANDS[-1]


def band_at(alert: int) -> Band:
    return next(band for band in reversed(BANDS) if alert >= band.least)


class Attempt(NamedTuple):
    """The skill used for one roll, and which dice are picked up for it."""

    skill: Skill
    whites: int
    style: bool
    safe_style: bool


class Throw(NamedTuple):
    """Whether a white die shows the skill used, and the symbols on the Danger and Style dice."""

    matched: bool
    danger: str
    style: str = "blank"


class Outcome(NamedTuple):
    success: bool
    swag: bool
    trouble: Literal["danger", "suspicion", None]


class PileChanges(NamedTuple):
    obstacles: int
    alert: int
    cash: int


def symbol_hand(die: Die) -> Hand:
    """One die, read by its symbol."""
    return Hand(die, 1, lambda faces: die.symbols[faces[0] - 1])


DANGER_AGAIN = Roll(str, (symbol_hand(DANGER),))


@cache
def roll_for(attempt: Attempt) -> Roll[Throw]:
    """The white dice, the Danger die, and the Style die if it was granted."""
    whites = Hand(WHITE, attempt.whites, lambda faces: attempt.skill in [WHITE.symbols[f - 1] for f in faces])
    hands = [whites, symbol_hand(DANGER)]
    if attempt.style:
        hands.append(symbol_hand(SAFE_STYLE if attempt.safe_style else STYLE))
    return Roll(Throw, tuple(hands))


def read_throw(dice: Roller, throw: Throw, band: Band, *, rolled_again: bool = False) -> Outcome:
    """What a throw comes to, in the band that held before it. The band rolls a blank again only once."""
    danger = throw.danger
    if danger == "blank" and band.blank != "reroll":
        danger = band.blank
    elif danger == "blank" and not rolled_again:
        danger = dice.roll(DANGER_AGAIN)
    symbols = (danger, throw.style)
    success, swag = throw.matched or "success" in symbols, "swag" in symbols
    if "danger" in symbols:
        return Outcome(success, swag, "danger")
    if "suspicion" in symbols:
        return Outcome(success, swag, "suspicion")
    return Outcome(success, swag, None)


def roll_attempt(dice: Roller, attempt: Attempt, band: Band) -> Outcome:
    return read_throw(dice, dice.roll(roll_for(attempt)), band)


def pile_changes(outcome: Outcome, band: Band) -> PileChanges:
    """Success and Danger both apply, and are netted."""
    added = band.danger_adds if outcome.trouble == "danger" else 0
    removed = 1 if outcome.success else 0
    return PileChanges(
        obstacles=added - removed, alert=1 if outcome.trouble else 0, cash=1 if outcome.swag else 0
    )


class AttemptDice(NamedTuple):
    """The faces that an attempt's dice show, and whether its Danger die has had the band's one reroll."""

    attempt: Attempt
    faces: tuple[int, ...]
    rolled_again: bool = False

    def with_face(self, index: int, face: int) -> "AttemptDice":
        return self._replace(faces=(*self.faces[:index], face, *self.faces[index + 1 :]))


def reroll(dice: Roller, thrown: AttemptDice, index: int, band: Band) -> Outcome:
    """Equipment rolls one die afresh, and the whole attempt is read again."""
    roll = roll_for(thrown.attempt)
    face = dice.roll(Roll(int, (Hand(roll.dice[index]),)))
    throw = roll.read(thrown.with_face(index, face).faces)
    return read_throw(dice, throw, band, rolled_again=thrown.rolled_again)
