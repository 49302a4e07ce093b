"""This zone's guards and obstacles, each numbered from 1: showing them, ticking them off and changing them."""

from typing import Annotated, Any, TypeVar

from pydantic import Field

from gmkit.engine.d6_table import results_by_face
from gmkit.engine.dice import Die
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.model import Name, Text, toggle
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, pluralize
from gmkit.scenario.edits import revise, with_item_changed, without_item
from gmkit.scenario.references import rename_references
from gmkit.scenario.tables import parse_results

from ..scenario import ArmorClass, Guard, Obstacle, Scenario, Zone
from ..state import Context, State, current_zone

T = TypeVar("T")


def by_number(items: tuple[T, ...], number: int, what: str) -> T:
    require(1 <= number <= len(items), f"This zone has {pluralize(len(items), what)}, numbered from 1.")
    return items[number - 1]


def find_guard(context: Context, number: int) -> Guard:
    return by_number(current_zone(context.scenario, context.state).guards, number, "guard")


def find_obstacle(context: Context, number: int) -> Obstacle:
    return by_number(current_zone(context.scenario, context.state).obstacles, number, "obstacle")


def without_id(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id)


def revise_zone(context: Context, **changes: Any) -> Scenario:
    scenario = context.scenario
    zone = current_zone(scenario, context.state)
    return revise(scenario, zones=with_item_changed(scenario.zones, zone, **changes))


def react(context: Context, *, guard: int) -> Step[State]:
    patrol = find_guard(context, guard)
    block = context.scenario.stat_block(patrol.kind)
    if not block or not block.reaction:
        raise GmkitError(f"{patrol.label} has no reaction written down.")
    (face,) = context.dice.throw(Die("Reaction die", is_gms=True)) if len(block.reaction) > 1 else (1,)
    says = as_sentence(f"{patrol.label}: {results_by_face(block.reaction)[face - 1]}")
    return Step(context.state, says, actor=patrol.label)


def reveal(context: Context, *, guard: int | None = None, obstacle: int | None = None) -> Step[State]:
    """Show a guard or an obstacle on the players' screen, or hide it again."""
    here = context.state.here
    if guard is not None and obstacle is None:
        patrol = find_guard(context, guard)
        name, was_shown = patrol.label, patrol.id in here.guards_shown
        state = context.state.replace_here(guards_shown=toggle(here.guards_shown, patrol.id))
    elif obstacle is not None and guard is None:
        thing = find_obstacle(context, obstacle)
        name, was_shown = thing.name, thing.id in here.obstacles_shown
        state = context.state.replace_here(obstacles_shown=toggle(here.obstacles_shown, thing.id))
    else:
        raise GmkitError("Reveal one guard or one obstacle, by its number.")
    # The sentence stays private: the screen shows the thing itself, and hiding it again leaves no trace there.
    return Step(state, as_sentence(f"{'Hidden from' if was_shown else 'Shown to'} the players: {name}"))


def tick(context: Context, *, obstacle: int) -> Step[State]:
    thing = find_obstacle(context, obstacle)
    passed = toggle(context.state.here.obstacles_passed, thing.id)
    says = as_sentence(f"{'Passed' if thing.id in passed else 'Not passed'}: {thing.name}")
    return Step(context.state.replace_here(obstacles_passed=passed), says)


def add_guard(context: Context, *, name: Name, patrols: int = 1, note: Text = "") -> Step[State]:
    zone = current_zone(context.scenario, context.state)
    scenario = revise_zone(context, guards=[*zone.guards, {"name": name, "patrols": patrols, "note": note}])
    return Step(context.state, as_sentence(f"New guard: {name}"), scenario=scenario)


def change_guard(
    context: Context, *, guard: int, name: Text = "", kind: Text = "", patrols: int = 1, note: Text = ""
) -> Step[State]:
    """Write a guard afresh. It keeps its place, and stays shown or hidden. `kind` is its stat block."""
    zone, old = current_zone(context.scenario, context.state), find_guard(context, guard)
    require(name or kind, "A guard needs a name or a stat block.")
    guards = with_item_changed(zone.guards, old, name=name, kind=kind, patrols=patrols, note=note)
    says = as_sentence(f"Guard changed: {name or kind}")
    return Step(context.state, says, scenario=revise_zone(context, guards=guards))


def change_stat_block(
    context: Context,
    *,
    guard: int,
    name: Name,
    number: Annotated[int, Field(ge=1, le=1000, title="In a patrol")] = 1,
    reaction: Text = "",
    hp: str | int = "",
    ac: Annotated[ArmorClass | None, Field(title="Armor class")] = None,
    movement: Text = "",
    special: Text = "",
) -> Step[State]:
    """Write a guard's stat block afresh, for every guard that has it. A guard that has none is given one."""
    scenario, patrol = context.scenario, find_guard(context, guard)
    block = {"name": name, "number": number, "reaction": parse_results(reaction), "hp": hp, "ac": ac}
    block |= {"movement": movement, "special": special}
    if old := scenario.stat_block(patrol.kind):
        blocks = with_item_changed(scenario.guards, old, **block)
        zones = rename_references(tuple[Zone, ...], scenario.zones, "guards", {old.name: name})
    else:
        here = current_zone(scenario, context.state)
        guards = with_item_changed(
            here.guards, patrol, kind=name, name="" if patrol.name == name else patrol.name
        )
        blocks, zones = [*scenario.guards, block], with_item_changed(scenario.zones, here, guards=guards)
    says = as_sentence(f"Stat block changed: {name}")
    return Step(context.state, says, scenario=revise(scenario, guards=blocks, zones=zones))


def remove_guard(context: Context, *, guard: int) -> Step[State]:
    zone, old = current_zone(context.scenario, context.state), find_guard(context, guard)
    state = context.state.replace_here(guards_shown=without_id(context.state.here.guards_shown, old.id))
    scenario = revise_zone(context, guards=without_item(zone.guards, old))
    return Step(state, as_sentence(f"Guard removed: {old.label}"), scenario=scenario)


def add_obstacle(context: Context, *, name: Name, note: Text = "") -> Step[State]:
    zone = current_zone(context.scenario, context.state)
    scenario = revise_zone(context, obstacles=[*zone.obstacles, {"name": name, "note": note}])
    return Step(context.state, as_sentence(f"New obstacle: {name}"), scenario=scenario)


def change_obstacle(context: Context, *, obstacle: int, name: Text, note: Text = "") -> Step[State]:
    zone, old = current_zone(context.scenario, context.state), find_obstacle(context, obstacle)
    scenario = revise_zone(context, obstacles=with_item_changed(zone.obstacles, old, name=name, note=note))
    return Step(context.state, as_sentence(f"Obstacle changed: {name}"), scenario=scenario)


def remove_obstacle(context: Context, *, obstacle: int) -> Step[State]:
    zone, old = current_zone(context.scenario, context.state), find_obstacle(context, obstacle)
    here = context.state.here
    state = context.state.replace_here(
        obstacles_shown=without_id(here.obstacles_shown, old.id),
        obstacles_passed=without_id(here.obstacles_passed, old.id),
    )
    scenario = revise_zone(context, obstacles=without_item(zone.obstacles, old))
    return Step(state, as_sentence(f"Obstacle removed: {old.name}"), scenario=scenario)


MOVES: tuple[Move, ...] = (
    react,
    reveal,
    tick,
    add_guard,
    change_guard,
    change_stat_block,
    remove_guard,
    add_obstacle,
    change_obstacle,
    remove_obstacle,
)
