"""What the players may see of a fight: the page as it would be if the hidden were not there."""

from collections.abc import Sequence

from gmkit.engine.model import Model
from gmkit.engine.scene import SceneLog
from gmkit.engine.tags import public_tags
from gmkit.engine.turns import When

from . import order, rules, strips
from .scenario import Scenario
from .state import Deed, Fighter, State
from .strips import Strip


class PublicFigures(Model):
    resistance: int
    full_resistance: int
    drive: int


class PublicFighter(Model):
    strip: Strip
    condition: str
    figures: PublicFigures | None  # only for a main character


class Public(Model):
    is_over: bool
    page: str
    acting: str
    up_next: str
    fighters: tuple[PublicFighter, ...]


def public_fighter(
    scenario: Scenario, state: State, fighter: Fighter, when: When, deeds: Sequence[Deed]
) -> PublicFighter:
    character, figures = fighter.character(scenario), None
    if character.is_main:
        figures = PublicFigures(
            resistance=fighter.resistance, full_resistance=rules.resistance(character), drive=fighter.drive
        )
    elif fighter.is_down:
        when = "none"
    public_deeds = [deed._replace(caption=deed.public_caption) for deed in deeds if deed.public_caption]
    strip = strips.strip_of(scenario, state, fighter, when, public_deeds)
    strip = strip._replace(name=fighter.alias, tags=public_tags(state, fighter))
    return PublicFighter(strip=strip, condition=fighter.condition, figures=figures)


def public(scene: SceneLog[Scenario, State]) -> Public:
    scenario, state = scene.scenario, order.apparent_state(scene.scenario, scene.state)
    deeds = strips.deeds_by_fighter(scene) if state.page == scene.state.page else {}
    acting = up_next = ""
    if state.status == "playing" and state.acting:
        acting = state.fighter(state.acting).alias
        up_next = state.fighter(order.next_strip(scenario, state).acting).alias
    return Public(
        is_over=state.status == "over",
        page=state.public_chapter,
        acting=acting,
        up_next=up_next,
        fighters=tuple(
            public_fighter(scenario, state, fighter, when, deeds.get(fighter.id, ()))
            for fighter, when in strips.page_order(state)
        ),
    )
