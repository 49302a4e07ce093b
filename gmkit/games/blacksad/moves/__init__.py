"""Blacksad's moves, a file for each topic."""

from gmkit.engine import tags
from gmkit.engine.move import Move

from . import attacks, cast, damage_chart, groups, health, names, results, turns

MOVES: tuple[Move, ...] = (
    *attacks.MOVES,
    *results.MOVES,
    *groups.MOVES,
    *turns.MOVES,
    *health.MOVES,
    *cast.MOVES,
    *names.MOVES,
    *tags.MOVES,
    *damage_chart.MOVES,
)
