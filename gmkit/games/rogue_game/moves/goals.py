"""The run's goal and its side goals."""

from gmkit.engine.errors import require
from gmkit.engine.model import Name, Text, toggle
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, match_name
from gmkit.scenario.edits import revise

from ..state import Context, State


def show_goal(context: Context) -> Step[State]:
    """Show the goal on the players' screen, or hide it again. As with a guard, the sentence stays private."""
    require(context.scenario.goal, "This run has no goal written down.")
    shown = not context.state.goal_shown
    says = "The goal is shown to the players." if shown else "The goal is hidden from the players."
    return Step(context.state.replace(goal_shown=shown), says)


def change_goal(context: Context, *, goal: Text = "") -> Step[State]:
    # A goal that is written later starts hidden.
    state = context.state if goal else context.state.replace(goal_shown=False)
    says = as_sentence(f"New goal: {goal}") if goal else "The goal is removed."
    return Step(state, says, scenario=revise(context.scenario, goal=goal))


def announce_met(side_goal: str) -> str:
    return as_sentence(f"Side goal met: {side_goal}")


def side_goal(context: Context, *, name: str) -> Step[State]:
    name = match_name(name, context.scenario.side_goals, "side goal")
    state = context.state.replace(goals_met=toggle(context.state.goals_met, name))
    if name in state.goals_met:
        return Step(state, announce_met(name), public=True, star=True)
    return Step(state, as_sentence(f"Side goal not met: {name}"), withdraws=announce_met(name))


def add_side_goal(context: Context, *, name: Name) -> Step[State]:
    scenario = revise(context.scenario, side_goals=[*context.scenario.side_goals, name])
    return Step(context.state, as_sentence(f"New side goal: {name}"), scenario=scenario)


def change_side_goal(context: Context, *, old: str, name: Name) -> Step[State]:
    """If it has been met, the players are told of it again in its new words."""
    goals, met = context.scenario.side_goals, context.state.goals_met
    old = match_name(old, goals, "side goal")
    scenario = revise(context.scenario, side_goals=[name if each == old else each for each in goals])
    says = as_sentence(f"Side goal changed: {name}")
    if old not in met:
        return Step(context.state, says, scenario=scenario)
    state = context.state.replace(goals_met=tuple(name if each == old else each for each in met))
    return Step(state, says, scenario=scenario, public_says=announce_met(name), withdraws=announce_met(old))


def remove_side_goal(context: Context, *, name: str) -> Step[State]:
    goals, met = context.scenario.side_goals, context.state.goals_met
    name = match_name(name, goals, "side goal")
    return Step(
        context.state.replace(goals_met=tuple(each for each in met if each != name)),
        as_sentence(f"Side goal removed: {name}"),
        scenario=revise(context.scenario, side_goals=[each for each in goals if each != name]),
        withdraws=announce_met(name),
    )


MOVES: tuple[Move, ...] = (
    show_goal,
    change_goal,
    side_goal,
    add_side_goal,
    change_side_goal,
    remove_side_goal,
)
