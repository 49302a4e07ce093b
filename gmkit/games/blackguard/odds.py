"""The chances of one attempt and of a whole caper, worked out from rules.py.

A caper's odds take the same attempt on every roll, with no bribes and no equipment.
"""

from collections import defaultdict
from typing import Literal, NamedTuple

from gmkit.engine.deferred import pausable_cache
from gmkit.engine.game import Row
from gmkit.engine.odds import outcomes

from . import rules
from .rules import OBSTACLES, SKILLS, TOP_BAND, Attempt, AttemptDice, Band, Outcome
from .scenario import Scenario
from .state import State

Goal = Literal["finish", "top_alert"]
MAX_ROLLS = 100  # how far ahead a caper's length is worked out


class Risk(NamedTuple):
    success: float
    danger: float


@pausable_cache
def outcome_chances(attempt: Attempt, band: Band) -> dict[Outcome, float]:
    return outcomes(lambda dice: rules.roll_attempt(dice, attempt, band))


def risk_of(ways: dict[Outcome, float]) -> Risk:
    return Risk(
        sum(chance for outcome, chance in ways.items() if outcome.success),
        sum(chance for outcome, chance in ways.items() if outcome.trouble == "danger"),
    )


@pausable_cache
def attempt_risk(attempt: Attempt, alert: int) -> Risk:
    return risk_of(outcome_chances(attempt, rules.band_at(alert)))


def reroll_risk(thrown: AttemptDice, index: int, alert: int) -> Risk:
    return risk_of(outcomes(lambda dice: rules.reroll(dice, thrown, index, rules.band_at(alert))))


@pausable_cache
def change_chances(attempt: Attempt, band: Band) -> dict[tuple[int, int], float]:
    """The chance of each change to the Obstacles and the Alert."""
    ways: dict[tuple[int, int], float] = defaultdict(float)
    for outcome, chance in outcome_chances(attempt, band).items():
        changes = rules.pile_changes(outcome, band)
        ways[changes.obstacles, changes.alert] += chance
    return dict(ways)


@pausable_cache
def chance_of_one_fewer(attempt: Attempt) -> float:
    """The chance that, in the top band, the pile is ever one lower than it is now.

    The pile falls by at most one a roll, so this is the smallest root of r = E[r^(change + 1)]. Newton's method
    climbs to that root from 0, and stops when a float can get no closer.
    """
    ways = [(added + 1, chance) for (added, _), chance in change_chances(attempt, TOP_BAND).items()]
    root = 0.0
    while True:
        gap = sum(chance * root**power for power, chance in ways) - root
        slope = 1 - sum(chance * power * root ** (power - 1) for power, chance in ways if power)
        if root + gap / slope <= root:
            return root
        root += gap / slope


def chance_in_top_band(goal: Goal, attempt: Attempt, obstacles: int) -> float:
    return chance_of_one_fewer(attempt) ** obstacles if goal == "finish" else 1.0


@pausable_cache
def chances_by_pile(goal: Goal, attempt: Attempt, alert: int, most: int) -> list[float]:
    """The chance of the goal at one Alert, for each pile from 0 to `most`."""
    if alert >= TOP_BAND.least:
        return [chance_in_top_band(goal, attempt, pile) for pile in range(most + 1)]
    ways = dict(change_chances(attempt, rules.band_at(alert)))
    # A roll that changes nothing is simply made again. Any other leads to a smaller pile or a higher Alert.
    any_change = 1 - ways.pop((0, 0), 0)
    reach = most + max(added for added, _ in ways)
    here = [float(goal == "finish")]
    onward = []
    for (added, alert_added), chance in ways.items():
        there = chances_by_pile(goal, attempt, alert + alert_added, reach) if alert_added else here
        onward.append((there, added, chance / any_change))
    for pile in range(1, most + 1):
        from_this_pile = sum(chance * there[pile + added] for there, added, chance in onward)
        here.append(from_this_pile)
    return here


def chance_ever(goal: Goal, attempt: Attempt, obstacles: int = OBSTACLES, alert: int = 0) -> float:
    """The chance that the caper ever ends, or that Alert ever reaches the top band."""
    if alert >= TOP_BAND.least:
        return chance_in_top_band(goal, attempt, obstacles)
    return chances_by_pile(goal, attempt, alert, obstacles)[obstacles]


def chance_of_no_end(attempt: Attempt, obstacles: int, alert: int) -> float:
    """Any pile can be cleared, so this is never rounded up to a certainty."""
    return min(1 - chance_ever("finish", attempt, obstacles, alert), 0.9999)


@pausable_cache
def chances_within(attempt: Attempt, rolls: int) -> dict[tuple[int, int], float]:
    """The chance that the caper ends within so many rolls, from each pile of Obstacles and each Alert.

    The pile falls by at most one a roll, so a larger pile than `rolls` has no chance, and is left out.
    """
    alerts = range(TOP_BAND.least + 1)
    chances = {(0, alert): 1.0 for alert in alerts}
    if rolls == 0:
        return chances
    after_one = chances_within(attempt, rolls - 1)
    for alert in alerts:
        ways = [
            (added, min(alert + alert_added, TOP_BAND.least), chance)
            for (added, alert_added), chance in change_chances(attempt, rules.band_at(alert)).items()
        ]
        for pile in range(1, rolls + 1):
            chances[pile, alert] = sum(
                chance * after_one.get((pile + added, next_alert), 0) for added, next_alert, chance in ways
            )
    return chances


@pausable_cache
def median_rolls(attempt: Attempt, obstacles: int = OBSTACLES, alert: int = 0) -> int | None:
    """The fewest rolls that end the caper at least half the time, or None if MAX_ROLLS are too few.

    There is no mean, because some capers never end.
    """
    start = obstacles, min(alert, TOP_BAND.least)
    for rolls in range(obstacles, MAX_ROLLS + 1):
        if chances_within(attempt, rolls)[start] >= 0.5:
            return rolls
    return None


def win_chance(scenario: Scenario, state: State) -> float:
    if state.status != "playing":
        return float(state.status == "won")
    attempt = scenario.attempt_with(scenario.criminal.good_skill, style=False)
    return chance_ever("finish", attempt, state.obstacles, state.alert)


def odds_table(scenario: Scenario) -> list[Row]:
    attempts = [scenario.attempt_with(skill, style=style) for skill in SKILLS for style in (False, True)]
    return [
        {
            "skill": attempt.skill,
            "style": attempt.style,
            "success": attempt_risk(attempt, 0).success,
            "finish": chance_ever("finish", attempt),
            "top_alert": chance_ever("top_alert", attempt),
        }
        for attempt in attempts
    ]
