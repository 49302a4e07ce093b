"""How a whole fight is likely to go. NumPy is loaded only when a forecast is first wanted."""

from bisect import bisect_left
from collections.abc import Generator

from gmkit.engine.deferred import import_in_steps, pausable_steps
from gmkit.engine.forecast import Forecast, Tactics

from ..scenario import MAX_FIGHTERS, MAX_GROUP, Scenario
from ..state import State
from .line_up import LineUp, line_up, with_group_of

TARGETS = {"spread": "a standing opponent at random", "focus": "the opponent with the least Resistance left"}


def assumptions(tactics: Tactics) -> str:
    trait = "their best trait" if tactics.traits else "no trait"
    drive = "Anyone out cold spends Drive to get up and attack." if tactics.drive else "Nobody spends Drive."
    return (
        f"From {tactics.fights:,} fights to the finish. Everyone makes their usual attack, with {trait}, on "
        f"{TARGETS[tactics.targets]}. {drive} There are no tension dice, rerolls, scratches or new arrivals."
    )


@pausable_steps
def play_out(entrants: LineUp, tactics: Tactics) -> Generator[None, None, Forecast]:
    yield from import_in_steps(f"{__name__}.many_fights")
    from .many_fights import Fights

    fights = Fights(entrants, tactics)
    yield from fights.play()
    return fights.forecast(assumptions(tactics))


def forecast(scenario: Scenario, state: State, tactics: Tactics) -> Forecast:
    return play_out(line_up(scenario, state, tactics), tactics)


def win_chance(scenario: Scenario, state: State) -> float:
    return forecast(scenario, state, Tactics()).win


def rough_win_chance(scenario: Scenario, state: State) -> float:
    """It is within about 3 points, which is as fine as a chart can show."""
    return forecast(scenario, state, Tactics(fights=1000)).win


def largest_group(entrants: LineUp, character_id: str, wanted: float, tactics: Tactics) -> tuple[int, float]:
    """The most of a group that leave the main characters the wanted chance, or else one, and the chance then."""

    def win(count: int) -> float:
        return play_out(with_group_of(entrants, character_id, count), tactics).win

    limit = min(MAX_GROUP, MAX_FIGHTERS - sum(each.character_id != character_id for each in entrants))
    # Doubling comes first, because large fights are slow to play and are seldom the answer.
    enough = 1
    while enough * 2 <= limit and win(enough * 2) >= wanted:
        enough *= 2
    larger = range(enough + 1, min(limit + 1, enough * 2))
    count = enough + bisect_left(larger, True, key=lambda count: win(count) < wanted)
    return count, win(count)
