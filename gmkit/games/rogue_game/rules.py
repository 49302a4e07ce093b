"""The Rogue Game's arithmetic. Play and the odds both run on it."""

from functools import cache
from typing import Literal, NamedTuple

from gmkit.engine.dice import Die, Hand, Roll

LADDER = (20, 12, 10, 8, 6, 4)
BREATHER_MINUTES = 10
Verdict = Literal["beaten", "tied", "lost"]
Breather = Literal["refill", "boost", "none"]
TIES: dict[str, Verdict] = {"stand": "tied", "win": "beaten", "lose": "lost"}  # by house rule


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


@cache
def step_die(die: int, sizes: int) -> int:
    """A die so many sizes up, held within d4 to d20."""
    return LADDER[min(max(LADDER.index(die) - sizes, 0), len(LADDER) - 1)]


def fresh_light(dice: int, die: int) -> Light:
    return Light(dice, die, slips=0, clean=dice > 0)


def light_die(sides: int) -> Die:
    return Die("Light Die", sides, "gold", is_gms=True)


@cache
def contest(light: int, shadow: int, ties: str, *, help: bool) -> Roll[Verdict]:
    """One Light Die against one Shadow Die, which help rolls twice for the higher."""

    def verdict(theirs: int, ours: int) -> Verdict:
        if ours == theirs:
            return TIES[ties]
        return "beaten" if ours > theirs else "lost"

    return Roll(
        verdict, (Hand(light_die(light)), Hand(Die("Shadow Die", shadow, "violet"), 2 if help else 1, max))
    )


def spend_shadow(dice: int, last_die: str) -> tuple[int, bool]:
    """A contest spends a Shadow Die, win or lose. Gives the dice left, and whether the run can go on."""
    return max(dice - 1, 0), dice > (0 if last_die == "spendable" else 1)


def spend_light(light: Light, *, beaten: bool = False) -> Light:
    return Light(light.dice - 1, light.die, light.slips, light.clean and beaten)


def lose_size(die: int, light: Light) -> tuple[int, Light]:
    """The Shadow Dice drop a size, to a contest or to a factor, and the zone remembers it."""
    return step_die(die, -1), add_slips(light, 1)


def add_slips(light: Light, slips: int) -> Light:
    return Light(light.dice, light.die, light.slips + slips, light.clean)


def after_contest(die: int, light: Light, verdict: Verdict, *, free: bool = False) -> tuple[int, Light, bool]:
    """The Shadow Die's size and the zone after a contest, and whether the run can go on."""
    if not free:
        light = spend_light(light, beaten=verdict == "beaten")
    if verdict != "lost" or die == LADDER[-1]:
        return die, light, verdict != "lost"
    return *lose_size(die, light), True


def is_all_beaten(light: Light) -> bool:
    return light.clean and light.dice == 0


def light_steps(light: Light) -> int:
    """The next zone's Light is up a size for each that Shadow lost here, and down one if all was beaten."""
    return light.slips - 1 if is_all_beaten(light) else light.slips


def next_light_die(light: Light) -> int:
    return step_die(light.die, light_steps(light))


def after_breather(shadow: Shadow, breather: Breather, pool: int) -> Shadow:
    if breather == "refill":
        return Shadow(max(shadow.dice, pool), shadow.die)
    return Shadow(shadow.dice, step_die(shadow.die, +1)) if breather == "boost" else shadow


def party_first(shadow: Shadow, light: Light) -> bool:
    """The larger pool, then the larger die, then the party."""
    return (shadow.dice, shadow.die) >= (light.dice, light.die)
