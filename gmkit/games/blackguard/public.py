"""What the players may see of a caper."""

from gmkit.engine.model import Model
from gmkit.engine.scene import SceneLog

from .moves.cash import name_swag
from .rules import WHITE_DICE, Skill
from .scenario import Scenario
from .state import ChallengeKind, Item, Job, Method, State

SWAG_LISTED = 4


class Public(Model):
    status: str
    job: Job
    answer: str
    obstacles: int
    alert: int
    cash: int
    prize_in_hand: bool
    escapes: tuple[ChallengeKind, ...]
    heading: str
    description: str
    barred: tuple[Method, ...]
    criminal: str
    skills: dict[Skill, int]  # the white dice for each, the good one first
    swag: tuple[str, ...]
    equipment: tuple[Item, ...]


def recent_swag(scene: SceneLog[Scenario, State]) -> tuple[str, ...]:
    """The last few things named as swag, the newest first."""
    entries = scene.entries_of(name_swag)[-SWAG_LISTED:]
    return tuple(scene.scene_after(entry).state.latest_swag for entry in reversed(entries))


def public(scene: SceneLog[Scenario, State]) -> Public:
    state, criminal = scene.state, scene.scenario.criminal
    return Public(
        status=state.status,
        job=state.job,
        answer=state.answer or "",
        obstacles=state.obstacles,
        alert=state.alert,
        cash=state.cash,
        prize_in_hand=state.prize_in_hand,
        escapes=state.escapes,
        heading=state.heading,
        description=state.facing.text if state.facing.shown else "",
        barred=state.facing.barred,
        criminal=criminal.name,
        skills={skill: WHITE_DICE[rank] for skill, rank in criminal.ranks.items()},
        swag=recent_swag(scene),
        equipment=state.equipment if scene.scenario.house_rules.equipment else (),
    )
