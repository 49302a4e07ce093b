"""Changing the deck of assassins, and who is in a slot."""

from gmkit.engine.errors import require
from gmkit.engine.model import Name, Text
from gmkit.engine.move import Move, Step
from gmkit.engine.words import find_named, match_name
from gmkit.scenario.edits import revise, with_item_changed

from ..cards import SLOTS
from ..scenario import Amount, BidAmount, TurnsOnBuyer
from ..state import Context, State, draw_pile, put_in_slot


def add_assassin(context: Context, *, name: Name) -> Step[State]:
    scenario = revise(context.scenario, assassins=[*context.scenario.deck, name])
    return Step(context.state, f"{name} is shuffled into the deck.", public=True, scenario=scenario)


def edit_assassin(
    context: Context,
    *,
    who: str,
    name: Name | None = None,
    purse: Amount | None = None,
    least_fee: Amount | None = None,
    least_bid: BidAmount | None = None,
    deaf: bool | None = None,
    turns: TurnsOnBuyer | None = None,
    text: Text | None = None,
) -> Step[State]:
    deck = context.scenario.deck
    assassin = find_named(who, deck, "assassin")
    name = name or assassin.name
    given = {
        "name": name,
        "purse": purse,
        "least_fee": least_fee,
        "least_bid": least_bid,
        "deaf": deaf,
        "turns": turns,
        "text": text,
    }
    changes = {key: value for key, value in given.items() if value is not None}
    scenario = revise(context.scenario, assassins=with_item_changed(deck, assassin, **changes))
    state = context.state.with_assassin_renamed(assassin.name, name)
    return Step(state, f"{name}’s card is rewritten.", public=True, scenario=scenario)


def swap_assassin(context: Context, *, slot: str, name: str = "") -> Step[State]:
    """Put one from the deck in a slot, by name or at random. The slot's money stays where it is."""
    state, pile = context.state, draw_pile(context.scenario, context.state)
    slot = match_name(f"slot {slot}" if slot.isdecimal() else slot, SLOTS, "slot")
    require(pile, "The deck is empty. Add an assassin to it first.")
    new = find_named(name, pile, "assassin in the deck") if name else context.dice.draw(pile)
    says = f"{new.name} takes {slot} from {state.name_of(slot)}."
    return Step(put_in_slot(state, slot, new), says, public=True)


MOVES: tuple[Move, ...] = (add_assassin, edit_assassin, swap_assassin)
