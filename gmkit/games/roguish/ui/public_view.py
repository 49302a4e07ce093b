"""The players' screen."""

from math import ceil

import htpy as h
from htpy import Node

from gmkit.engine.words import join_words, pluralize
from gmkit.ui.draw import badge

from ..faces import CardFace, FridgeFace
from ..piles import SINGULAR
from ..public import Public
from . import art
from .map_view import map_view

MOST_CARDS = 3  # beside the map
HEROES_IN_A_COLUMN = 4


def public_view(dungeon: Public) -> Node:
    heading = h.p(".guide")[h.b[f"Depth {dungeon.depth}"], " ", goal(dungeon)]
    if dungeon.final_scores:
        return h.div(".ending")[heading, final_scores(dungeon.final_scores)]
    pile_sizes = [badge(pluralize(size, SINGULAR[pile])) for pile, size in dungeon.pile_sizes.items()]
    columns = max(1, ceil(len(dungeon.heroes) / HEROES_IN_A_COLUMN))
    return h.div(".playing", style=f"--columns:{columns}")[
        h.div(".heroes")[[art.hero_card(hero) for hero in dungeon.heroes]],
        h.div(".dungeon")[
            heading,
            h.div(".floor")[map_view(dungeon.rooms, dungeon.here, pressable=False, fit=True)],
            h.p(".pile-sizes")[pile_sizes],
        ],
        cards_here(dungeon.cards_here),
    ]


def cards_here(cards: tuple[CardFace, ...]) -> Node:
    unseen = len(cards[MOST_CARDS:])
    return h.div(class_=["cards-here", len(cards) >= MOST_CARDS and "full"])[
        [art.index_card(face) for face in cards[:MOST_CARDS]],
        h.p[f"and {pluralize(unseen, 'more card')}"] if unseen else None,
    ]


def final_scores(faces: tuple[FridgeFace, ...]) -> Node:
    """Only each hero's latest exploit is shown, so that every card fits on the screen."""
    columns = len(faces) if len(faces) <= 4 else min(6, ceil(len(faces) / 2))
    cards = (art.fridge_card(face._replace(deeds=face.deeds[-1:])) for face in faces)
    return h.div(class_=len(faces) > 4 and "full", style=f"--columns:{columns}")[art.fridge(cards)]


def goal(dungeon: Public) -> str:
    if dungeon.is_over:
        return "The game is over"
    if dungeon.last_level:
        return "The last level"
    if dungeon.tasks_before_descent:
        return f"To go down, {join_words(dungeon.tasks_before_descent)}"
    return "The way down is clear"
