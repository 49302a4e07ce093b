"""A boss's hand as buttons. Every card has its own place and key, held or not, so that none of them moves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Unpack

import htpy as h
from htpy import Node

from gmkit.ui.actions import Action
from gmkit.ui.controls import ButtonOptions, button
from gmkit.ui.draw import cached_view

from ..cards import MONEY_CARDS, SLOTS, Card, Kind, kind_of
from ..moves.turn import why_unplayable
from ..state import State
from .pieces import Seats, card_face

# The label of each kind's group of buttons, and its keys.
SUITS: dict[Kind, tuple[str, str]] = {
    "money": ("Money", "1234"),
    "boss": ("Bosses", "asdfg"),
    "assassin": ("Assassins", "qwer"),
}


class HandCard(NamedTuple):
    card: Card
    name: str
    copies: int
    why_not: str


def hand_cards(state: State, boss: str, beside: Sequence[Card] = ()) -> tuple[HandCard, ...]:
    """`beside` is what the boss has played openly. A face-down card never dims or counts for anything here."""
    cards: tuple[Card, ...] = (*MONEY_CARDS, *state.seats, *SLOTS)
    hand = state.hand(boss)
    return tuple(
        HandCard(
            card=card,
            name=state.name_of(card),
            copies=hand.count(card) - beside.count(card),
            why_not=why_unplayable(state, boss, card, beside),
        )
        for card in cards
    )


@cached_view
def card_button(held: HandCard, seats: Seats, action: Action, **options: Unpack[ButtonOptions]) -> Node:
    name = f"{held.card}, {held.name}" if held.card in SLOTS else held.name
    if under := options.get("under"):
        name += f": {under}"
    face = card_face(held.card, seats, held.name, held.copies)
    options |= {"classes": "hand-card", "name": name}
    return button(face, action, why_not=held.why_not, **options)


def hand_view(
    hand: Sequence[HandCard],
    seats: Seats,
    action_for: Callable[[Card], Action],
    options_for: Callable[[HandCard], ButtonOptions] = lambda _: {},
) -> Node:
    def suit(kind: Kind, label: str, keys: str) -> Node:
        cards = [held for held in hand if kind_of(held.card) == kind]
        buttons = [
            card_button(held, seats, action_for(held.card), **options_for(held) | {"key": key})
            for held, key in zip(cards, keys, strict=False)
        ]
        return h.div(".suit", role="group", aria_label=label)[buttons]

    return h.div(".hand")[[suit(kind, label, keys) for kind, (label, keys) in SUITS.items()]]
