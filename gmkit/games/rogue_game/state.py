"""Where a run stands, and its meters."""

from collections.abc import Sequence
from typing import Any, Literal

from gmkit.engine.dice import Dice
from gmkit.engine.game import Meters, Turn
from gmkit.engine.model import Model
from gmkit.engine.words import counted

from .rules import LADDER, Light, Shadow, next_light, stepped, stocked
from .scenario import FACTORS, MOST_LIGHT, MOST_SHADOW, Factor, Scenario, Zone


class Visit(Model):
    """A zone that the party has entered. Its guards and obstacles go by their places in the zone's lists."""

    light: Light
    guards_shown: tuple[int, ...] = ()
    obstacles_shown: tuple[int, ...] = ()
    passed: tuple[int, ...] = ()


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
    goals_met: tuple[str, ...] = ()

    @property
    def here(self) -> Visit:
        return self.visits[self.zone]

    @property
    def light(self) -> Light:
        return self.here.light

    def but_here(self, **changes: Any) -> "State":
        return self.but(visits=self.visits | {self.zone: self.here.but(**changes)})


Now = Turn[Scenario, State]


def place(scenario: Scenario, name: str) -> int:
    return [zone.name for zone in scenario.zones].index(name)


def zone_of(scenario: Scenario, state: State) -> Zone:
    return scenario.zones[place(scenario, state.zone)]


def fresh_pool(pool: int, factors: Sequence[Factor]) -> dict[str, Any]:
    """Each factor is one size down, and all six lose the run at once."""
    status = "lost" if len(factors) == len(FACTORS) else "playing"
    return {
        "shadow": Shadow(pool, stepped(LADDER[0], -len(factors))),
        "factors": tuple(factors),
        "status": status,
    }


def begin(scenario: Scenario, _: Dice | None = None) -> State:
    first, party = scenario.zones[0], scenario.party
    visit = Visit(light=stocked(scenario.stock(first), LADDER[0]))
    return State(zone=first.name, visits={first.name: visit}, **fresh_pool(party.pool, party.factors))


def entered(scenario: Scenario, state: State, name: str) -> State:
    """A new zone has its full stock. One that the party has been in resumes as it was left."""
    stock = scenario.stock(scenario.zones[place(scenario, name)])
    visit = state.visits.get(name) or Visit(light=stocked(stock, next_light(state.light)))
    return state.but(zone=name, visits=state.visits | {name: visit}, under_way=True)


def meters(_: Scenario, state: State) -> Meters:
    return {
        "status": state.status,
        "zone": state.zone,
        "shadow_dice": state.shadow.dice,
        "shadow_die": state.shadow.die,
        "light_dice": state.light.dice,
        "light_die": state.light.die,
        "max_hp_lost": state.max_hp_lost,
        "round": state.round,
        "minutes": state.minutes,
    }


def dials(scenario: Scenario, _: State) -> dict[str, Sequence[int] | Sequence[str]]:
    return {
        "status": ("playing", "won", "lost"),
        "zone": [zone.name for zone in scenario.zones],
        "shadow_dice": range(MOST_SHADOW + 1),
        "shadow_die": LADDER,
        "light_dice": range(MOST_LIGHT + 1),
        "light_die": LADDER,
        "max_hp_lost": range(100_000),
        "round": range(1, 100_000),
        "minutes": range(1_000_000),
    }


def adjust(scenario: Scenario, state: State, meter: str, value: Any) -> State:
    match meter:
        case "zone":
            return entered(scenario, state, value)
        case "shadow_dice" | "shadow_die":
            return state.but(
                shadow=state.shadow._replace(**{meter.removeprefix("shadow_"): value}), under_way=True
            )
        case "status":
            return state.but(status=value, under_way=True)
        case "light_die":
            return state.but_here(light=state.light._replace(die=value))
        case "light_dice":
            # Dice taken away by hand were not beaten. A stock that is whole again starts clean.
            whole = value >= max(1, scenario.stock(zone_of(scenario, state)))
            clean = whole or (state.light.clean and value > state.light.dice)
            return state.but_here(light=state.light._replace(dice=value, clean=clean))
    return state.but(**{meter: value})


def standing(scenario: Scenario, state: State) -> str:
    where = f"{state.zone}, zone {place(scenario, state.zone) + 1} of {len(scenario.zones)}"
    if state.status != "playing":
        return f"{state.status.capitalize()} in {where}"
    return f"{where}, with {counted(state.shadow.dice, 'Shadow Die', 'Shadow Dice')} at d{state.shadow.die}"
