"""What the players see: all that is face up, and how thick each pile is."""

import htpy as h
from htpy import Node

from gmkit.engine.model import Model
from gmkit.engine.words import join_words
from gmkit.ui.draw import tag

from . import art, faces
from .chart import chart
from .exploring import in_the_way
from .faces import Board, Face, Figure, Spot
from .state import KINDS, pile


class Public(Model):
    over: bool
    depth: int
    last_level: bool
    in_the_way: tuple[str, ...]
    piles: tuple[tuple[str, int], ...]
    heroes: tuple[Figure, ...]
    spots: tuple[Spot, ...]
    here: int
    cards: tuple[Face, ...]


def public(table: Board) -> Public:
    state, found = table.state, faces.just_found(table)
    foes = [faces.foe_face(table, foe) for foe in state.foes_in(state.here)]
    return Public(
        over=state.status == "over",
        depth=state.depth,
        last_level=state.last_level,
        in_the_way=tuple(in_the_way(state)),
        piles=tuple((kind, len(pile(table.scenario, state, kind))) for kind in KINDS.values()),
        heroes=tuple(faces.figure(table, hero) for hero in state.heroes),
        spots=faces.spots(table),
        here=state.here,
        cards=(*([found] if found else []), *foes, faces.face(table, state.level[state.here].card)),
    )


def view(seen: Public) -> Node:
    goal = f"To go down, {join_words(seen.in_the_way)}" if seen.in_the_way else "The way down is clear"
    return [
        h.div(".column")[[art.hero_card(hero) for hero in seen.heroes]],
        h.div(".dungeon")[
            h.p(".guide")[
                h.b[f"Depth {seen.depth}"],
                "The game is over" if seen.over else "The last level" if seen.last_level else goal,
            ],
            h.div(".floor")[chart(seen.spots, seen.here, live=False, whole=True)],
        ],
        h.div(".column")[
            h.p(".row")[[tag(f"{left} {kind if left != 1 else kind[:-1]}") for kind, left in seen.piles]],
            [art.index_card(face) for face in seen.cards],
        ],
    ]
