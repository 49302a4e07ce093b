"""The party's chance of getting through, worked out from rules.py.

The GM spends a given number of Light Dice in each zone, all in contests, and no free ones. The party takes the
best breather each time.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gmkit.engine.deferred import pausable_cache
from gmkit.engine.game import Row
from gmkit.engine.odds import chances

from . import rules
from .rules import Breather, Light, Shadow
from .scenario import MAX_LIGHT, Scenario, Zone
from .state import State, begin, current_zone, light_on_leaving

USUAL_SPEND = 3
BREATHERS: tuple[Breather, ...] = ("refill", "boost")  # taking none is never better than a refill


class Assumptions(NamedTuple):
    spend: int
    help: bool
    pool: int
    ties: str
    last_die: str


class Stage(NamedTuple):
    """A zone still to cross. `left` is its Light as the party comes back to it, if it has been there before."""

    stock: int
    left: Light | None = None


class Suggestion(NamedTuple):
    stocks: tuple[int, ...]
    win: float


Route = tuple[Stage, ...]
Door = tuple[int, int, int]  # between zones: the Shadow Dice, their size, and the next Light Die's size


@pausable_cache
def survive_contest(die: int, light: Light, help: bool, ties: str) -> list[tuple[int, Light, float]]:
    """Each way to survive one contest: the Shadow Die and the zone after it, and its chance."""
    ways = []
    for verdict, chance in chances(rules.contest(light.die, die, ties, help=help)).items():
        next_die, next_light, unseen = rules.after_contest(die, light, verdict)
        if unseen:
            ways.append((next_die, next_light, chance))
    return ways


@pausable_cache
def survive_contests(
    die: int, light: Light, contests: int, help: bool, ties: str
) -> dict[tuple[int, Light], float]:
    """The Shadow Die and the zone after so many contests. The count of Shadow Dice does not depend on the rolls."""
    if not contests:
        return {(die, light): 1.0}
    after: dict[tuple[int, Light], float] = defaultdict(float)
    for before, reached in survive_contests(die, light, contests - 1, help, ties).items():
        for next_die, next_light, chance in survive_contest(*before, help, ties):
            after[next_die, next_light] += reached * chance
    return after


@pausable_cache
def sizes_on_leaving(
    die: int, light: Light, contests: int, help: bool, ties: str
) -> dict[tuple[int, int], float]:
    """The Shadow Die's size on leaving a zone, with the next zone's Light Die."""
    ways: dict[tuple[int, int], float] = defaultdict(float)
    for (last_die, left), chance in survive_contests(die, light, contests, help, ties).items():
        ways[last_die, rules.next_light_die(left)] += chance
    return ways


@pausable_cache
def shadow_dice_left(dice: int, contests: int, last_die: str) -> int | None:
    """After so many contests, or None if they run out."""
    for _ in range(contests):
        dice, can_go_on = rules.spend_shadow(dice, last_die)
        if not can_go_on:
            return None
    return dice


def contests_left(light: Light, stock: int, spend: int) -> int:
    already_spent = max(0, stock - light.dice)
    return min(light.dice, max(0, spend - already_spent))


def ways_out(shadow: Shadow, light: Light, stock: int, assumed: Assumptions) -> list[tuple[Door, float]]:
    """How the party may leave a zone, once the GM has spent the rest of the assumed dice there."""
    contests = contests_left(light, stock, assumed.spend)
    dice = shadow_dice_left(shadow.dice, contests, assumed.last_die)
    if dice is None:
        return []
    ways = sizes_on_leaving(shadow.die, light, contests, assumed.help, assumed.ties)
    return [((dice, *sizes), chance) for sizes, chance in ways.items()]


@pausable_cache
def win_from_inside(shadow: Shadow, light: Light, here: Stage, route: Route, assumed: Assumptions) -> float:
    """The chance of crossing the rest of this zone, and then all of the route."""
    if route and route[0].left:
        return win_by_returning(shadow, light, here, route[0].left, route, assumed)
    win = 0.0
    for door, chance in ways_out(shadow, light, here.stock, assumed):
        win += chance * win_from_door(door, route, assumed) if route else chance
    return win


def win_by_returning(
    shadow: Shadow, light: Light, here: Stage, next_light: Light, route: Route, assumed: Assumptions
) -> float:
    """The party has been in the next zone, so there is no breather. Sizes lost since going back are carried on."""
    contests = contests_left(light, here.stock, assumed.spend)
    dice = shadow_dice_left(shadow.dice, contests, assumed.last_die)
    if dice is None:
        return 0.0
    win = 0.0
    for (die, left), chance in survive_contests(
        shadow.die, light, contests, assumed.help, assumed.ties
    ).items():
        carried = left.slips - here.left.slips if here.left else 0
        arriving = rules.add_slips(next_light, carried)
        win += chance * win_from_inside(Shadow(dice, die), arriving, route[0], route[1:], assumed)
    return win


@pausable_cache
def win_from_door(door: Door, route: Route, assumed: Assumptions) -> float:
    win = 0.0
    for breather in BREATHERS:
        win = max(win, win_after(breather, Shadow(*door[:2]), door[2], route, assumed))
    return win


def win_after(
    breather: Breather, shadow: Shadow, light_die: int, route: Route, assumed: Assumptions
) -> float:
    rested, light = (
        rules.after_breather(shadow, breather, assumed.pool),
        rules.fresh_light(route[0].stock, light_die),
    )
    return win_from_inside(rested, light, route[0], route[1:], assumed)


def assume(scenario: Scenario, spend: int, *, help: bool = True) -> Assumptions:
    house = scenario.house_rules
    return Assumptions(spend, help, scenario.party.pool, house.ties, house.last_die)


def route_from(scenario: Scenario, state: State, first: Zone) -> Route:
    stages, slips_on_return = [], state.slips_on_return
    for zone in scenario.zones[scenario.index_of(first) :]:
        left = None
        if zone.id in state.visits:
            light = state.visits[zone.id].light
            left = light._replace(slips=slips_on_return.get(zone.id, light.slips))
        else:
            slips_on_return = {}  # as on entering any new zone
        stages.append(Stage(scenario.stock(zone), left))
    return tuple(stages)


def win_chance(scenario: Scenario, state: State, spend: int = USUAL_SPEND, *, help: bool = True) -> float:
    """Of the whole run, from here."""
    if state.status != "playing":
        return float(state.status == "won")
    here, *ahead = route_from(scenario, state, current_zone(scenario, state))
    if state.zone not in state.slips_on_return:  # the party is here for the first time
        here = Stage(here.stock)
    assumed = assume(scenario, spend, help=help)
    return win_from_inside(state.shadow, light_on_leaving(state), here, tuple(ahead), assumed)


def win_chance_by_way_of(
    scenario: Scenario, state: State, zone: Zone, breather: Breather, spend: int, *, help: bool
) -> float:
    """Of the whole run, if the party leaves now for that zone, which is new to it."""
    route, assumed = route_from(scenario, state, zone), assume(scenario, spend, help=help)
    return win_after(breather, state.shadow, rules.next_light_die(light_on_leaving(state)), route, assumed)


def win_chance_with(scenario: Scenario, stocks: Sequence[int], pool: int, spend: int) -> float:
    """Of the whole run from its start, with other stocks or another pool."""
    start, assumed = begin(scenario), assume(scenario, spend)._replace(pool=pool)
    if start.status != "playing":
        return 0.0
    return win_after(
        "none", start.shadow._replace(dice=pool), rules.LADDER[0], tuple(map(Stage, stocks)), assumed
    )


def largest_stock(scenario: Scenario) -> int:
    return max(1, *map(scenario.stock, scenario.zones))


def odds_table(scenario: Scenario) -> list[Row]:
    start = begin(scenario)
    return [
        {"spend": spend, "help": help, "win": win_chance(scenario, start, spend, help=help)}
        for spend in range(1, largest_stock(scenario) + 1)
        for help in (True, False)
    ]


@pausable_cache
def doors_reached(start: Shadow, route: Route, crossed: int, assumed: Assumptions) -> dict[Door, float]:
    """How the party may stand after crossing so many zones, if it rests as is best for the whole run."""
    stock, onward = route[crossed - 1].stock, route[crossed - 1 :]
    arrivals = [(start, rules.LADDER[0], 1.0)]
    if crossed > 1:
        arrivals = []
        for (dice, die, light_die), reached in doors_reached(start, route, crossed - 1, assumed).items():
            breather = best_breather(Shadow(dice, die), light_die, onward, assumed)
            arrivals.append(
                (rules.after_breather(Shadow(dice, die), breather, assumed.pool), light_die, reached)
            )
    ways: dict[Door, float] = defaultdict(float)
    for shadow, light_die, reached in arrivals:
        for door, chance in ways_out(shadow, rules.fresh_light(stock, light_die), stock, assumed):
            ways[door] += reached * chance
    return ways


def best_breather(shadow: Shadow, light_die: int, route: Route, assumed: Assumptions) -> Breather:
    return max(BREATHERS, key=lambda breather: win_after(breather, shadow, light_die, route, assumed))


def chances_by_zone(scenario: Scenario, spend: int) -> list[float]:
    """The chance of getting through each zone and all before it."""
    start, assumed = begin(scenario), assume(scenario, spend)
    route = tuple(Stage(scenario.stock(zone)) for zone in scenario.zones)
    if start.status != "playing":
        return [0.0] * len(route)
    return [sum(doors_reached(start.shadow, route, n + 1, assumed).values()) for n in range(len(route))]


def suggest_stocks(scenario: Scenario, wanted: float) -> Suggestion:
    """Stocks that come near a wanted chance if all are spent. They are as even as can be, with the larger last."""
    zones = len(scenario.zones)

    def stocks(total: int) -> tuple[int, ...]:
        return tuple((total + n) // zones for n in range(zones))

    def win(total: int) -> float:
        return win_chance_with(scenario, stocks(total), scenario.party.pool, MAX_LIGHT)

    totals = range(zones, zones * min(scenario.party.pool, MAX_LIGHT) + 1)
    cut = bisect(totals, -wanted, key=lambda total: -win(total))
    total = min(totals[max(0, cut - 1) : cut + 1], key=lambda total: abs(win(total) - wanted))
    return Suggestion(stocks(total), win(total))
