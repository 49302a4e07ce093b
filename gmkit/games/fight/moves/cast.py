"""Who is in the fight: adding, removing, revealing and changing them."""

from dataclasses import replace

from gmkit.engine.errors import require
from gmkit.engine.fights import arrival_step, departure_step, hide_step, reveal_step
from gmkit.engine.model import Name, by_id
from gmkit.engine.move import Move, Step
from gmkit.engine.notation import NumberOrDice
from gmkit.engine.party import is_same_name
from gmkit.engine.words import as_sentence
from gmkit.scenario.edits import revise

from .. import rules
from ..scenario import ArmorClass, Group, Side
from ..state import Context, State
from .health import Points
from .turns import Initiative


def add(
    context: Context,
    *,
    name: Name,
    count: Group | None = None,
    side: Side = "foes",
    hp: NumberOrDice = "",
    ac: ArmorClass | None = None,
    hidden: bool = False,
) -> Step[State]:
    """A name from the cast keeps its side, and any figures that are not given. Any other is added to the cast."""
    scenario = context.scenario
    character = next((each for each in scenario.cast if is_same_name(each.name, name)), None)
    if not character:
        stranger = {"name": name, "side": side, "hp": hp, "ac": ac, "late": True}
        scenario = revise(scenario, cast=[*scenario.cast, stranger])
        character = scenario.cast[-1]
    character = character.replace(hp=hp or character.hp, ac=character.ac if ac is None else ac)
    count = count or context.state.usual_count(character.id, character.count)
    hidden = hidden or character.hidden
    state = rules.add_fighters(scenario, context.state, character, count, context.dice, hidden=hidden)
    return replace(arrival_step(rules.settle(state), count), scenario=scenario)


def remove(context: Context, *, who: str) -> Step[State]:
    fighter = context.state.find_fighter(who)
    return departure_step(rules.settle(context.state.without_fighters([fighter.id])), fighter)


def reveal(context: Context, *, who: str) -> Step[State]:
    """Put someone on the players' screen, or take them off it."""
    fighter = context.state.find_fighter(who)
    if not fighter.hidden:
        return hide_step(context.state, fighter)
    group = by_id(context.scenario.cast, fighter.character_id)
    return reveal_step(context.state, fighter, group.name, "comes into sight.")


def change(
    context: Context,
    *,
    who: str,
    name: Name,
    initiative: Initiative,
    max_hp: Points | None = None,
    ac: ArmorClass | None = None,
) -> Step[State]:
    """Write one fighter's name and figures afresh. Private, since the old name may have given something away."""
    old = context.state.find_fighter(who)
    new = rules.with_max_hp(old, max_hp)._replace(name=name, initiative=initiative, ac=ac)
    withdraws = None
    if name != old.name:
        new, withdraws = new._replace(alias=name, entrance=""), old.entrance or None
    require(new != old, f"That would change nothing about {old.name}.")
    state = context.state.with_fighter(new)
    state.require_unique_names()
    if initiative != old.initiative:
        state = rules.reorder(state)
    says = f"{old.name} is now called {name}" if name != old.name else f"The figures of {name} are changed"
    return Step(state, as_sentence(says), withdraws=withdraws, target=name)


MOVES: tuple[Move, ...] = (add, remove, reveal, change)
