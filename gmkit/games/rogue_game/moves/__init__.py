"""The Rogue Game's moves, a file for each topic."""

from gmkit.engine.move import Move

from . import contests, fights, goals, guards_and_obstacles, party, zones

MOVES: tuple[Move, ...] = (
    *contests.MOVES,
    *zones.MOVES,
    *guards_and_obstacles.MOVES,
    *goals.MOVES,
    *party.MOVES,
    *fights.MOVES,
)
