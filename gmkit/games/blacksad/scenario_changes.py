"""Fitting a fight in progress to a scenario that has changed."""

from gmkit.engine.errors import require
from gmkit.engine.model import by_id
from gmkit.engine.turns import with_group_renamed

from . import order
from .moves.cast import with_new_figures
from .scenario import MAX_FIGHTERS, Character, Scenario
from .state import Fighter, State


def has_begun(state: State) -> bool:
    return state.round_begun or state.page != state.first_page or state.page > 1


def reorder(scenario: Scenario, state: State) -> State:
    """After a change to the fighters. Until anybody has acted, the fight opens again with them as they now are."""
    if not has_begun(state):
        return order.open_fight(scenario, state)
    return order.settle(scenario, state)


def fighters_of(state: State, character: Character) -> list[Fighter]:
    return [each for each in state.fighters if each.character_id == character.id]


def without_fighters(state: State, leaving: list[Fighter]) -> State:
    for each in leaving:
        require(each.hidden or not has_begun(state), f"{each.name} is in the fight.")
    return order.remove_fighters(state, [each.id for each in leaving])


def refit(state: State, fighter: Fighter, old: Character, new: Character) -> State:
    """Their name, and whether they are aware and hidden. No change to a file reveals anybody in mid-fight."""
    fighter = with_group_renamed(fighter, old.name, new.name)
    if new.aware != old.aware:
        require(not has_begun(state), "The fight has begun.")
        fighter = fighter._replace(aware=new.aware)
    if new.hidden and not old.hidden:
        fighter = fighter._replace(hidden=True)
    if old.hidden and not new.hidden:
        require(not fighter.hidden, f"Reveal {fighter.name} on the board.")
    return state.with_fighter(fighter)


def fit_state(old: Scenario, new: Scenario, state: State) -> State:
    if state.throw and state.throw.target:
        require(state.throw.of in new.damage, "There are dice on the table for it.")
    state = state.replace(
        fighters=tuple(
            each if each.last_kind in new.damage else each._replace(last_kind="") for each in state.fighters
        )
    )
    if new.cast == old.cast:
        return state
    if state == order.begin(old):
        return order.begin(new)
    staying = {each.id for each in new.cast}
    state = without_fighters(state, [each for each in state.fighters if each.character_id not in staying])
    state = state.replace(
        fighters=tuple(with_new_figures(each, old, new) for each in state.fighters),
        off_page={id: wounds for id, wounds in state.off_page.items() if id in staying},
        last_number={id: last for id, last in state.last_number.items() if id in staying},
        last_alias_number={id: last for id, last in state.last_alias_number.items() if id in staying},
    )
    for character in new.cast:
        if character.id in state.last_number:
            was = by_id(old.cast, character.id)
            for each in fighters_of(state, character):
                state = refit(state, each, was, character)
            more = character.count - was.count
            if character.late and not was.late:
                state = without_fighters(state, fighters_of(state, character))
            elif more < 0:
                state = without_fighters(state, fighters_of(state, character)[character.count :])
        else:
            more = 0 if character.late else character.count
        if more > 0:
            state = order.add_fighters(new, state, character, more, hidden=character.hidden)
    require(len(state.fighters) <= MAX_FIGHTERS, f"The limit is {MAX_FIGHTERS} in one fight.")
    state.require_unique_names()
    if has_begun(state) and not state.round_begun:
        state = order.new_page(new, state, state.page)
    return reorder(new, state)
