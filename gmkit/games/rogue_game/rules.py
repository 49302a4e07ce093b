"""The Rogue Game's arithmetic. Play and the odds both run on it."""

from functools import cache
from typing import Literal, NamedTuple

from gmkit.engine.dice import Die, Hand, Roll

LADDER = (20, 12, 10, 8, 6, 4)
BREATHER_MINUTES = 10
Verdict = Literal["beaten", "tied", "lost"]
Breather = Literal["refill", "boost", "none"]


class Shadow(NamedTuple):
    """The party's pool."""

    dice: int
    die: int


class Light(NamedTuple):
    """A zone's stock. `slips` is the sizes that Shadow lost here, and `clean` that every die spent was beaten."""

    dice: int
    die: int
    slips: int
    clean: bool


def stepped(die: int, sizes: int) -> int:
    """A die so many sizes up, held within d4 to d20."""
    return LADDER[min(max(LADDER.index(die) - sizes, 0), len(LADDER) - 1)]


def stocked(dice: int, die: int) -> Light:
    return Light(dice, die, slips=0, clean=dice > 0)


def light_die(sides: int) -> Die:
    return Die("Light Die", sides, "gold")


@cache
def contest(light: int, shadow: int, help: bool, ties: str) -> Roll[Verdict]:
    """One Light Die against one Shadow Die, which help rolls twice for the higher."""
    tie: Verdict = "beaten" if ties == "win" else "lost" if ties == "lose" else "tied"

    def verdict(theirs: int, ours: int) -> Verdict:
        return tie if ours == theirs else "beaten" if ours > theirs else "lost"

    return Roll(verdict, (Hand(light_die(light)), Hand(Die("Shadow Die", shadow, "violet"), 1 + help, max)))


def pay(dice: int, last_die: str) -> tuple[int, bool]:
    """A contest spends a Shadow Die, win or lose. Gives the dice left, and whether the run can go on."""
    return max(dice - 1, 0), dice > (0 if last_die == "spendable" else 1)


def spend(light: Light, beaten: bool = False) -> Light:
    return Light(light.dice - 1, light.die, light.slips, light.clean and beaten)


def fare(die: int, light: Light, verdict: Verdict, free: bool = False) -> tuple[int, Light, bool]:
    """The Shadow Die's size and the zone after a contest, and whether the run can go on."""
    if not free:
        light = spend(light, verdict == "beaten")
    if verdict != "lost" or die == LADDER[-1]:
        return die, light, verdict != "lost"
    return stepped(die, -1), Light(light.dice, light.die, light.slips + 1, light.clean), True


def swept(light: Light) -> bool:
    return light.clean and light.dice == 0


def next_light(light: Light) -> int:
    """Up a size for each that Shadow lost here, and down one if the whole stock was beaten."""
    return stepped(light.die, light.slips - swept(light))


def rested(shadow: Shadow, breather: Breather, pool: int) -> Shadow:
    if breather == "refill":
        return Shadow(max(shadow.dice, pool), shadow.die)
    return Shadow(shadow.dice, stepped(shadow.die, +1)) if breather == "boost" else shadow


def party_first(shadow: Shadow, light: Light) -> bool:
    """The larger pool, then the larger die, then the party."""
    return (shadow.dice, shadow.die) >= (light.dice, light.die)
