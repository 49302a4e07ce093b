"""What can be picked on the board before playing a move, and which monster Hit and Defeated are then for."""

from gmkit.engine.move import move_name
from gmkit.ui.choices import Choice
from gmkit.ui.context import BoardContext

from ..moves.monsters import defeat
from ..scenario import Calling, Pile, Scenario
from ..state import Foe, State

Board = BoardContext[Scenario, State]

TARGET = Choice("target", default="")  # the card of the monster to hit
FIT_MAP = Choice("fit_map", default=False)
CALLING = Choice[Calling]("calling", default="knight")  # of a new hero
ITEM = Choice("item", default="")  # for each hero, the name of an item to drop or give
SCORE = Choice[int | None]("score", default=None)  # for each hero
PILE = Choice[Pile]("pile", default="rooms")  # the tab for making cards, and in the library
PAGE = Choice("page", default=0)  # of the library or the fridge


def picked_foe(board: Board) -> Foe | None:
    foes = board.state.foes_in_reach(board.state.here)
    return next((foe for foe in foes if foe.card == board.choices[TARGET]), None)


def foe_to_hit(board: Board) -> Foe | None:
    """The monster that was picked if it is in reach, or else the first that is."""
    return picked_foe(board) or next(iter(board.state.foes_in_reach(board.state.here)), None)


def foe_to_defeat(board: Board) -> Foe | None:
    """Straight after one monster falls the next must be picked, so that a second press cannot fell it too."""
    if board.last.move == move_name(defeat):
        return picked_foe(board)
    return foe_to_hit(board)
