"""The party's chance of getting through, weighed from rules.py.

The GM spends a given number of Light Dice in each zone, all in contests, and no free ones. The party takes the
best breather each time.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gmkit.engine.game import Row
from gmkit.engine.odds import chances, memo

from . import rules
from .rules import Breather, Light, Shadow
from .scenario import MOST_LIGHT, Scenario
from .state import State, begin, place

USUAL_SPEND = 3
BREATHERS: tuple[Breather, ...] = ("refill", "boost")  # taking none is never better than a refill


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
Door = tuple[int, int, int]  # between zones: the Shadow Dice, their size, and the next Light Die's size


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


def leaving(shadow: Shadow, light: Light, stock: int, plan: Plan) -> list[tuple[Door, float]]:
    """The ways out of a zone, once the GM has spent the rest of what the plan allows there."""
    contests = min(light.dice, max(0, plan.spend - max(0, stock - light.dice)))
    dice = paid(shadow.dice, contests, plan.last_die)
    if dice is None:
        return []
    return [
        ((dice, *sizes), p) for sizes, p in exits(shadow.die, light, contests, plan.help, plan.ties).items()
    ]


@memo
def from_inside(shadow: Shadow, light: Light, stock: int, route: Route, plan: Plan) -> float:
    """The chance of crossing the rest of this zone, and then all of the route."""
    win = 0.0
    for door, chance in leaving(shadow, light, stock, plan):
        win += chance * from_door(door, route, plan) if route else chance
    return win


@memo
def from_door(door: Door, route: Route, plan: Plan) -> float:
    win = 0.0
    for breather in BREATHERS:
        win = max(win, after(breather, Shadow(*door[:2]), door[2], route, plan))
    return win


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


@memo
def doors(start: Shadow, route: Route, crossed: int, plan: Plan) -> dict[Door, float]:
    """How the party may stand after so many zones, if it rests as is best for the whole run."""
    stock, onward = route[crossed - 1].stock, route[crossed - 1 :]
    entries = [(start, rules.LADDER[0], 1.0)]
    if crossed > 1:
        entries = [
            (rules.rested(shadow, best(shadow, light_die, onward, plan), plan.pool), light_die, reached)
            for (dice, die, light_die), reached in doors(start, route, crossed - 1, plan).items()
            for shadow in [Shadow(dice, die)]
        ]
    ways: dict[Door, float] = defaultdict(float)
    for shadow, light_die, reached in entries:
        for door, chance in leaving(shadow, rules.stocked(stock, light_die), stock, plan):
            ways[door] += reached * chance
    return ways


def best(shadow: Shadow, light_die: int, route: Route, plan: Plan) -> Breather:
    return max(BREATHERS, key=lambda breather: after(breather, shadow, light_die, route, plan))


def by_zone(scenario: Scenario, spend: int, help: bool) -> list[float]:
    """The chance of getting through each zone and all before it."""
    start, plan = begin(scenario), planned(scenario, spend, help)
    route = tuple(Stage(scenario.stock(zone)) for zone in scenario.zones)
    alive = start.status == "playing"
    return [alive * sum(doors(start.shadow, route, n + 1, plan).values()) for n in range(len(route))]


def fresh_run(scenario: Scenario, stocks: Sequence[int], pool: int, spend: int, help: bool) -> float:
    """The chance of the whole run with another pool, or other stocks."""
    start, route = begin(scenario), tuple(map(Stage, stocks))
    plan = planned(scenario, spend, help)._replace(pool=pool)
    run = after("none", start.shadow._replace(dice=pool), rules.LADDER[0], route, plan)
    return run * (start.status == "playing")


def suggestion(scenario: Scenario, wanted: float, help: bool) -> tuple[tuple[int, ...], float]:
    """Stocks that come near a wanted chance if all are spent, and their chance. They are even, and rise late."""
    zones = len(scenario.zones)

    def stocks(total: int) -> tuple[int, ...]:
        return tuple((total + n) // zones for n in range(zones))

    def win(total: int) -> float:
        return fresh_run(scenario, stocks(total), scenario.party.pool, MOST_LIGHT, help)

    totals = range(zones, zones * min(scenario.party.pool, MOST_LIGHT) + 1)
    cut = bisect(totals, -wanted, key=lambda total: -win(total))
    total = min(totals[max(0, cut - 1) : cut + 1], key=lambda total: abs(win(total) - wanted))
    return stocks(total), win(total)
