"""A plain fight's moves, a file for each topic."""

from gmkit.engine import tags
from gmkit.engine.move import Move

from . import cast, health, turns

MOVES: tuple[Move, ...] = (*turns.MOVES, *health.MOVES, *cast.MOVES, *tags.MOVES)
