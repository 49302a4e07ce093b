"""What the GM can pick on the board before playing a move."""

from gmkit.ui.choices import Choice
from gmkit.ui.context import BoardContext

from ..scenario import Scenario
from ..state import State

Board = BoardContext[Scenario, State]

STYLE = Choice("style", default=False)  # the Style die is granted for the next attempt
JOBS_SKIPPED = Choice("jobs_skipped", default=0)  # how many jobs for the sequel the GM has turned down
