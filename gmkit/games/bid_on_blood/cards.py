"""The three kinds of card, and the six actions that a pair of them makes."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from gmkit.engine.words import normalize_key

# A sum of money, a boss's name, or one of SLOTS.
Card = int | str
Money = tuple[int, ...]
Kind = Literal["money", "boss", "assassin"]
Action = Literal["Bid", "Tipoff", "Hit", "Protection", "Threaten", "Recruit"]

NOTES = (1000, 2000, 3000, 4000)
SLOTS = ("slot 1", "slot 2", "slot 3", "slot 4")
ACTIONS: dict[tuple[Kind, ...], Action] = {
    ("assassin", "money"): "Bid",
    ("assassin", "boss"): "Tipoff",
    ("boss", "money"): "Hit",
    ("money", "money"): "Protection",
    ("assassin", "assassin"): "Threaten",
    ("boss", "boss"): "Recruit",
}


def kind(card: Card) -> Kind:
    return "money" if isinstance(card, int) else "assassin" if card in SLOTS else "boss"


def printed(typed: Card) -> Card | None:
    """The money or slot card that was meant, as in `3,000` or `Slot 2`, if it is one."""
    text = re.sub(r"[,$]", "", normalize_key(str(typed)))
    cards: tuple[Card, ...] = (*NOTES, *SLOTS)
    return next((card for card in cards if normalize_key(str(card)) == text), None)


def minted(amount: int) -> Money:
    """A sum from the bank, in as few cards as can be."""
    whole, rest = divmod(amount, NOTES[-1])
    return (rest,) * bool(rest) + (NOTES[-1],) * whole


def without(money: Money, cards: Iterable[int]) -> Money:
    return tuple((Counter(money) - Counter(cards)).elements())


class Pair(NamedTuple):
    """A boss's two cards. It makes no difference which was face up."""

    by: str
    up: Card
    down: Card

    @property
    def action(self) -> Action:
        return ACTIONS[tuple(sorted((kind(self.up), kind(self.down))))]

    @property
    def money(self) -> Money:
        return tuple(card for card in (self.up, self.down) if isinstance(card, int))

    @property
    def amount(self) -> int:
        return sum(self.money)

    @property
    def slots(self) -> list[str]:
        return [str(card) for card in (self.up, self.down) if kind(card) == "assassin"]

    @property
    def bosses(self) -> list[str]:
        return [str(card) for card in (self.up, self.down) if kind(card) == "boss"]

    @property
    def mark(self) -> str:
        """Whom a bid or a hit wants dead."""
        return (self.slots + self.bosses)[0]
