"""Index cards, heroes' cards and tokens. glyphs.css has the stock art for a card with no doodle.

Where a function takes `points`, it draws each doodle with about that many, or else in full.
"""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from gmkit.engine.doodle import HEIGHT, WIDTH
from gmkit.engine.words import pluralize
from gmkit.ui.doodle import doodle_image, thumbnail
from gmkit.ui.draw import cached_view

from ..faces import CardFace, FridgeFace, HeroFace, Token
from ..rules import HINTS

GRAIN = 2  # a simplified doodle's points are rounded to this many units
SEAT_COLORS = 5
MAX_TALLY = 10


@cached_view
def sketch(strokes: str, points: int | None, classes: str = "") -> Node:
    if not strokes or not points:
        return doodle_image(strokes, classes)
    box = f"0 0 {WIDTH // GRAIN} {HEIGHT // GRAIN}"
    return h.svg(class_=["doodle small", classes], viewBox=box, aria_hidden="true")[
        h.path(d=thumbnail(strokes, points, GRAIN))
    ]


def picture(strokes: str, stock_art: str, *, points: int | None = None, over: Node = None) -> Node:
    """A doodle or, if it is blank, the stock art of that name."""
    return h.span(class_=["art", None if strokes else f"stock {stock_art}"])[sketch(strokes, points), over]


def tally(hits: int) -> Node:
    marks = [h.i(class_=n % 5 == 4 and "fifth") for n in range(min(hits, MAX_TALLY))]
    return h.span(".blows")[marks, pluralize(hits, "hit")]


@cached_view
def index_card(face: CardFace, points: int | None = None) -> Node:
    hints = [text for rank, text in HINTS.items() if rank == face.category and face.hits is not None]
    return h.span(class_=["index", f"is-{face.category}"])[
        h.b[face.name],
        picture(face.strokes, face.category, points=points),
        h.span(".words")[
            None if face.category in ("room", "entrance") else h.em[face.category],
            [h.span[text] for text in hints],
            tally(face.hits) if face.hits else None,
        ],
        h.span(".caption")[face.note] if face.note else None,
    ]


@cached_view
def chip(token: Token) -> Node:
    if token.seat is None:
        return h.i(class_=["chip foe", token.kind], title=token.name)
    classes = ["chip", f"seat{token.seat % SEAT_COLORS}", token.kind == "ghost" and "ghost"]
    return h.i(class_=classes, title=token.name)[token.name[:2]]


@cached_view
def portrait(hero: HeroFace, points: int | None = None) -> Node:
    return picture(hero.portrait, hero.calling, points=points, over=sketch(hero.wounds, points, "wounds"))


@cached_view
def hero_card(hero: HeroFace, points: int | None = None) -> Node:
    health = f"{hero.percent_covered}% covered" if hero.percent_covered else "unhurt"
    return h.span(class_=["index hero", hero.has_turn and "acting", hero.status and "gone"])[
        h.b[
            chip(Token(hero.name, "hero", hero.seat)),
            h.span[hero.name],
            h.u["to play"] if hero.has_turn else None,
        ],
        portrait(hero, points),
        h.span(".words")[h.em[hero.calling], h.strong[f"Level {hero.level}"], h.span[hero.status or health]],
    ]


def fridge(cards: Iterable[Node]) -> Node:
    return h.ol(".fridge")[[h.li[card] for card in cards]]


@cached_view
def fridge_card(face: FridgeFace, footnotes: tuple[str, ...] = ()) -> Node:
    hero, notes = face.hero, [*(f"★ {deed}" for deed in face.deeds), *footnotes]
    return h.span(".index")[
        h.b[hero.name],
        portrait(hero),
        h.span(".words")[
            h.strong[f"{face.score:,}"], h.em[face.fate], h.span[f"Level {hero.level} {hero.calling}"]
        ],
        h.span(".caption")[h.q[face.epitaph] if face.epitaph else None, [h.span[note] for note in notes]],
    ]
