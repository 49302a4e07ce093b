"""The three kinds of card, and the six actions that a pair of them makes."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from gmkit.engine.words import normalize_key

# What is written on a card: a sum of money, a boss's name, or one of SLOTS.
Card = int | str
Money = tuple[int, ...]
Kind = Literal["money", "boss", "assassin"]
PairAction = Literal["Bid", "Tipoff", "Hit", "Protection", "Threaten", "Recruit"]

MONEY_CARDS = (1000, 2000, 3000, 4000)
SMALLEST_CARD, LARGEST_CARD = MONEY_CARDS[0], MONEY_CARDS[-1]
SLOTS = ("slot 1", "slot 2", "slot 3", "slot 4")
PAIR_ACTIONS: dict[tuple[Kind, ...], PairAction] = {
    ("assassin", "money"): "Bid",
    ("assassin", "boss"): "Tipoff",
    ("boss", "money"): "Hit",
    ("money", "money"): "Protection",
    ("assassin", "assassin"): "Threaten",
    ("boss", "boss"): "Recruit",
}


def kind_of(card: Card) -> Kind:
    if isinstance(card, int):
        return "money"
    return "assassin" if card in SLOTS else "boss"


def money_or_slot_card(typed: Card) -> Card | None:
    """The card that was meant by `3,000` or `Slot 2`. Anything else, such as a boss's name, gives None."""
    text = re.sub(r"[,$]", "", normalize_key(str(typed)))
    cards: tuple[Card, ...] = (*MONEY_CARDS, *SLOTS)
    return next((card for card in cards if normalize_key(str(card)) == text), None)


def cards_from_bank(amount: int) -> Money:
    """That sum, in as few cards as can be."""
    count, rest = divmod(amount, LARGEST_CARD)
    largest = (LARGEST_CARD,) * count
    return (rest, *largest) if rest else largest


def without_cards(money: Money, cards: Iterable[int]) -> Money:
    return tuple((Counter(money) - Counter(cards)).elements())


class Pair(NamedTuple):
    """The two cards played `by` a boss. It makes no difference which was face up."""

    by: str
    up: Card
    down: Card

    @property
    def cards(self) -> tuple[Card, Card]:
        return self.up, self.down

    @property
    def action(self) -> PairAction:
        return PAIR_ACTIONS[tuple(sorted(map(kind_of, self.cards)))]

    @property
    def money(self) -> Money:
        return tuple(card for card in self.cards if isinstance(card, int))

    @property
    def amount(self) -> int:
        return sum(self.money)

    @property
    def slots(self) -> list[str]:
        return [str(card) for card in self.cards if kind_of(card) == "assassin"]

    @property
    def bosses(self) -> list[str]:
        return [str(card) for card in self.cards if kind_of(card) == "boss"]

    @property
    def target(self) -> str:
        """The slot that a bid is on, or the boss that a hit is on."""
        return (self.slots + self.bosses)[0]
