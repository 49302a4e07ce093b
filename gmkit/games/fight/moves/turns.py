"""Whose turn it is. These sentences are private, since the next to act may be hidden."""

from typing import Annotated

from pydantic import Field

from gmkit.engine.errors import GmkitError, require
from gmkit.engine.fights import in_play, who_is_up
from gmkit.engine.model import by_id
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence

from .. import rules
from ..state import MAX_INITIATIVE, Context, State, actor

Initiative = Annotated[int, Field(ge=-MAX_INITIATIVE, le=MAX_INITIATIVE)]


def next_turn(context: Context) -> Step[State]:
    fighter = actor(context.state)
    state = rules.settle(context.state.close_turn())
    return Step(state, f"{fighter.name} is done. {who_is_up(context.state, state)}", actor=fighter.name)


def delay(context: Context) -> Step[State]:
    fighter, state = actor(context.state), context.state
    others_to_come = any(rules.can_act(state.fighter(id)) for id in state.queue[1:])
    require(others_to_come, f"{fighter.name} has the last turn of this round.")
    state = rules.settle(state.delay_turn().replace(turn_begun=False))
    return Step(state, f"{fighter.name} delays. {who_is_up(context.state, state)}", actor=fighter.name)


def win_tie(context: Context, *, who: str) -> Step[State]:
    state = in_play(context.state)
    fighter = state.find_fighter(who)
    if not (above := rules.equal_above(state, fighter)):
        raise GmkitError(f"{fighter.name} has no equal in initiative waiting just above.")
    state = state.swap_turns(fighter, above, for_good=rules.rank(fighter) == rules.rank(above))
    return Step(state, as_sentence(f"{fighter.name} goes before {above.name}"), actor=fighter.name)


def initiative(
    context: Context, *, totals: dict[str, Initiative] | None = None, roll: bool = True
) -> Step[State]:
    """Each of the `totals` is for someone and all who roll with them. With `roll`, the rest roll again."""
    scenario, state = context.scenario, in_play(context.state)
    given = {who if who in state.ids else state.find_fighter(who).id: n for who, n in (totals or {}).items()}
    require(given or roll, "Type at least one total.")
    settled: set[str] = set()
    for fighter in sorted(state.fighters, key=lambda each: each.id not in given):
        character = by_id(scenario.cast, fighter.character_id)
        if fighter.id in given:
            total = given[fighter.id]
        elif roll and fighter.id not in settled:
            total = rules.roll_initiative(scenario, character, context.dice)
        else:
            continue
        for each in state.fighters:
            if rules.rolls_with(scenario, each, character):
                state = state.with_fighter(each, initiative=total)
                settled.add(each.id)
    state = rules.reorder(state)
    return Step(state, f"Initiative is {'rolled' if roll else 'set'}. {who_is_up(context.state, state)}")


def end_fight(context: Context) -> Step[State]:
    require(context.state.status == "playing", "The fight is over already.")
    return Step(context.state.replace(status="over"), "The fight is over.", public=True, star=True)


MOVES: tuple[Move, ...] = (next_turn, delay, win_tie, initiative, end_fight)
