"""Which monster Hit and Defeated are for."""

from gmkit.engine.move import move_name

from ..moves.monsters import defeat
from ..state import Foe
from .choices import TARGET, Board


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
