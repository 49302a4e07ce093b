"""Where a run stands. Zones, guards, obstacles and PCs go by their ids."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import Field

from gmkit.engine.dice import Dice
from gmkit.engine.errors import require
from gmkit.engine.model import Model, by_id
from gmkit.engine.move import MoveContext
from gmkit.engine.party import Aftermath

from .rules import LADDER, Light, Shadow, add_slips, fresh_light, next_light_die, step_die
from .scenario import FACTORS, Factor, Scenario, Zone


class Visit(Model):
    """A zone that the party has entered."""

    light: Light
    came_from: str = ""  # the zone that it was first entered from
    ways_shown: tuple[str, ...] = ()  # the exits that are on the players' map
    guards_shown: tuple[str, ...] = ()
    obstacles_shown: tuple[str, ...] = ()
    obstacles_passed: tuple[str, ...] = ()
    aftermath: Aftermath | None = None  # of the latest fight here, until the GM closes it
    has_bodies: bool = False  # whether that fight's bodies have been made an obstacle


class State(Model):
    status: Literal["playing", "won", "lost"]
    zone: str
    shadow: Shadow
    visits: dict[str, Visit]
    factors: tuple[Factor, ...]
    # Until the run is under way, a change to the party sets the pool afresh.
    under_way: bool = False
    max_hp_lost: int = 0
    round: int = 1
    minutes: int = 0
    acted: tuple[str, ...] = ()
    goal_shown: bool = False
    goals_met: tuple[str, ...] = ()
    # Each zone gone back to since the party last entered a new one, and the slips that it had at that time.
    slips_on_return: dict[str, int] = Field(default_factory=dict)

    @property
    def here(self) -> Visit:
        return self.visits[self.zone]

    @property
    def light(self) -> Light:
        return self.here.light

    def replace_here(self, **changes: Any) -> Self:
        """A copy with some fields of this zone's visit changed."""
        return self.replace(visits=self.visits | {self.zone: self.here.replace(**changes)})


Context = MoveContext[Scenario, State]


def current_zone(scenario: Scenario, state: State) -> Zone:
    return by_id(scenario.zones, state.zone)


def starting_shadow(pool: int, factors: Sequence[Factor]) -> Shadow:
    """Each factor is one size down."""
    return Shadow(pool, step_die(LADDER[0], -len(factors)))


def with_fresh_pool(state: State, pool: int, factors: tuple[Factor, ...]) -> State:
    """All six factors lose the run at once."""
    status = "lost" if len(factors) == len(FACTORS) else "playing"
    return state.replace(shadow=starting_shadow(pool, factors), factors=factors, status=status)


def begin(scenario: Scenario, _: Dice | None = None) -> State:
    first, party = scenario.zones[0], scenario.party
    visits = {first.id: Visit(light=fresh_light(scenario.stock(first), LADDER[0]))}
    state = State(status="playing", zone=first.id, shadow=Shadow(0, LADDER[0]), visits=visits, factors=())
    return with_fresh_pool(state, party.pool, party.factors)


def light_on_leaving(state: State) -> Light:
    """What the next new zone's Light comes from: this zone's, and any size lost in others gone back to."""
    lost_elsewhere = sum(
        state.visits[zone].light.slips - slips
        for zone, slips in state.slips_on_return.items()
        if zone != state.zone
    )
    return add_slips(state.light, lost_elsewhere)


def enter_zone(scenario: Scenario, state: State, zone: Zone) -> State:
    """A new zone has its full stock. One that the party has been in resumes as it was left."""
    entered = state.replace(zone=zone.id, under_way=True)
    if zone.id in state.visits:
        return entered.replace(slips_on_return={zone.id: entered.light.slips} | state.slips_on_return)
    light = fresh_light(scenario.stock(zone), next_light_die(light_on_leaving(state)))
    visit = Visit(light=light, came_from=state.zone)
    return entered.replace(visits=state.visits | {zone.id: visit}, slips_on_return={})


def without_lost_ways(scenario: Scenario, state: State) -> State:
    """After a change to the routes, a way that has gone is no longer shown."""
    visits = dict(state.visits)
    for id, visit in state.visits.items():
        if visit.ways_shown:
            exits = {zone.id for zone in scenario.exits_of(by_id(scenario.zones, id))}
            visits[id] = visit.replace(ways_shown=tuple(way for way in visit.ways_shown if way in exits))
    return state.replace(visits=visits)


def in_play(state: State) -> State:
    """Refuses if the run is over. Any move that asks this gets the run under way."""
    require(state.status == "playing", f"The run is {state.status}. Reopen it to play on.")
    return state if state.under_way else state.replace(under_way=True)
