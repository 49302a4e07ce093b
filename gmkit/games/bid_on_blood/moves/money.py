"""Moving money by hand, for a deal between bosses or for the words on an assassin's card."""

from gmkit.engine.errors import GmkitError, require
from gmkit.engine.move import Move, Step
from gmkit.engine.words import match_name

from ..cards import Card, without_cards
from ..state import Context, State, settle_change_by_hand
from .turn import parse_card

BANK = "the bank"


def hand_over(context: Context, *, card: Card, giver: str = "", taker: str = "") -> Step[State]:
    """One money card, between bosses and slots. A blank giver or taker is the bank."""
    state = context.state
    card = parse_card(state, card)
    giver, taker = (match_name(end, state.money, "boss or slot") if end else "" for end in (giver, taker))
    if not isinstance(card, int):
        raise GmkitError("Only money changes hands.")
    require(giver != taker, "Choose one purse to take it from, and another to put it in.")
    if giver:
        require(card in state.money[giver], f"{state.name_of(giver)} holds no {card} card.")
        state = state.with_money(giver, without_cards(state.money[giver], [card]))
    if taker:
        state = state.with_money(taker, (*state.money[taker], card))
    actor, target = state.name_of(giver) or BANK, state.name_of(taker) or BANK
    says = f"{card} goes by hand from {actor} to {target}."
    return Step(settle_change_by_hand(context.state, state), says, public=True, actor=actor, target=target)


MOVES: tuple[Move, ...] = (hand_over,)
