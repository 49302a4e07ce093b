"""What is shown of a run, and can be set by hand."""

from gmkit.engine.meter import Meter
from gmkit.engine.words import pluralize

from .rules import LADDER
from .scenario import MAX_LIGHT, MAX_SHADOW, Scenario
from .state import State, current_zone, enter_zone


def meters(scenario: Scenario, state: State) -> list[Meter[State]]:
    zone, zone_named = current_zone(scenario, state), {zone.name: zone for zone in scenario.zones}
    shadow, light = state.shadow, state.light

    def set_light_dice(dice: int) -> State:
        # Dice taken away by hand were not beaten. A stock that is whole again starts clean.
        is_whole = dice >= max(1, scenario.stock(zone))
        clean = is_whole or (light.clean and dice > light.dice)
        return state.replace_here(light=light._replace(dice=dice, clean=clean))

    return [
        Meter(
            "status",
            state.status,
            ("playing", "won", "lost"),
            lambda status: state.replace(status=status, under_way=True),
        ),
        Meter(
            "zone", zone.name, list(zone_named), lambda name: enter_zone(scenario, state, zone_named[name])
        ),
        Meter(
            "shadow_dice",
            shadow.dice,
            range(MAX_SHADOW + 1),
            lambda dice: state.replace(shadow=shadow._replace(dice=dice), under_way=True),
        ),
        Meter(
            "shadow_die",
            shadow.die,
            LADDER,
            lambda die: state.replace(shadow=shadow._replace(die=die), under_way=True),
        ),
        Meter("light_dice", light.dice, range(MAX_LIGHT + 1), set_light_dice),
        Meter("light_die", light.die, LADDER, lambda die: state.replace_here(light=light._replace(die=die))),
        Meter("max_hp_lost", state.max_hp_lost, range(100_000), lambda lost: state.replace(max_hp_lost=lost)),
        Meter("round", state.round, range(1, 100_000), lambda round: state.replace(round=round)),
        Meter("minutes", state.minutes, range(1_000_000), lambda minutes: state.replace(minutes=minutes)),
    ]


def chapter(scenario: Scenario, state: State) -> str:
    return current_zone(scenario, state).name


def status_line(scenario: Scenario, state: State) -> str:
    zone = current_zone(scenario, state)
    where = zone.name
    if not scenario.has_exits:
        where += f", zone {scenario.index_of(zone) + 1} of {len(scenario.zones)}"
    if state.status != "playing":
        return f"{state.status.capitalize()} in {where}"
    return f"{where}, with {pluralize(state.shadow.dice, 'Shadow Die', 'Shadow Dice')} at d{state.shadow.die}"


def elapsed(before: State, after: State) -> dict[str, int]:
    return {
        "round": after.round - before.round,
        "minute": after.minutes - before.minutes,
        "zone": int(after.zone != before.zone),
    }
