"""Roguish's moves, a file for each topic. There is no GM, so the players get every sentence."""

from gmkit.engine.move import Move

from . import cards, exploring, gear, heroes, monsters, wounding

MOVES: tuple[Move, ...] = (
    *exploring.MOVES,
    *monsters.MOVES,
    *wounding.MOVES,
    *gear.MOVES,
    *heroes.MOVES,
    *cards.MOVES,
)
