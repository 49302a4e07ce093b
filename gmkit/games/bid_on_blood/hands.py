"""A boss's hand as buttons. Every card has its own place and key, held or not, so that none of them moves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from gmkit.kit.acts import Act
from gmkit.kit.controls import button
from gmkit.kit.draw import drawn

from .cards import NOTES, SLOTS, Card
from .moves import lacking
from .pieces import Seats, face
from .state import State

KEYS = {"Money": "1234", "Bosses": "asdfg", "Assassins": "qwer"}


class Option(NamedTuple):
    card: Card
    name: str
    copies: int
    why_not: str


def options(state: State, boss: str, beside: Sequence[Card] = ()) -> tuple[Option, ...]:
    """`beside` is what the table has seen played. A face-down card never dims or counts for anything here."""
    cards: tuple[Card, ...] = (*NOTES, *state.generals, *SLOTS)
    hand = state.hand(boss)
    return tuple(
        Option(
            card, state.name(card), hand.count(card) - beside.count(card), lacking(state, boss, card, beside)
        )
        for card in cards
    )


def spoken(option: Option) -> str:
    return f"{option.card}, {option.name}" if option.card in SLOTS else option.name


@drawn
def playable(option: Option, seats: Seats, does: Act, key: str, on: bool | None, under: str) -> Node:
    picture = face(option.card, seats, option.name, option.copies)
    name = f"{spoken(option)}: {under}" if under else spoken(option)
    return button(picture, does, look="held", key=key, name=name, on=on, under=under, why_not=option.why_not)


def fan(
    hand: tuple[Option, ...],
    seats: Seats,
    does: Callable[[Card], Act],
    on: Callable[[Card], bool | None] = lambda _: None,
    under: Callable[[Option], str] = lambda _: "",
) -> Node:
    left = iter(hand)

    def suit(label: str, keys: str) -> Node:
        cards = [
            playable(option, seats, does(option.card), key, on(option.card), under(option))
            for key, option in zip(keys, left, strict=False)
        ]
        return h.div(".suit", role="group", aria_label=label)[cards]

    return h.div(".fan")[
        [suit(label, keys[: len(seats)] if label == "Bosses" else keys) for label, keys in KEYS.items()]
    ]
