"""Figures, dice, damage and health. The order of strips is in order.py."""

from collections.abc import Callable
from functools import cache, partial
from typing import Literal, NamedTuple

from gmkit.engine.dice import Die, Hand, Roll

from .scenario import Character, Characteristic

Derived = Literal["initiative", "defense", "endurance", "resistance", "drive"]
FigureName = Literal[Characteristic, "protection", Derived]

ACTION = Die("Action die", color="black")
TENSION = Die("Tension die", color="red")
COMPLEMENTARY = Die("Complementary die", color="white")
FULL_POOL, MAX_TENSION, MAX_TRAIT = 6, 5, 3
PAGE_SECONDS = (5, 10)
HEALTH = ("healthy", "bruised", "injured", "badly hurt", "dying")
DYING = len(HEALTH) - 1

# What faces 1 to 6 are worth. -1 is a failure.
WORTH = {
    ACTION: (0, 0, 0, 1, 1, 1),
    TENSION: (-1, 0, 0, 1, 1, 2),
    COMPLEMENTARY: (-1, 0, 0, 0, 0, 1),
}
ACTION_SUCCEEDS = WORTH[ACTION].index(1) + 1


def given_or(outright: int | None, derived: int) -> int:
    return derived if outright is None else outright


def initiative(who: Character) -> int:
    return given_or(who.initiative, who.reflexes + who.intellect)


def defense(who: Character) -> int:
    return given_or(who.defense, (who.reflexes + 1) // 2)


def endurance(who: Character) -> int:
    return given_or(who.endurance, who.fortitude + who.willpower)


def resistance(who: Character) -> int:
    return given_or(who.resistance, 3 * endurance(who))


def drive(who: Character) -> int:
    return given_or(who.drive, who.willpower + who.intellect if who.is_main else 0)


DERIVED: dict[FigureName, Callable[[Character], int]] = {
    "initiative": initiative,
    "defense": defense,
    "endurance": endurance,
    "resistance": resistance,
    "drive": drive,
}


def figure(who: Character, name: FigureName) -> int:
    """Any of a character's numbers, worked out if it was left blank."""
    return DERIVED[name](who) if name in DERIVED else int(getattr(who, name))


class Pool(NamedTuple):
    """What goes into a roll."""

    action: int  # a die for each point of the characteristic
    tension: int = 0
    trait: int = 0
    trait_rule: str = "pips"  # the house rule `traits`


class Count(NamedTuple):
    successes: int
    failures: int


def worth(die: Die, face: int) -> int:
    return WORTH[die][face - 1]


def raise_faces(pool: Pool, faces: tuple[int, ...]) -> tuple[int, ...]:
    """The faces after the trait. Its points go to the action dice that need the fewest, for the most successes."""
    lifted, points = list(faces), pool.trait if pool.trait_rule == "pips" else 0
    for index in sorted(range(pool.action), key=lambda index: -faces[index]):
        if 0 < (needed := ACTION_SUCCEEDS - faces[index]) <= points:
            lifted[index], points = ACTION_SUCCEEDS, points - needed
    return tuple(lifted)


def tally(die: Die, faces: tuple[int, ...]) -> Count:
    values = [worth(die, face) for face in faces]
    return Count(sum(value for value in values if value > 0), values.count(-1))


def tally_with_trait(pool: Pool, faces: tuple[int, ...]) -> Count:
    outright = pool.trait if pool.trait_rule == "successes" else 0
    return Count(tally(ACTION, raise_faces(pool, faces)).successes + outright, 0)


def add_counts(*counts: Count) -> Count:
    return Count(*map(sum, zip(*counts, strict=True)))


@cache
def roll(pool: Pool) -> Roll[Count]:
    """Action dice, then tension dice, then complementary dice to make six."""
    filling = max(0, FULL_POOL - pool.action - pool.tension)
    hands = (
        Hand(ACTION, pool.action, partial(tally_with_trait, pool)),
        Hand(TENSION, pool.tension, partial(tally, TENSION)),
        Hand(COMPLEMENTARY, filling, partial(tally, COMPLEMENTARY)),
    )
    return Roll(add_counts, hands)


def with_face(faces: tuple[int, ...], index: int, face: int) -> tuple[int, ...]:
    return (*faces[:index], face, *faces[index + 1 :])


def extra_failures(health: int) -> int:
    """One when injured, and two when badly hurt."""
    return min(2, max(0, health - 1))


def balance(count: Count, health: int, difficulty: int) -> int:
    return count.successes - count.failures - extra_failures(health) - difficulty


def hits(balance: int) -> bool:
    return balance >= 1


def is_no_but(balance: int) -> bool:
    return balance == 0


def raw_damage(balance: int, per_success: int, *, scratch: bool = False) -> int:
    """Damage before Protection. A tension 6 is two successes already, so it is not doubled again."""
    if hits(balance):
        return balance * per_success
    return per_success // 2 if scratch and is_no_but(balance) else 0


def after_protection(damage: int, protection: int) -> int:
    return max(0, damage - protection)


def injuries(damage: int, endurance: int) -> int:
    """The health levels that one hit costs, however little Resistance was left."""
    return damage // endurance


def recovery(left: int, full: int) -> int:
    """The Resistance that 1 Drive regains: half of what was lost."""
    return (full - left) // 2
