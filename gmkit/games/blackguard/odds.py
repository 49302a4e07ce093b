"""The chances of one attempt and of a whole caper, weighed from rules.py.

A caper's odds take the same attempt on every roll, with no bribes and no equipment.
"""

from collections import defaultdict
from typing import Literal, NamedTuple

from gmkit.engine.game import Row
from gmkit.engine.odds import outcomes, pausable_cache

from . import rules
from .rules import OBSTACLES, SKILLS, TOP, Attempt, Band, Lying, Outcome
from .scenario import Scenario
from .state import State

Goal = Literal["finish", "top_alert"]


class Risk(NamedTuple):
    success: float
    danger: float


@pausable_cache
def results(attempt: Attempt, band: Band) -> dict[Outcome, float]:
    return outcomes(lambda dice: rules.roll(dice, attempt, band))


def weighed(ways: dict[Outcome, float]) -> Risk:
    return Risk(
        sum(chance for outcome, chance in ways.items() if outcome.success),
        sum(chance for outcome, chance in ways.items() if outcome.trouble == "danger"),
    )


def risk(attempt: Attempt, alert: int) -> Risk:
    return weighed(results(attempt, rules.band(alert)))


def reroll_risk(lying: Lying, index: int, alert: int) -> Risk:
    return weighed(outcomes(lambda dice: rules.reroll(dice, lying, index, rules.band(alert))))


@pausable_cache
def steps(attempt: Attempt, band: Band) -> dict[tuple[int, int], float]:
    """The chance of each change to the Obstacles and the Alert."""
    ways: dict[tuple[int, int], float] = defaultdict(float)
    for outcome, chance in results(attempt, band).items():
        ways[rules.change(outcome, band)[:2]] += chance
    return dict(ways)


@pausable_cache
def descent(attempt: Attempt) -> float:
    """The chance that, in the top band, the pile is ever one lower than it is now.

    The pile falls by at most one a roll, so this is the smallest root of r = E[r^(change + 1)]. Newton's method
    climbs to that root from 0, and stops when a float can get no closer.
    """
    ways = [(more + 1, chance) for (more, _), chance in steps(attempt, TOP).items()]
    root = 0.0
    while True:
        gap = sum(chance * root**power for power, chance in ways) - root
        slope = 1 - sum(chance * power * root ** (power - 1) for power, chance in ways if power)
        if root + gap / slope <= root:
            return root
        root += gap / slope


def at_the_top(goal: Goal, attempt: Attempt, obstacles: int) -> float:
    return descent(attempt) ** obstacles if goal == "finish" else 1.0


@pausable_cache
def by_pile(goal: Goal, attempt: Attempt, alert: int, most: int) -> list[float]:
    """The chance of the goal at one Alert, for each pile from 0 to `most`."""
    if alert >= TOP.least:
        return [at_the_top(goal, attempt, pile) for pile in range(most + 1)]
    ways = dict(steps(attempt, rules.band(alert)))
    # A roll that changes nothing is simply made again. Any other leads to a smaller pile or a higher Alert.
    moves = 1 - ways.pop((0, 0), 0)
    reach = most + max(more for more, _ in ways)
    here = [float(goal == "finish")]
    onward = [
        (by_pile(goal, attempt, alert + louder, reach) if louder else here, more, chance / moves)
        for (more, louder), chance in ways.items()
    ]
    for pile in range(1, most + 1):
        here += [sum(chance * there[pile + more] for there, more, chance in onward)]
    return here


def ever(goal: Goal, attempt: Attempt, obstacles: int = OBSTACLES, alert: int = 0) -> float:
    """The chance that the caper ever ends, or that Alert ever reaches the top band."""
    if alert >= TOP.least:
        return at_the_top(goal, attempt, obstacles)
    return by_pile(goal, attempt, alert, obstacles)[obstacles]


def chance(scenario: Scenario, state: State) -> float:
    if state.status != "playing":
        return float(state.status == "won")
    return ever("finish", scenario.attempt(scenario.criminal.best, False), state.obstacles, state.alert)


def table(scenario: Scenario) -> list[Row]:
    return [
        {
            "skill": attempt.skill,
            "style": attempt.style,
            "success": risk(attempt, 0).success,
            "finish": ever("finish", attempt),
            "top_alert": ever("top_alert", attempt),
        }
        for attempt in (scenario.attempt(skill, style) for skill in SKILLS for style in (False, True))
    ]
