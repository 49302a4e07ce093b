"""Fitting a fight in progress to a scenario that has changed."""

from random import Random

from gmkit.engine.dice import Dice
from gmkit.engine.errors import require
from gmkit.engine.model import by_id, find_by_id
from gmkit.engine.turns import with_group_renamed

from . import rules
from .scenario import Character, Scenario
from .state import Fighter, State


def refit(fighter: Fighter, old: Character, new: Character, dice: Dice) -> Fighter:
    """Only what the file changed. No change to a file reveals anybody."""
    if new.hp != old.hp:
        fighter = rules.with_max_hp(fighter, rules.roll_hp(new, dice))
    return with_group_renamed(fighter, old.name, new.name)._replace(
        is_party=new.side == "party",
        ac=fighter.ac if new.ac == old.ac else new.ac,
        hidden=fighter.hidden or (new.hidden and not old.hidden),
    )


def fit_state(old: Scenario, new: Scenario, state: State) -> State:
    """Newcomers to the party join at once, and others wait under Add. A new initiative waits for the next roll."""
    dice = Dice(Random(repr(state)))  # this is not a move, so it is handed no dice
    for each in state.fighters:
        if character := find_by_id(new.cast, each.character_id):
            state = state.with_fighter(refit(each, by_id(old.cast, character.id), character, dice))
        else:
            has_begun = state.round_begun or state.round > 1
            require(each.hidden or not has_begun, f"{each.name} is in the fight.")
            state = state.without_fighters([each.id])
    state.require_unique_names()
    for character in new.cast:
        if character.side == "party" and not character.late and not find_by_id(old.cast, character.id):
            state = rules.add_fighters(new, state, character, character.count, dice, hidden=character.hidden)
    return rules.settle(state)
