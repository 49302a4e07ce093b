"""Index cards, heroes' cards and counters. glyphs.css has the stock art for a card with no doodle."""

import htpy as h
from htpy import Node

from gmkit.engine.doodle import HEIGHT, WIDTH
from gmkit.engine.words import pluralize
from gmkit.ui.doodle import picture, thumbnail
from gmkit.ui.draw import cached_view

from .faces import Face, Figure
from .rules import HINTS

GRAIN = 2


@cached_view
def sketch(strokes: str, points: int, look: str = "") -> Node:
    """In so many points, or with 0 in full."""
    if not (strokes and points):
        return picture(strokes, look)
    box = f"0 0 {WIDTH // GRAIN} {HEIGHT // GRAIN}"
    return h.svg(class_=["doodle small", look], viewBox=box, aria_hidden="true")[
        h.path(d=thumbnail(strokes, points, GRAIN))
    ]


def art(strokes: str, stock: str, points: int, *over: Node) -> Node:
    return h.span(class_=["art", not strokes and f"stock {stock}"])[sketch(strokes, points), over]


def tally(hits: int) -> Node:
    marks = [h.i(class_=n % 5 == 4 and "fifth") for n in range(min(hits, 10))]
    return h.span(".blows")[marks, pluralize(hits, "hit")]


@cached_view
def index_card(face: Face, points: int = 0) -> Node:
    hint = [text for rank, text in HINTS.items() if rank == face.sort and face.hits is not None]
    return h.span(class_=["index", f"is-{face.sort}"])[
        h.b[face.name],
        art(face.strokes, face.sort, points),
        h.span(".words")[
            face.sort not in ("room", "entrance") and h.em[face.sort],
            [h.span[text] for text in hint],
            tally(face.hits) if face.hits else None,
        ],
        face.note and h.span(".caption")[face.note],
    ]


@cached_view
def counter(look: str, name: str) -> Node:
    return h.i(class_=["chip", look], title=name)["" if look.startswith("foe") else name[:2]]


@cached_view
def portrait(hero: Figure, points: int = 0) -> Node:
    return art(hero.portrait, hero.calling, points, sketch(hero.wounds, points, "wounds"))


@cached_view
def hero_card(hero: Figure, points: int = 0) -> Node:
    health = f"{hero.covered}% covered" if hero.covered else "unhurt"
    return h.span(class_=["index hero", hero.acting and "acting", hero.standing and "gone"])[
        h.b[counter(f"seat{hero.seat % 5}", hero.name), h.span[hero.name], hero.acting and h.u["to play"]],
        portrait(hero, points),
        h.span(".words")[
            h.em[hero.calling], h.strong[f"Level {hero.level}"], h.span[hero.standing or health]
        ],
    ]
