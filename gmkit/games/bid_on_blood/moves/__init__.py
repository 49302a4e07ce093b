"""Bid on Blood's moves, a file for each topic."""

from gmkit.engine.move import Move

from . import assassins, bosses, money, turn

MOVES: tuple[Move, ...] = (*turn.MOVES, *bosses.MOVES, *money.MOVES, *assassins.MOVES)
