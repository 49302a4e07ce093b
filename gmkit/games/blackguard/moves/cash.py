"""Naming swag, and spending the Cash that it is worth."""

from gmkit.engine.errors import require
from gmkit.engine.model import Name
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, normalize_name, pluralize

from .. import ideas, rules
from ..rules import PRICE
from ..scenario import Line
from ..state import Context, Item, State, current_caper, in_play

MAX_ITEMS = 12


def name_swag(context: Context, *, name: Line = "") -> Step[State]:
    """The Cash came with the roll. This only says what was stolen."""
    state = context.state
    name = name or context.dice.draw(current_caper(context.scenario, state).swag or ideas.SWAG)
    state = state.replace(latest_swag=name, unnamed_swag=max(0, state.unnamed_swag - 1), last_attempt=None)
    says = as_sentence(f"Into the bag: {name}")
    return Step(state, says, public=True, actor=context.scenario.criminal.name, target=name)


def pay(state: State) -> State:
    """Refuses if there is no Cash. Spending it makes the last attempt final."""
    require(state.cash >= PRICE, f"That costs {PRICE} Cash, and there is none.")
    return state.replace(cash=state.cash - PRICE, last_attempt=None)


def bribe(context: Context) -> Step[State]:
    require(in_play(context.state).alert, "There is no Alert to buy off.")
    require(context.scenario.house_rules.bribes, "The optional rule for bribes is off.")
    state = pay(context.state).replace(alert=context.state.alert - 1)
    says = f"{context.scenario.criminal.name} pays a bribe. {rules.band_at(state.alert).guards}."
    return Step(state, says, public=True, actor=context.scenario.criminal.name)


def buy(context: Context, *, item: Name) -> Step[State]:
    require(context.scenario.house_rules.equipment, "The optional rule for equipment is off.")
    state, criminal = pay(context.state), context.scenario.criminal.name
    require(state.status != "playing" or not state.under_way, "Equipment is bought between capers.")
    owned = [normalize_name(each.name) for each in state.equipment]
    require(normalize_name(item) not in owned, f"{criminal} has that already.")
    require(len(owned) < MAX_ITEMS, f"The limit is {pluralize(MAX_ITEMS, 'item')}.")
    says = as_sentence(f"{criminal} buys equipment: {item}")
    state = state.replace(equipment=(*state.equipment, Item(item)))
    return Step(state, says, public=True, actor=criminal, target=item)


MOVES: tuple[Move, ...] = (name_swag, bribe, buy)
