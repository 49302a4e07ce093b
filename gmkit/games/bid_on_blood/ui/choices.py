"""What can be picked on the board before playing a move."""

from typing import Any

from gmkit.ui.choices import Choice
from gmkit.ui.context import BoardContext

from ..scenario import Scenario
from ..state import State

Board = BoardContext[Scenario, State]

# For moving money: a boss, a slot, or blank for the bank.
GIVER = Choice("giver", default="")
TAKER = Choice[str | None]("taker", default=None)  # until one is picked, the first boss standing
# For each boss who plays with real cards: the `cards` entered, and the `turn` that they were entered in.
PAIR = Choice[dict[str, Any]]("pair", default={"turn": None, "cards": []})
