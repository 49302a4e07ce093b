"""What can be picked on the board before playing a move."""

from typing import Any

from gmkit.ui.choices import Choice
from gmkit.ui.context import BoardContext

from ..cards import Card
from ..scenario import Scenario
from ..state import State

Board = BoardContext[Scenario, State]

SECRET_CARD = Choice[Card | None]("secret_card", default=None)  # picked, but not yet laid face down
# For moving money: a boss, a slot, or blank for the bank.
GIVER = Choice("giver", default="")
TAKER = Choice[str | None]("taker", default=None)  # until one is picked, the first boss standing


def pair_choice(boss: str) -> Choice[dict[str, Any]]:
    """The `cards` entered for a boss who plays with real ones, and the `turn` that they were entered in."""
    return Choice(f"pair of {boss}", default={"turn": None, "cards": []})
