"""Changing who is playing."""

from itertools import count

from gmkit.engine.errors import require
from gmkit.engine.model import Name
from gmkit.engine.move import Move, Step
from gmkit.engine.words import match_name
from gmkit.scenario.edits import revise

from ..cards import MONEY_CARDS
from ..scenario import MAX_BOSSES, MIN_BOSSES
from ..state import STARTING_GENERALS, Context, State, between_reveals, settle_change_by_hand, win_sentence


def add_boss(context: Context, *, name: Name | None = None) -> Step[State]:
    """With no name, the boss in the fourth seat is Boss 4."""
    state = between_reveals(context.state)
    require(len(state.seats) < MAX_BOSSES, f"The table seats {MAX_BOSSES} bosses at most.")
    name = name or next(f"Boss {n}" for n in count(len(state.seats) + 1) if f"Boss {n}" not in state.seats)
    scenario = revise(context.scenario, bosses=[*state.seats, name])
    state = state.with_generals(name, STARTING_GENERALS).with_money(name, MONEY_CARDS)
    win = win_sentence(context.state)  # a newcomer reopens the game
    return Step(
        state.with_status_updated(), f"{name} takes a seat.", public=True, withdraws=win, scenario=scenario
    )


def remove_boss(context: Context, *, who: str) -> Step[State]:
    before = between_reveals(context.state)
    who = match_name(who, before.seats, "boss")
    require(len(before.seats) > MIN_BOSSES, f"A game needs {MIN_BOSSES} bosses.")
    require(before.living != [who], f"{who} is the last boss standing.")
    after = before.replace(
        generals={boss: generals for boss, generals in before.generals.items() if boss != who},
        money={place: money for place, money in before.money.items() if place != who},
    )
    scenario = revise(context.scenario, bosses=after.seats)
    return Step(
        settle_change_by_hand(before, after), f"{who} leaves the table.", public=True, scenario=scenario
    )


def rename_boss(context: Context, *, who: str, name: Name) -> Step[State]:
    state = between_reveals(context.state)
    who = match_name(who, state.seats, "boss")
    scenario = revise(context.scenario, bosses=[name if boss == who else boss for boss in state.seats])
    return Step(state.with_boss_renamed(who, name), f"{who} is now {name}.", public=True, scenario=scenario)


MOVES: tuple[Move, ...] = (add_boss, remove_boss, rename_boss)
