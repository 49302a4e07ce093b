"""The players' screen."""

import htpy as h
from htpy import Node

from gmkit.engine.words import join_words, pluralize
from gmkit.ui.draw import tag

from ..piles import SINGULAR
from ..public import Public
from . import art
from .map_view import map_view


def public_view(dungeon: Public) -> Node:
    pile_sizes = [tag(pluralize(size, SINGULAR[pile])) for pile, size in dungeon.pile_sizes.items()]
    return [
        h.div(".column")[[art.hero_card(hero) for hero in dungeon.heroes]],
        h.div(".dungeon")[
            h.p(".guide")[h.b[f"Depth {dungeon.depth}"], goal(dungeon)],
            h.div(".floor")[map_view(dungeon.rooms, dungeon.here, pressable=False, fit=True)],
        ],
        h.div(".column")[h.p(".row")[pile_sizes], [art.index_card(face) for face in dungeon.cards_here]],
    ]


def goal(dungeon: Public) -> str:
    if dungeon.is_over:
        return "The game is over"
    if dungeon.last_level:
        return "The last level"
    if dungeon.tasks_before_descent:
        return f"To go down, {join_words(dungeon.tasks_before_descent)}"
    return "The way down is clear"
