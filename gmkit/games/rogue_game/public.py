"""What the players may see of a run."""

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


class Public(Model):
    status: str
    goal: str
    goals_met: tuple[str, ...]
    zone: str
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


def public(scene: SceneLog[Scenario, State]) -> Public:
    scenario, state = scene.scenario, scene.state
    zone, here = current_zone(scenario, state), state.here
    return Public(
        status=state.status,
        goal=scenario.goal if state.goal_shown else "",
        goals_met=state.goals_met,
        zone=zone.name,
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
