"""Renaming a character, or a whole group, in play."""

import re

from gmkit.engine.errors import require
from gmkit.engine.model import Name
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, normalize_name
from gmkit.scenario.edits import revise, with_item_changed

from ..scenario import Character
from ..state import Context, Fighter, State


def is_one_of_a_group(state: State, character: Character) -> bool:
    """Whether any of them has been given a number, even if only one is left."""
    return state.last_number[character.id] > 0


def with_new_group_name(name: str, old: str, new: str) -> str:
    """Thug 2 becomes Goon 2. One who has a name of their own keeps it."""
    numbered = re.fullmatch(rf"{re.escape(old)}( \d+)?", name)
    return new + (numbered[1] or "") if numbered else name


def require_unique(state: State) -> None:
    for names in (state.names, [each.alias for each in state.fighters if each.alias]):
        taken = set()
        for name in names:
            require(normalize_name(name) not in taken, f"Somebody else goes by “{name}”. Pick another name.")
            taken.add(normalize_name(name))


def rename_member(state: State, fighter: Fighter, name: str) -> Step[State]:
    require(name != fighter.name, f"That is the name of {fighter.name} already.")
    state = state.with_fighter(fighter, name=name, alias=name)
    require_unique(state)
    return Step(state, as_sentence(f"{fighter.name} is now called {name}"), target=name)


def rename_character(context: Context, fighter: Fighter, name: str) -> Step[State]:
    scenario, state = context.scenario, context.state
    old = fighter.character(scenario)
    require(name != old.name, f"That is the name of {old.name} already.")
    for each in state.fighters:
        if each.character_id == old.id:
            state = state.with_fighter(
                each,
                name=with_new_group_name(each.name, old.name, name),
                alias=with_new_group_name(each.alias, old.name, name),
            )
    require_unique(state)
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
    if is_one_of_a_group(state, fighter.character(context.scenario)) and not group:
        return rename_member(state, fighter, name)
    return rename_character(context, fighter, name)


MOVES: tuple[Move, ...] = (rename,)
