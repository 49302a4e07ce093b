"""What the board and the players' screen both draw of a fighter."""

import htpy as h
from htpy import Node

from gmkit.engine.turns import When
from gmkit.ui.draw import progress_bar
from gmkit.ui.tags import tag_list

MARKS = {"now": "Now", "next": "Next"}


def looks(when: When, condition: str, *, is_party: bool) -> list[str]:
    return ["fighter", when, "ally" if is_party else "foe", condition.replace(" ", "-")]


def name_and_tags(name: str, when: When, tags: tuple[str, ...], aside: Node = None) -> Node:
    return h.div(".who")[h.h3[when in MARKS and [h.em[MARKS[when]], " "], name], aside, tag_list(tags)]


def health(hp: int | None, max_hp: int | None, words: str) -> Node:
    """A bar and the hit points if they are known, or else only the words."""
    if hp is None or max_hp is None:
        return h.div(".health")[h.span(".words")[words]]
    figure = h.b[hp, h.small[f"/{max_hp}"]]
    return h.div(".health")[h.span(".words")["down"] if words == "down" else progress_bar(hp, max_hp), figure]
