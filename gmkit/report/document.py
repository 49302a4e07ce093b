"""A whole HTML file that needs nothing else, styled for reading and printing."""

from pathlib import Path

import htpy as h
from htpy import Node
from markupsafe import Markup

STYLE = Path(__file__).with_suffix(".css").read_text("utf-8")


def html_document(title: str, *body: Node) -> str:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[title],
        h.style[Markup(STYLE)],
    ]
    return f"{h.html(lang='en')[head, h.body[h.main[h.h1[title], body]]]}\n"
