"""Figures, dice, damage and health. The order of strips is in order.py."""

from functools import cache, partial
from typing import Any, NamedTuple

from gmkit.engine.dice import Die, Hand, Roll

from .scenario import Character

ACTION = Die("Action die", classes="black")
TENSION = Die("Tension die", classes="red")
COMPLEMENTARY = Die("Complementary die", classes="white")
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


def given(outright: int | None, derived: int) -> int:
    return derived if outright is None else outright


def initiative(who: Character) -> int:
    return given(who.initiative, who.reflexes + who.intellect)


def defense(who: Character) -> int:
    return given(who.defense, (who.reflexes + 1) // 2)


def endurance(who: Character) -> int:
    return given(who.endurance, who.fortitude + who.willpower)


def resistance(who: Character) -> int:
    return given(who.resistance, 3 * endurance(who))


def drive(who: Character) -> int:
    return given(who.drive, who.willpower + who.intellect if who.main else 0)


DERIVED = {derive.__name__: derive for derive in (initiative, defense, endurance, resistance, drive)}


def figure(who: Character, name: str) -> Any:
    """Anything on a character's sheet, worked out if it was left blank."""
    if name == "animal":
        return who.drawn_as()
    return DERIVED[name](who) if name in DERIVED else getattr(who, name)


class Pool(NamedTuple):
    """`action` is the characteristic, and `traits` the house rule."""

    action: int
    tension: int = 0
    trait: int = 0
    traits: str = "pips"


class Count(NamedTuple):
    successes: int
    failures: int


def worth(die: Die, face: int) -> int:
    return WORTH[die][face - 1]


def raised(pool: Pool, faces: tuple[int, ...]) -> tuple[int, ...]:
    """The faces after the trait. Its points go to the action dice that need the fewest, for the most successes."""
    lifted, points = list(faces), pool.trait if pool.traits == "pips" else 0
    for index in sorted(range(pool.action), key=lambda index: -faces[index]):
        if 0 < (needed := ACTION_SUCCEEDS - faces[index]) <= points:
            lifted[index], points = ACTION_SUCCEEDS, points - needed
    return tuple(lifted)


def tally(die: Die, faces: tuple[int, ...]) -> Count:
    values = [worth(die, face) for face in faces]
    return Count(sum(value for value in values if value > 0), values.count(-1))


def with_trait(pool: Pool, faces: tuple[int, ...]) -> Count:
    outright = pool.trait if pool.traits == "successes" else 0
    return Count(tally(ACTION, raised(pool, faces)).successes + outright, 0)


def together(*counts: Count) -> Count:
    return Count(*map(sum, zip(*counts, strict=True)))


@cache
def roll(pool: Pool) -> Roll[Count]:
    """Action dice, then tension dice, then complementary dice to make six."""
    filling = max(0, FULL_POOL - pool.action - pool.tension)
    hands = (
        Hand(ACTION, pool.action, partial(with_trait, pool)),
        Hand(TENSION, pool.tension, partial(tally, TENSION)),
        Hand(COMPLEMENTARY, filling, partial(tally, COMPLEMENTARY)),
    )
    return Roll(together, hands)


def turned(faces: tuple[int, ...], index: int, face: int) -> tuple[int, ...]:
    return (*faces[:index], face, *faces[index + 1 :])


def extra_failures(health: int) -> int:
    """One when injured, and two when badly hurt."""
    return min(2, max(0, health - 1))


def balance(count: Count, health: int, difficulty: int) -> int:
    return count.successes - count.failures - extra_failures(health) - difficulty


def hits(balance: int) -> bool:
    return balance >= 1


def no_but(balance: int) -> bool:
    return balance == 0


def blow(balance: int, each: int, scratch: bool = False) -> int:
    """Damage before Protection. A tension 6 is two successes already, so it is not doubled again."""
    if hits(balance):
        return balance * each
    return each // 2 if scratch and no_but(balance) else 0


def through(blow: int, protection: int) -> int:
    return max(0, blow - protection)


def injuries(damage: int, endurance: int) -> int:
    """The health levels that one hit costs, however little Resistance was left."""
    return damage // endurance


def regained(left: int, full: int) -> int:
    return (full - left) // 2
