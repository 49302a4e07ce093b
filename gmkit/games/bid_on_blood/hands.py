"""A boss's hand as buttons. Every card has its own place and key, held or not, so that none of them moves."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from gmkit.ui.actions import Action
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view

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


@cached_view
def playable(option: Option, seats: Seats, does: Action, key: str, under: str, **more: Any) -> Node:
    name = f"{option.card}, {option.name}" if option.card in SLOTS else option.name
    return button(
        face(option.card, seats, option.name, option.copies),
        does,
        classes="held",
        key=key,
        name=f"{name}: {under}" if under else name,
        under=under,
        why_not=option.why_not,
        **more,
    )


def fan(
    hand: tuple[Option, ...],
    seats: Seats,
    does: Callable[[Card], Action],
    on: Callable[[Card], bool | None] = lambda _: None,
    under: Callable[[Option], str] = lambda _: "",
    repeats: bool = False,
) -> Node:
    left = iter(hand)

    def suit(label: str, keys: str) -> Node:
        cards = [
            playable(
                option, seats, does(option.card), key, under(option), on=on(option.card), repeats=repeats
            )
            for key, option in zip(keys, left, strict=False)
        ]
        return h.div(".suit", role="group", aria_label=label)[cards]

    return h.div(".fan")[
        [suit(label, keys[: len(seats)] if label == "Bosses" else keys) for label, keys in KEYS.items()]
    ]
