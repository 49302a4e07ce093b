"""Fitting a game in progress to a scenario that has changed."""

from collections.abc import Sequence

from gmkit.engine.errors import require

from .cards import MONEY_CARDS, SLOTS
from .scenario import Scenario
from .state import STARTING_GENERALS, State, between_reveals


def renamings(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """A name that has gone, and one that has come in its place in the list."""
    return {was: name for was, name in zip(old, new, strict=False) if was not in new and name not in old}


def fit_bosses(state: State, bosses: Sequence[str]) -> State:
    state = between_reveals(state)
    for was, name in renamings(state.seats, bosses).items():
        state = state.with_boss_renamed(was, name)
    for boss in state.seats:
        is_untouched = state.turn == 1 and not state.up
        require(boss in bosses or is_untouched, f"{boss} is at the table.")
    seated = state.replace(
        generals={boss: state.generals.get(boss, STARTING_GENERALS) for boss in bosses},
        money={place: state.money.get(place, MONEY_CARDS) for place in (*bosses, *SLOTS)},
    )
    return seated if seated.living == state.living else seated.with_status_updated()


def fit_state(old: Scenario, new: Scenario, state: State) -> State:
    if new.bosses != old.bosses:
        state = fit_bosses(state, new.bosses)
    was_in_deck, in_deck = ([assassin.name for assassin in each.deck] for each in (old, new))
    for was, name in renamings(was_in_deck, in_deck).items():
        state = state.with_assassin_renamed(was, name)
    for name in state.slots.values():
        require(name in in_deck, f"{name} is in a slot.")
    return state.replace(dead=tuple(name for name in state.dead if name in in_deck))
