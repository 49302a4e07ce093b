"""The party's chance of getting through, weighed from rules.py.

The GM spends a given number of Light Dice in each zone, all in contests, and no free ones. The party takes the
best breather each time.
"""

from collections import defaultdict
from typing import NamedTuple

from gmkit.engine.game import Row
from gmkit.engine.odds import chances, memo

from . import rules
from .rules import Breather, Light, Shadow
from .scenario import Scenario
from .state import State, begin, place

USUAL_SPEND = 3


class Plan(NamedTuple):
    """What the odds assume."""

    spend: int
    help: bool
    pool: int
    ties: str
    last_die: str


class Stage(NamedTuple):
    """A zone still to cross. `left` is its Light, if the party has been there before."""

    stock: int
    left: Light | None = None


Route = tuple[Stage, ...]


@memo
def contested(die: int, light: Light, help: bool, ties: str) -> list[tuple[int, Light, float]]:
    """The ways to survive one contest."""
    verdicts = chances(rules.contest(light.die, die, help, ties)).items()
    fared = [(*rules.fare(die, light, verdict), chance) for verdict, chance in verdicts]
    return [(die, light, chance) for die, light, unseen, chance in fared if unseen]


@memo
def crossing(die: int, light: Light, contests: int, help: bool, ties: str) -> dict[tuple[int, Light], float]:
    """The Shadow Die and the zone after so many contests. The count of Shadow Dice does not depend on the rolls."""
    if not contests:
        return {(die, light): 1.0}
    after: dict[tuple[int, Light], float] = defaultdict(float)
    for before, reached in crossing(die, light, contests - 1, help, ties).items():
        for next_die, next_light, chance in contested(*before, help, ties):
            after[next_die, next_light] += reached * chance
    return after


@memo
def exits(die: int, light: Light, contests: int, help: bool, ties: str) -> dict[tuple[int, int], float]:
    """The Shadow Die's size on leaving a zone, with the next zone's Light Die."""
    ways: dict[tuple[int, int], float] = defaultdict(float)
    for (last_die, left), chance in crossing(die, light, contests, help, ties).items():
        ways[last_die, rules.next_light(left)] += chance
    return ways


@memo
def paid(dice: int, contests: int, last_die: str) -> int | None:
    """The Shadow Dice left after so many contests, or None if they run out."""
    for _ in range(contests):
        dice, can_go_on = rules.pay(dice, last_die)
        if not can_go_on:
            return None
    return dice


@memo
def from_inside(shadow: Shadow, light: Light, stock: int, route: Route, plan: Plan) -> float:
    """The chance of crossing the rest of this zone, and then all of the route."""
    contests = min(light.dice, max(0, plan.spend - max(0, stock - light.dice)))
    dice = paid(shadow.dice, contests, plan.last_die)
    if dice is None:
        return 0.0
    ways = exits(shadow.die, light, contests, plan.help, plan.ties).items()
    if not route:
        return sum(chance for _, chance in ways)
    return sum(chance * from_door(dice, die, next_light, route, plan) for (die, next_light), chance in ways)


@memo
def from_door(dice: int, die: int, light_die: int, route: Route, plan: Plan) -> float:
    """Taking no breather is never better than a refill."""
    return max(after(breather, Shadow(dice, die), light_die, route, plan) for breather in ("refill", "boost"))


def after(breather: Breather, shadow: Shadow, light_die: int, route: Route, plan: Plan) -> float:
    stock, left = route[0]
    if left:
        return from_inside(shadow, left, stock, route[1:], plan)
    return from_inside(
        rules.rested(shadow, breather, plan.pool), rules.stocked(stock, light_die), stock, route[1:], plan
    )


def planned(scenario: Scenario, spend: int, help: bool) -> Plan:
    return Plan(spend, help, scenario.party.pool, scenario.house_rules.ties, scenario.house_rules.last_die)


def ahead(scenario: Scenario, state: State, start: int) -> Route:
    visits = state.visits
    return tuple(
        Stage(scenario.stock(zone), visits[zone.name].light if zone.name in visits else None)
        for zone in scenario.zones[start:]
    )


def chance(scenario: Scenario, state: State, spend: int = USUAL_SPEND, help: bool = True) -> float:
    """Of the whole run, from here."""
    if state.status != "playing":
        return float(state.status == "won")
    route = ahead(scenario, state, place(scenario, state.zone))
    return from_inside(state.shadow, state.light, route[0].stock, route[1:], planned(scenario, spend, help))


def chance_after(
    scenario: Scenario, state: State, to: str, breather: Breather, spend: int, help: bool
) -> float:
    """Of the whole run, if the party leaves now for a zone."""
    route = ahead(scenario, state, place(scenario, to))
    return after(breather, state.shadow, rules.next_light(state.light), route, planned(scenario, spend, help))


def largest_stock(scenario: Scenario) -> int:
    return max(1, *map(scenario.stock, scenario.zones))


def table(scenario: Scenario) -> list[Row]:
    start = begin(scenario)
    return [
        {"spend": spend, "help": help, "win": chance(scenario, start, spend, help)}
        for spend in range(1, largest_stock(scenario) + 1)
        for help in (True, False)
    ]
