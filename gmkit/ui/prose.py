"""A GM's Markdown, drawn from its syntax tree. Any HTML in it stays text, and nothing in it is fetched."""

from functools import lru_cache
from itertools import pairwise

import htpy as h
from htpy import Node

from gmkit.scenario.markdown import Token, own_text, plain_words, syntax_tree

from .draw import markup

ELEMENTS = {
    "paragraph": h.p,
    "heading": h.p(".heading"),  # the page has headings of its own, and these are not part of its outline
    "block_quote": h.blockquote,
    "list_item": h.li,
    "emphasis": h.em,
    "strong": h.strong,
    "strikethrough": h.s,
    "codespan": h.code,
    "block_code": h.pre,
    "table": h.table,
    "table_head": h.tr,
    "table_row": h.tr,
}


@lru_cache(256)
def prose(text: str, classes: str = "") -> Node:
    """Blank text draws nothing."""
    return markup(h.div(class_=["prose", classes])[draw_all(syntax_tree(text))]) if text else None


def prose_line(text: str) -> Node:
    """With its emphasis only, for where there is no room for a list or a heading."""
    match syntax_tree(text):
        case [{"type": "paragraph", "children": children}]:
            return draw_all(children)
    return text


def draw_all(tokens: list[Token]) -> list[Node]:
    return [draw(token, following) for token, following in pairwise([*tokens, {"type": "end"}])]


def draw(token: Token, following: Token) -> Node:
    inside = [own_text(token), draw_all(token.get("children", []))]
    match token["type"]:
        case "softbreak" if plain_words([following])[:1].islower():  # a sentence that was only wrapped
            return " "
        case "softbreak" | "linebreak":
            return h.br
        case "thematic_break":
            return h.hr
        case "list" if token["attrs"]["ordered"]:
            return h.ol(start=token["attrs"].get("start"))[inside]
        case "list":
            return h.ul[inside]
        case "table_cell":
            return h.th[inside] if token["attrs"]["head"] else h.td[inside]
        case "link":
            return h.span(title=token["attrs"]["url"])[inside]
        case kind if kind in ELEMENTS:
            return ELEMENTS[kind][inside]
    return inside
