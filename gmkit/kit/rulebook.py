"""A game's rules, from its page in the manual, so that the board and the manual cannot differ."""

import re

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.engine.files import BUNDLED

from .draw import drawn

MARKS = {"Author": "good", "Publisher": "good", "Our reading": "warm", "Our ruling": "cool"}


@drawn
def rulebook(game: str, section: str | None) -> Node:
    """All of docs/games/<game>.md between its title and its Reference, scrolled to one heading."""
    import mistune

    page = (BUNDLED / "docs" / "games" / f"{game}.md").read_text("utf-8")
    rules = page.partition("\n")[2].partition("\n## Reference")[0]
    html = str(mistune.create_markdown(plugins=["table"])(rules))
    for mark, look in MARKS.items():
        html = html.replace(f"<strong>{mark}</strong>", f'<span class="tag {look}">{mark}</span>')
    html = re.sub(r"</?a\b[^>]*>", "", html).replace(
        f"<h2>{section}<", f'<h2 data-in-view="start">{section}<'
    )
    return h.div(".rulebook")[Markup(html)]
