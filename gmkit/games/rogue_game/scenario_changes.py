"""Fitting a run in progress to a scenario that has changed."""

from collections.abc import Sequence

from gmkit.engine.errors import require
from gmkit.engine.model import Part, by_id
from gmkit.engine.words import closest_match

from .rules import fresh_light
from .scenario import FACTORS, Scenario
from .state import State, begin, with_fresh_pool, without_lost_ways


def still_there(ids: tuple[str, ...], parts: Sequence[Part]) -> tuple[str, ...]:
    return tuple(id for id in ids if id in {part.id for part in parts})


def still_shown(ids: tuple[str, ...], old: Sequence[Part], new: Sequence[Part]) -> tuple[str, ...]:
    """New wording may hold a secret, so it is off the players' screen until the GM shows it."""
    return tuple(id for id in still_there(ids, new) if by_id(old, id).label == by_id(new, id).label)


def fit_state(old: Scenario, new: Scenario, state: State) -> State:
    """A run that is not yet under way takes its first zone, its Light and its pool from the new scenario."""
    if not state.under_way and new.zones[0].id != state.zone:
        opening = begin(new)
        state = state.replace(zone=opening.zone, visits=opening.visits)
        old = old.replace(zones=new.zones)
    visits = {}
    for id, visit in state.visits.items():
        was = by_id(old.zones, id)
        require(id in {zone.id for zone in new.zones}, f"The party has been in {was.name}.")
        zone = by_id(new.zones, id)
        visits[id] = visit.replace(
            ways_shown=still_shown(visit.ways_shown, old.zones, new.zones),
            guards_shown=still_shown(visit.guards_shown, was.guards, zone.guards),
            obstacles_shown=still_shown(visit.obstacles_shown, was.obstacles, zone.obstacles),
            obstacles_passed=still_there(visit.obstacles_passed, zone.obstacles),
        )
        if visit.light == fresh_light(old.stock(was), visit.light.die):  # none of it has been spent
            visits[id] = visits[id].replace(light=fresh_light(new.stock(zone), visit.light.die))
    added_goals = [goal for goal in new.side_goals if goal not in old.side_goals]
    goals = (goal if goal in new.side_goals else closest_match(goal, added_goals) for goal in state.goals_met)
    state = state.replace(
        visits=visits,
        acted=still_there(state.acted, new.party.members),
        goals_met=tuple(dict.fromkeys(goal for goal in goals if goal)),
    )
    state = without_lost_ways(new, state)
    changed_factors = set(old.party.factors) ^ set(new.party.factors)
    if state.under_way:
        require(not changed_factors, "The run is under way, so change its factors on the board.")
        return state
    factors = tuple(
        factor
        for factor in FACTORS
        if factor in (new.party.factors if factor in changed_factors else state.factors)
    )
    return with_fresh_pool(state, new.party.pool, factors)
