"""A zone's guards and obstacles, and the run's side goals: adding them, showing them and ticking them off."""

from typing import Any, TypeVar

from gmkit.engine.d6_table import results_by_face
from gmkit.engine.dice import Die
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.model import Name, Text, toggle
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, match_name, pluralize
from gmkit.scenario.edits import revise, with_item_changed

from ..scenario import Scenario
from ..state import Context, State, current_zone

T = TypeVar("T")


def by_number(items: tuple[T, ...], number: int, what: str) -> T:
    require(1 <= number <= len(items), f"This zone has {pluralize(len(items), what)}, numbered from 1.")
    return items[number - 1]


def revise_zone(context: Context, **changes: Any) -> Scenario:
    scenario = context.scenario
    zone = current_zone(scenario, context.state)
    return revise(scenario, zones=with_item_changed(scenario.zones, zone, **changes))


def react(context: Context, *, guard: int) -> Step[State]:
    patrol = by_number(current_zone(context.scenario, context.state).guards, guard, "guard")
    block = context.scenario.stat_block(patrol.kind)
    if not block or not block.reaction:
        raise GmkitError(f"{patrol.label} has no reaction written down.")
    (face,) = context.dice.throw(Die("Reaction die")) if len(block.reaction) > 1 else (1,)
    return Step(context.state, as_sentence(f"{patrol.label}: {results_by_face(block.reaction)[face - 1]}"))


def reveal(context: Context, *, guard: int | None = None, obstacle: int | None = None) -> Step[State]:
    """Show a guard or an obstacle on the players' screen, or hide it again."""
    zone, here = current_zone(context.scenario, context.state), context.state.here
    if guard is not None and obstacle is None:
        patrol = by_number(zone.guards, guard, "guard")
        name, was_shown = patrol.label, patrol.id in here.guards_shown
        state = context.state.replace_here(guards_shown=toggle(here.guards_shown, patrol.id))
    elif obstacle is not None and guard is None:
        thing = by_number(zone.obstacles, obstacle, "obstacle")
        name, was_shown = thing.name, thing.id in here.obstacles_shown
        state = context.state.replace_here(obstacles_shown=toggle(here.obstacles_shown, thing.id))
    else:
        raise GmkitError("Reveal one guard or one obstacle, by its number.")
    # The sentence stays private: the screen shows the thing itself, and hiding it again leaves no trace there.
    return Step(state, as_sentence(f"{'Hidden from' if was_shown else 'Shown to'} the players: {name}"))


def tick(context: Context, *, obstacle: int) -> Step[State]:
    thing = by_number(current_zone(context.scenario, context.state).obstacles, obstacle, "obstacle")
    passed = toggle(context.state.here.obstacles_passed, thing.id)
    says = as_sentence(f"{'Passed' if thing.id in passed else 'Not passed'}: {thing.name}")
    return Step(context.state.replace_here(obstacles_passed=passed), says)


def side_goal(context: Context, *, name: str) -> Step[State]:
    name = match_name(name, context.scenario.side_goals, "side goal")
    state = context.state.replace(goals_met=toggle(context.state.goals_met, name))
    met = as_sentence(f"Side goal met: {name}")
    if name in state.goals_met:
        return Step(state, met, public=True, star=True)
    return Step(state, as_sentence(f"Side goal not met: {name}"), withdraws=met)


def add_guard(context: Context, *, name: Name, patrols: int = 1, note: Text = "") -> Step[State]:
    zone = current_zone(context.scenario, context.state)
    scenario = revise_zone(context, guards=[*zone.guards, {"name": name, "patrols": patrols, "note": note}])
    return Step(context.state, as_sentence(f"New guard: {name}"), scenario=scenario)


def add_obstacle(context: Context, *, name: Name) -> Step[State]:
    zone = current_zone(context.scenario, context.state)
    scenario = revise_zone(context, obstacles=[*zone.obstacles, name])
    return Step(context.state, as_sentence(f"New obstacle: {name}"), scenario=scenario)


def add_side_goal(context: Context, *, name: Name) -> Step[State]:
    scenario = revise(context.scenario, side_goals=[*context.scenario.side_goals, name])
    return Step(context.state, as_sentence(f"New side goal: {name}"), scenario=scenario)


MOVES: tuple[Move, ...] = (react, reveal, tick, side_goal, add_guard, add_obstacle, add_side_goal)
