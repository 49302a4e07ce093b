"""Blackguard's moves, a file for each topic."""

from gmkit.engine.move import Move

from . import attempts, capers, cash, challenges, setup

MOVES: tuple[Move, ...] = (*attempts.MOVES, *challenges.MOVES, *cash.MOVES, *capers.MOVES, *setup.MOVES)
