"""What the players may see of a run."""

from itertools import chain, pairwise

from gmkit.engine.model import Model, by_id
from gmkit.engine.scene import SceneLog

from .scenario import FACTORS, Scenario
from .state import State, current_zone


class PublicMember(Model):
    name: str
    has_acted: bool


class PublicObstacle(Model):
    name: str
    passed: bool


class PublicZone(Model):
    """A zone on the players' map. `leads_to` has places on that map, which say nothing of the GM's list."""

    name: str
    is_here: bool
    visited: bool
    leads_to: tuple[int, ...]


class Public(Model):
    status: str
    goal: str
    goals_met: tuple[str, ...]
    zone: str
    map: tuple[PublicZone, ...]
    dice: int
    die: int
    full_pool: int
    factors: tuple[str, ...]
    max_hp_lost: int
    round: int
    minutes: int
    party: tuple[PublicMember, ...]
    guards: tuple[str, ...]
    obstacles: tuple[PublicObstacle, ...]


def known_zones(scenario: Scenario, state: State) -> tuple[PublicZone, ...]:
    """Where the party has been, in that order, and then the ways that the GM has shown."""
    ways = {id: list(visit.ways_shown) for id, visit in state.visits.items()}
    for before, id in pairwise(state.visits):
        came_from = state.visits[id].came_from or before  # an older log does not say
        if came_from in ways and id not in ways[came_from]:
            ways[came_from].insert(0, id)
    known = list(dict.fromkeys(chain(state.visits, *ways.values())))
    names = {zone.id: zone.name for zone in scenario.zones}
    return tuple(
        PublicZone(
            name=names[id],
            is_here=id == state.zone,
            visited=id in state.visits,
            leads_to=tuple(map(known.index, ways.get(id, ()))),
        )
        for id in known
    )


def public(scene: SceneLog[Scenario, State]) -> Public:
    scenario, state = scene.scenario, scene.state
    zone, here = current_zone(scenario, state), state.here
    return Public(
        status=state.status,
        goal=scenario.goal if state.goal_shown else "",
        goals_met=state.goals_met,
        zone=zone.name,
        map=known_zones(scenario, state),
        dice=state.shadow.dice,
        die=state.shadow.die,
        full_pool=scenario.party.pool,
        factors=tuple(FACTORS[factor] for factor in state.factors),
        max_hp_lost=state.max_hp_lost,
        round=state.round,
        minutes=state.minutes,
        party=tuple(
            PublicMember(name=pc.name, has_acted=pc.id in state.acted) for pc in scenario.party.members
        ),
        guards=tuple(by_id(zone.guards, id).label for id in here.guards_shown),
        obstacles=tuple(
            PublicObstacle(name=by_id(zone.obstacles, id).name, passed=id in here.obstacles_passed)
            for id in here.obstacles_shown
        ),
    )
