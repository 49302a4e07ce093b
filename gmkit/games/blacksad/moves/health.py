"""Losing Resistance and regaining it."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from gmkit.engine.errors import require
from gmkit.engine.fights import public_sentence
from gmkit.engine.move import Move, Step

from .. import order, rules
from ..scenario import Scenario
from ..state import Context, Deed, Fighter, State, actor, after_damage
from .deeds import deed_step

Points = Annotated[int, Field(ge=1, le=1000)]
INJURIES = ("a minor injury", "a serious injury", "a grave injury")


def describe_injury(scenario: Scenario, fighter: Fighter, damage: int) -> str:
    """What a hit does beyond its damage, as the end of a sentence: `: a minor injury, now bruised`."""
    news = []
    if levels := rules.injuries(damage, rules.endurance(fighter.character(scenario))):
        news.append(INJURIES[min(levels, len(INJURIES)) - 1])
    condition = after_damage(scenario, fighter, damage).condition
    if condition != fighter.condition:
        news.append(f"now {condition}")
    return f": {', '.join(news)}" if news else ""


def take_damage(scenario: Scenario, state: State, fighter: Fighter, damage: int) -> Step[State]:
    """For damage that got through Protection. The players learn the amount only if it is their own."""
    after = after_damage(scenario, fighter, damage)
    does = f"takes {damage} damage{describe_injury(scenario, fighter, damage)}."
    if fighter.character(scenario).is_main:
        public_says = public_sentence(fighter, does)
    elif after.condition != fighter.condition:
        public_says = public_sentence(fighter, f"is {after.condition}.")
    else:
        public_says = None
    falls = after.is_down and not fighter.is_down
    return Step(
        state.with_fighter(after),
        f"{fighter.name} {does}",
        public_says=public_says,
        star=falls,
        target=fighter.name,
        damage=damage,
    )


def hurt(context: Context, *, who: str, damage: Points) -> Step[State]:
    """A hit that nobody rolled, such as a fall."""
    scenario, fighter = context.scenario, context.state.find_fighter(who)
    damage = rules.after_protection(damage, fighter.character(scenario).protection)
    step = take_damage(scenario, context.state, fighter, damage)
    return replace(step, state=order.settle(scenario, step.state))


def healing_step(scenario: Scenario, state: State, fighter: Fighter, does: str) -> Step[State]:
    """The players learn only of their own healing."""
    public_says = public_sentence(fighter, does) if fighter.character(scenario).is_main else None
    return Step(
        order.settle(scenario, state), f"{fighter.name} {does}", public_says=public_says, target=fighter.name
    )


def heal(context: Context, *, who: str, points: Points) -> Step[State]:
    scenario, fighter = context.scenario, context.state.find_fighter(who)
    gain = min(points, rules.resistance(fighter.character(scenario)) - fighter.resistance)
    require(gain, f"{fighter.name} has lost no Resistance.")
    state = context.state.with_fighter(fighter, resistance=fighter.resistance + gain)
    return healing_step(scenario, state, fighter, f"regains {gain} Resistance.")


def rest(context: Context, *, who: str = "") -> Step[State]:
    """Rest restores all Resistance. With no name, the main characters rest."""
    scenario, state = context.scenario, context.state
    if who:
        resting = [state.find_fighter(who)]
    else:
        resting = [each for each in state.fighters if each.character(scenario).is_main]
    for each in resting:
        state = state.with_fighter(each, resistance=rules.resistance(each.character(scenario)))
    require(state != context.state, "There is no lost Resistance for that rest to restore.")
    if who:
        return healing_step(scenario, state, resting[0], "rests, and has full Resistance.")
    says = "The main characters rest, and have full Resistance."
    return Step(order.settle(scenario, state), says, public=True)


def recover(context: Context) -> Step[State]:
    """In their own strip, even unconscious, 1 Drive regains half the Resistance lost."""
    fighter = actor(context.state)
    character = fighter.character(context.scenario)
    gain = rules.recovery(fighter.resistance, rules.resistance(character))
    require(fighter.drive, f"{fighter.name} has no Drive.")
    require(gain, f"{fighter.name} has lost too little Resistance to regain any.")
    state = context.state.with_fighter(fighter, resistance=fighter.resistance + gain, drive=fighter.drive - 1)
    does = f"spends 1 Drive and regains {gain} Resistance."
    deed = Deed(fighter.id, "rally", "", does, public_caption=does if character.is_main else "rallies.")
    return deed_step(state.replace(turn_begun=True), deed, star=fighter.is_down)


MOVES: tuple[Move, ...] = (hurt, heal, rest, recover)
