"""What the GM can pick on the board before playing a move."""

from gmkit.ui.choices import Choice
from gmkit.ui.context import BoardContext

from ..scenario import Scenario
from ..state import State

Board = BoardContext[Scenario, State]

HELP = Choice("help", default=True)
SPEND = Choice("spend", default=0)  # the Light Dice a zone that the odds assume, or 0 for the scenario's own
BODIES = Choice("bodies", default=False)
INTERRUPTED = Choice("interrupted", default=False)
# The ids of the PC and the obstacle in the next contest. Each zone has its own `FACED`.
ACTOR = Choice("actor", default="")
FACED = Choice("faced", default="")
# In the party's form, until it is saved.
SYSTEM = Choice("system", default="")
NEW_ROWS = Choice("new rows", default=1)
