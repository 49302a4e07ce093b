"""What can be picked on the board before playing a move."""

from gmkit.ui.choices import Choice
from gmkit.ui.context import BoardContext

from ..scenario import Calling, Pile, Scenario
from ..state import State

Board = BoardContext[Scenario, State]

TARGET = Choice("target", default="")  # the card of the monster to hit
FIT_MAP = Choice("fit_map", default=False)
CALLING = Choice[Calling]("calling", default="knight")  # of a new hero
ITEM = Choice("item", default="")  # for each hero, the name of an item to drop or give
SCORE = Choice[int | None]("score", default=None)  # for each hero
PILE = Choice[Pile]("pile", default="rooms")  # the tab for making cards, and in the library
PAGE = Choice("page", default=0)  # of the library or the fridge
