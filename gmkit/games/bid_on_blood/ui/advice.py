"""Help beside the editor: what the deck holds, and how likely each trick is to be there at the start."""

from collections.abc import Callable
from math import comb

import htpy as h
from htpy import Node

from gmkit.engine.words import percent, pluralize
from gmkit.ui.context import AdviceContext
from gmkit.ui.draw import progress_bar, quiet_text

from ..cards import LARGEST_CARD, MONEY_CARDS, SLOTS
from ..scenario import Assassin, Scenario

TRICKS: dict[str, Callable[[Assassin], object]] = {
    "Arrives with money": lambda card: card.purse,
    "Has a least fee": lambda card: card.least_fee,
    "Hard to kill": lambda card: card.least_bid,
    "Deaf to threats": lambda card: card.deaf,
    "Never turns": lambda card: card.turns == "never",
    "Turns on equal money": lambda card: card.turns == "equal",
    "Text applied by hand": lambda card: card.text,
    "No tricks": lambda card: not card.abilities and not card.text,
}


def chance_in_first_deal(copies: int, deck_size: int) -> float:
    """The chance that at least one of so many cards is among the first four dealt."""
    return 1 - comb(deck_size - copies, len(SLOTS)) / comb(deck_size, len(SLOTS))


def warnings(scenario: Scenario) -> list[str]:
    deck, most = scenario.deck, (len(scenario.bosses) - 1) * LARGEST_CARD
    found = [
        f"{card.name} will never take a hit: {pluralize(len(scenario.bosses), 'boss', 'bosses')} can put {most} "
        "at most on one head."
        for card in deck
        if card.least_fee > most
    ]
    if sum(card.deaf for card in deck) * 2 > len(deck):
        found.append("Most of the deck is deaf to threats, so the bosses may run out of money for good.")
    return found


def advice(context: AdviceContext[Scenario]) -> Node:
    scenario = context.scenario
    deck = scenario.deck

    def trick_row(label: str, copies: int) -> Node:
        chance = chance_in_first_deal(copies, len(deck))
        return h.tr[
            h.td[label], h.td[str(copies)], h.td[percent(chance)], h.td[progress_bar(chance, 1, "warm")]
        ]

    mean_purses = sum(card.purse for card in deck) * len(SLOTS) / len(deck)
    return h.div(".stack")[
        h.h2[f"A deck of {len(deck)}"],
        h.table[
            h.tr[h.th["Trick"], h.th["Cards"], h.th(colspan=2)["In the first four"]],
            [trick_row(label, sum(bool(has(card)) for card in deck)) for label, has in TRICKS.items()],
        ],
        quiet_text(
            f"The bosses start with {len(scenario.bosses) * sum(MONEY_CARDS)} between them, "
            f"and the first four assassins with {mean_purses:.0f} on average."
        ),
        [h.p(".warm")[warning] for warning in warnings(scenario)],
    ]
