"""The party's chance of getting through a scenario.

The GM spends a given number of Light Dice in each zone, all in contests, and no free ones. The party takes the
best way and the best breather each time.
"""

from bisect import bisect
from collections.abc import Mapping
from typing import NamedTuple

from gmkit.engine.deferred import pausable_cache
from gmkit.engine.game import Row

from . import rules
from .best_way import Assumptions, Entry, Stage, entering, stage_with, unseen_after, win_chance_on
from .crossing import Door, Ground, Rolling
from .routes import Routes
from .rules import LADDER, Breather
from .scenario import MAX_LIGHT, Scenario, Zone
from .state import State, begin, current_zone, enter_zone, light_on_leaving


class Suggestion(NamedTuple):
    stocks: tuple[int, ...]
    win: float


class Opening(NamedTuple):
    """A run that has not begun. Prepare's advice tries it with other stocks, pools and spending."""

    routes: Routes
    stocks: tuple[int, ...]
    die: int | None  # None if the factors lose it at once
    assumed: Assumptions

    def with_numbers(self, pool: int, spend: int) -> "Opening":
        rolling = self.assumed.rolling._replace(spend=spend)
        return self._replace(assumed=self.assumed._replace(rolling=rolling, pool=pool, most_dice=pool))


def assume(scenario: Scenario, state: State, spend: int, *, help: bool = True) -> Assumptions:
    house, pool = scenario.house_rules, scenario.party.pool
    return Assumptions(Rolling(spend, help, house.ties), pool, house.last_die, max(pool, state.shadow.dice))


def stages_of(
    routes: Routes, grounds: Mapping[int, Ground], others: Mapping[int, Stage] | None = None
) -> dict[int, Stage]:
    """A stage for each zone that has a ground. Any zone that has none is taken from `others`."""
    stages = dict(others or {})
    for zone in routes.from_the_end:
        if zone in grounds:
            ways_on = tuple(stages[to] for to in routes.ways_to_win[zone])
            stages[zone] = stage_with(zone, grounds[zone], zone in routes.finals, ways_on)
    return stages


def entry_at(scenario: Scenario, state: State) -> Entry:
    """The rest of the zone that the party is in, and all beyond it."""
    routes, here = scenario.routes, scenario.index_of(current_zone(scenario, state))
    later, at_once = {}, {}
    for place, zone in enumerate(scenario.zones):
        visit, stock = state.visits.get(zone.id), scenario.stock(zone)
        later[place] = Ground(stock, visit.light, is_return=True) if visit else Ground(stock)
        if visit:
            # Until the party enters a new zone, what it has lost here since coming back is carried with it.
            slips = state.slips_on_return.get(zone.id, visit.light.slips)
            is_return = place != here or zone.id in state.slips_on_return
            at_once[place] = Ground(stock, visit.light._replace(slips=slips), is_return)
    stage = stages_of(routes, at_once, stages_of(routes, later))[here]
    carried = light_on_leaving(state).slips - state.slips_on_return.get(state.zone, state.light.slips)
    return entering(stage, Door(state.shadow.die, state.light.die, carried))


def win_chance(scenario: Scenario, state: State, spend: int | None = None, *, help: bool = True) -> float:
    """Of the whole run, from here. The spending is the scenario's own, unless another is given."""
    if state.status != "playing":
        return float(state.status == "won")
    assumed = assume(scenario, state, scenario.spend if spend is None else spend, help=help)
    return win_chance_on(entry_at(scenario, state), state.shadow.dice, assumed)


def win_chance_by_way_of(
    scenario: Scenario, state: State, zone: Zone, breather: Breather, spend: int, *, help: bool
) -> float:
    """Of the whole run, if the party leaves now for that zone."""
    shadow = rules.after_breather(state.shadow, breather, scenario.party.pool)
    return win_chance(scenario, enter_zone(scenario, state, zone).replace(shadow=shadow), spend, help=help)


def largest_stock(scenario: Scenario) -> int:
    return max(1, *map(scenario.stock, scenario.zones))


def odds_table(scenario: Scenario) -> list[Row]:
    start = begin(scenario)
    return [
        {"spend": spend, "help": help, "win": win_chance(scenario, start, spend, help=help)}
        for spend in range(1, largest_stock(scenario) + 1)
        for help in (True, False)
    ]


def opening_of(scenario: Scenario) -> Opening:
    start, stocks = begin(scenario), tuple(map(scenario.stock, scenario.zones))
    die = start.shadow.die if start.status == "playing" else None
    return Opening(scenario.routes, stocks, die, assume(scenario, start, scenario.spend))


@pausable_cache
def first_stage(routes: Routes, stocks: tuple[int, ...]) -> Stage:
    return stages_of(routes, dict(enumerate(map(Ground, stocks))))[0]


def first_entry(opening: Opening, die: int) -> Entry:
    return entering(first_stage(opening.routes, opening.stocks), Door(die, LADDER[0]))


@pausable_cache
def opening_chance(opening: Opening) -> float:
    if not opening.die:
        return 0.0
    return win_chance_on(first_entry(opening, opening.die), opening.assumed.pool, opening.assumed)


@pausable_cache
def chances_by_zone(opening: Opening) -> tuple[float | None, ...]:
    """The chance of taking each zone and coming out of it unseen, or None if a better way always avoids it."""
    zones = range(len(opening.stocks))
    if not opening.die:
        return tuple(0.0 for _ in zones)
    never_entered = None if opening_chance(opening) else 0.0
    order = opening.routes.from_the_end[::-1]
    unseen = unseen_after(first_entry(opening, opening.die), order, opening.assumed)
    return tuple(unseen.get(zone, never_entered) for zone in zones)


@pausable_cache
def suggest_stocks(opening: Opening, wanted: float) -> Suggestion:
    """Stocks that come near a wanted chance if all are spent. They are as even as can be, with the larger last."""
    zones, pool = len(opening.stocks), opening.assumed.pool
    spending_all = opening.with_numbers(pool, MAX_LIGHT)

    def stocks(total: int) -> tuple[int, ...]:
        each, spare = divmod(total, zones)
        return (each,) * (zones - spare) + (each + 1,) * spare

    def win(total: int) -> float:
        return opening_chance(spending_all._replace(stocks=stocks(total)))

    largest = min(pool, MAX_LIGHT)
    # Large stocks are slow to work out and are seldom the answer, so they are tried only if they must be.
    enough = next((each for each in (4, 8) if each < largest and win(zones * each) < wanted), largest)
    totals = range(zones, zones * enough + 1)
    cut = bisect(totals, -wanted, key=lambda total: -win(total))
    total = min(totals[max(0, cut - 1) : cut + 1], key=lambda total: abs(win(total) - wanted))
    return Suggestion(stocks(total), win(total))
