"""Who is in the fight: adding, removing, hiding and revealing them, and changing their figures."""

from dataclasses import replace
from typing import Literal

from gmkit.engine.errors import require
from gmkit.engine.fights import arrival_step, departure_step, hide_step, reveal_step
from gmkit.engine.model import Name
from gmkit.engine.move import Move, Step
from gmkit.engine.party import is_same_name
from gmkit.engine.words import as_sentence
from gmkit.scenario.edits import revise, with_item_changed

from .. import order, rules
from ..rules import FigureName
from ..scenario import MAX_DRIVE, MAX_FIGHTERS, Character, Group, Role, Scenario
from ..state import Context, Fighter, State
from .attacks import Trait

Editable = Literal[FigureName, "role", "animal"]


def add(
    context: Context,
    *,
    name: Name,
    count: Group | None = None,
    role: Role = "secondary",
    hidden: bool | None = None,
) -> Step[State]:
    """A name from the cast brings its own role and figures. Any other is added to the cast."""
    scenario, state, edited = context.scenario, context.state, None
    character = next((each for each in scenario.cast if is_same_name(each.name, name)), None)
    if not character:
        scenario = edited = revise(
            scenario, cast=[*scenario.cast, {"name": name, "role": role, "late": True}]
        )
        character = scenario.cast[-1]
    count = count or state.usual_count(character.id, character.count)
    if hidden is None:
        hidden = character.hidden
    require(len(state.fighters) + count <= MAX_FIGHTERS, f"The limit is {MAX_FIGHTERS} in one fight.")
    state = order.add_fighters(scenario, state, character, count, hidden=hidden)
    return replace(arrival_step(order.settle(scenario, state), count), scenario=edited)


def remove(context: Context, *, who: str) -> Step[State]:
    fighter = context.state.find_fighter(who)
    state = order.settle(context.scenario, order.remove_fighters(context.state, [fighter.id]))
    character = fighter.character(context.scenario)
    if character.is_main and character.count == 1:
        state = state.replace(off_page=state.off_page | {character.id: fighter.wounds})
    return departure_step(state, fighter)


def reveal(context: Context, *, who: str) -> Step[State]:
    """Put someone on the players' screen, or take them off it."""
    scenario, state, fighter = context.scenario, context.state, context.state.find_fighter(who)
    if fighter.hidden:
        if not fighter.aware:
            state = state.replace(covert=False)  # the players can now tell that this is a surprise page
        step = reveal_step(state, fighter, fighter.character(scenario).name, "steps out of the shadows.")
    else:
        step = hide_step(state, fighter)
    return replace(step, state=order.settle(scenario, step.state))


def with_new_figures(fighter: Fighter, before: Scenario, after: Scenario) -> Fighter:
    """What was lost or spent stays so, and new figures neither wake anyone nor knock them out."""
    old, new = fighter.character(before), fighter.character(after)
    resistance = fighter.resistance
    if resistance:
        resistance = max(1, resistance + rules.resistance(new) - rules.resistance(old))
    drive = min(MAX_DRIVE, max(0, fighter.drive + rules.drive(new) - rules.drive(old)))
    return fighter._replace(resistance=resistance, drive=drive)


def describe_value(character: Character, figure: Editable) -> str:
    if figure == "role":
        return character.role
    if figure == "animal":
        return character.drawn_as
    return str(rules.figure(character, figure))


def edit(context: Context, *, who: str, figure: Editable, value: int | str | None = None) -> Step[State]:
    """Change a figure for their whole group. With no value, a derived figure goes back to its formula."""
    before, state = context.scenario, context.state
    fighter = state.find_fighter(who)
    old = fighter.character(before)
    after = revise(before, cast=with_item_changed(before.cast, old, **{figure: value}))
    require(after != before, f"That is the {figure} of {old.name} already.")
    state = state.replace(fighters=tuple(with_new_figures(each, before, after) for each in state.fighters))
    if not state.round_begun and order.rank(after, fighter) != order.rank(before, fighter):
        state = order.new_page(after, state, state.page)
    change = f"from {describe_value(old, figure)} to {describe_value(fighter.character(after), figure)}"
    return Step(
        order.settle(after, state),
        f"{old.name}: {figure.capitalize()} goes {change}.",
        scenario=after,
        target=fighter.name,
    )


def set_trait(context: Context, *, who: str, trait: Name, points: Trait = 1) -> Step[State]:
    """For their whole group. With 0 points, they lose the trait."""
    scenario, fighter = context.scenario, context.state.find_fighter(who)
    character = fighter.character(scenario)
    trait = next((known for known in character.traits if is_same_name(known, trait)), trait)
    traits = {name: worth for name, worth in (character.traits | {trait: points}).items() if worth}
    require(traits != character.traits, f"That would not change the traits of {character.name}.")
    says = f"{character.name} has {trait} +{points}" if points else f"{character.name} loses a trait: {trait}"
    edited = revise(scenario, cast=with_item_changed(scenario.cast, character, traits=traits))
    return Step(context.state, as_sentence(says), scenario=edited, target=fighter.name)


MOVES: tuple[Move, ...] = (add, remove, reveal, edit, set_trait)
