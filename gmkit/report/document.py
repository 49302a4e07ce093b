"""A whole HTML file that needs nothing else, styled for reading and printing."""

import htpy as h
from htpy import Node
from markupsafe import Markup

STYLE = """
body { max-width: 52em; margin: 2em auto; padding: 0 1.2em; color: #1d1a15; background: #fffdf8;
  overflow-wrap: anywhere; font: 15px/1.4 "Iowan Old Style", "Palatino Linotype", Georgia, "Liberation Serif", serif; }
h1 { margin: 0; font-size: 2.1em; } h1 + p { margin-top: .2em; }
h2 { margin: 1.3em 0 .5em; border-bottom: 2px solid #8a5a00; font-size: 1.25em; break-after: avoid; }
h3 { margin: .8em 0 .2em; font-size: 1.1em; break-after: avoid; }
small, footer, dt, th { color: #5c5547; } footer { margin-top: 2em; font-size: .85em; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .1em .9em; margin: .2em 0; }
dt, th { font: 600 .8em/1.75 sans-serif; } dd { margin: 0; white-space: pre-line; }
ul, ol { margin: 0; padding-left: 1.2em; } ol { padding-left: 3em; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(21em, 1fr)); gap: .6em; }
article { padding: .4em .8em; border: 1px solid #cdc3ad; border-radius: 6px; break-inside: avoid; }
article h3 { margin-top: 0; }
table { border-collapse: collapse; }
th, td { padding: .1em 1.6em .1em 0; border-bottom: 1px solid #e4dcc9; text-align: left; }
svg { display: block; width: 6em; fill: none; stroke: currentColor; stroke-width: 4; stroke-linecap: round; }
@media print { body { max-width: none; margin: 0; background: none; font-size: 10pt; } }
"""


def html_document(title: str, *body: Node) -> str:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[title],
        h.style[Markup(STYLE)],
    ]
    return f"{h.html(lang='en')[head, h.body[h.main[h.h1[title], body]]]}\n"
