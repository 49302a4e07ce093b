"""The Rogue Game's moves, a file for each topic."""

from gmkit.engine.move import Move

from . import contests, guards_and_goals, party, zones

MOVES: tuple[Move, ...] = (*contests.MOVES, *zones.MOVES, *guards_and_goals.MOVES, *party.MOVES)
