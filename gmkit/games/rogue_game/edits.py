"""Changing the scenario in play. The session keeps the new version, and the file is left alone."""

from typing import Any

from gmkit.engine.game import Step
from gmkit.engine.model import Name, Text
from gmkit.engine.reading import revised
from gmkit.engine.words import counted, pick, sentence

from .moves import with_zone
from .scenario import Order, Stock, System
from .state import Now, State, fresh_pool, place, zone_of


def add_zone(now: Now, *, name: Name, light_dice: Stock | None = None, last: bool = False) -> Step[State]:
    """Next after this zone, or else last."""
    zones: list[Any] = list(now.scenario.zones)
    at = len(zones) if last else place(now.scenario, now.state.zone) + 1
    zones.insert(at, {"name": name, "light_dice": light_dice})
    return Step(now.state, sentence(f"New zone: {name}"), scenario=revised(now.scenario, zones=zones))


def add_guard(now: Now, *, name: Name, patrols: int = 1, note: Text = "") -> Step[State]:
    zone = zone_of(now.scenario, now.state)
    guards = [*zone.guards, {"name": name, "patrols": patrols, "note": note}]
    return Step(
        now.state, sentence(f"New guard: {name}"), scenario=with_zone(now.scenario, zone, guards=guards)
    )


def add_obstacle(now: Now, *, name: Name) -> Step[State]:
    zone = zone_of(now.scenario, now.state)
    scenario = with_zone(now.scenario, zone, obstacles=[*zone.obstacles, name])
    return Step(now.state, sentence(f"New obstacle: {name}"), scenario=scenario)


def add_side_goal(now: Now, *, name: Name) -> Step[State]:
    scenario = revised(now.scenario, side_goals=[*now.scenario.side_goals, name])
    return Step(now.state, sentence(f"New side goal: {name}"), scenario=scenario)


def with_party(now: Now, says: str, **changes: Any) -> Step[State]:
    scenario, state = revised(now.scenario, party=dict(now.scenario.party) | changes), now.state
    if not state.under_way:
        state = state.but(**fresh_pool(scenario.party.pool, state.factors))
    acted = tuple(pc.name for pc in scenario.party.members if pc.name in state.acted)
    says += f" A full pool is {counted(scenario.party.pool, 'die', 'dice')}."
    return Step(state.but(acted=acted), says, scenario=scenario)


def set_party(
    now: Now, *, system: System | None = None, order: Order | None = None, shadow_dice: int | None = None
) -> Step[State]:
    """A `system` with no `shadow_dice` has its formula give the pool. While that gives none, the pool stays."""
    party = now.scenario.party
    if shadow_dice is None and system is None:
        shadow_dice = party.shadow_dice
    party = party.but(system=system or party.system, order=order or party.order, shadow_dice=shadow_dice)
    if shadow_dice is None and party.pool < 1 and party.system != now.scenario.party.system:
        party = party.but(shadow_dice=now.scenario.party.pool)
    return with_party(now, "The party is changed.", **dict(party))


def add_pc(now: Now, *, name: Name) -> Step[State]:
    return with_party(now, f"{name} joins the party.", members=[*now.scenario.party.members, name])


def edit_pc(
    now: Now,
    *,
    who: str,
    name: Name | None = None,
    wisdom: int | None = None,
    intelligence: int | None = None,
    charisma: int | None = None,
    savvy: int | None = None,
    athletics: int | None = None,
    proficiency: int | None = None,
    dexterity: int | None = None,
) -> Step[State]:
    changes = {
        key: value for key, value in locals().items() if key not in ("now", "who") and value is not None
    }
    members = now.scenario.party.members
    who = pick(who, [pc.name for pc in members], "PC")
    renamed = now.state.but(acted=tuple(name or who if pc == who else pc for pc in now.state.acted))
    edited = [dict(pc) | changes if pc.name == who else pc for pc in members]
    return with_party(
        Now(now.game, now.scenario, renamed, now.dice), f"{name or who} is changed.", members=edited
    )


def remove_pc(now: Now, *, who: str) -> Step[State]:
    members = now.scenario.party.members
    who = pick(who, [pc.name for pc in members], "PC")
    return with_party(now, f"{who} leaves the party.", members=[pc for pc in members if pc.name != who])


MOVES = (add_zone, add_guard, add_obstacle, add_side_goal, set_party, add_pc, edit_pc, remove_pc)
