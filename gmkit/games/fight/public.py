"""What the players may see of a fight: the round as it would be if the hidden were not there."""

from gmkit.engine.model import Model
from gmkit.engine.scene import SceneLog
from gmkit.engine.tags import public_tags
from gmkit.engine.turns import When

from . import rules
from .scenario import Scenario
from .state import Fighter, State


class PublicFighter(Model):
    name: str
    is_party: bool
    when: When
    condition: str
    tags: tuple[str, ...]
    hp: int | None  # these two are only for the party
    max_hp: int | None


class Public(Model):
    is_over: bool
    round: int
    fighters: tuple[PublicFighter, ...]


def public_fighter(state: State, fighter: Fighter, when: When) -> PublicFighter:
    return PublicFighter(
        name=fighter.alias,
        is_party=fighter.is_party,
        when=when,
        condition=fighter.condition,
        tags=public_tags(state, fighter),
        hp=fighter.hp if fighter.is_party else None,
        max_hp=fighter.max_hp if fighter.is_party else None,
    )


def public(scene: SceneLog[Scenario, State]) -> Public:
    state = rules.apparent_state(scene.state)
    order = state.running_order(rules.can_act)
    fighters = tuple(public_fighter(state, fighter, when) for fighter, when in order)
    return Public(is_over=state.status == "over", round=state.round, fighters=fighters)
