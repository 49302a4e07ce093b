"""Renaming a character, or a whole group, in play."""

from gmkit.engine.errors import require
from gmkit.engine.model import Name
from gmkit.engine.move import Move, Step
from gmkit.engine.turns import with_group_renamed
from gmkit.engine.words import as_sentence
from gmkit.scenario.edits import revise, with_item_changed

from ..state import Context, Fighter, State


def rename_member(state: State, fighter: Fighter, name: str) -> Step[State]:
    require(name != fighter.name, f"That is the name of {fighter.name} already.")
    state = state.with_fighter(fighter, name=name, alias=name)
    state.require_unique_names()
    return Step(state, as_sentence(f"{fighter.name} is now called {name}"), target=name)


def rename_character(context: Context, fighter: Fighter, name: str) -> Step[State]:
    scenario, state = context.scenario, context.state
    old = fighter.character(scenario)
    require(name != old.name, f"That is the name of {old.name} already.")
    for each in state.fighters:
        if each.character_id == old.id:
            state = state.with_fighter(with_group_renamed(each, old.name, name))
    state.require_unique_names()
    # An animal that was left blank is picked by name, and must not change with it.
    cast = with_item_changed(scenario.cast, old, name=name, animal=old.drawn_as)
    return Step(
        state,
        as_sentence(f"{old.name} is now called {name}"),
        withdraws=fighter.entrance or None,
        scenario=revise(scenario, cast=cast),
        target=state.fighter(fighter.id).name,
    )


def rename(context: Context, *, who: str, name: Name, group: bool = False) -> Step[State]:
    """Private, since the old name may be one that the players should not have seen."""
    state, fighter = context.state, context.state.find_fighter(who)
    if state.is_numbered(fighter.character_id) and not group:
        return rename_member(state, fighter, name)
    return rename_character(context, fighter, name)


MOVES: tuple[Move, ...] = (rename,)
