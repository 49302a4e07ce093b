"""A game's rules, from its page in the manual, so that the board and the manual cannot differ."""

import re
from pathlib import Path
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from .actions import open_dialog
from .context import BoardContext
from .controls import button, dialog
from .draw import cached_view
from .house_rules import house_rule_list

MARKS = {"Author": "good", "Publisher": "good", "Our reading": "warm", "Our ruling": "cool"}


@cached_view
def rules_button(section: str) -> Node:
    """Opens the rules at one of their headings."""
    return button(
        "§", open_dialog(rules_page, section=section), classes="ghost small", name=f"Rules: {section}"
    )


def rules_page(board: BoardContext[Any, Any], *, section: str = "") -> Node:
    rules = rulebook(board.game.rules_page, section)
    return dialog(board.game.title, house_rule_list(board.scenario), rules, classes="wide")


@cached_view
def rulebook(page: Path, section: str) -> Node:
    """All of the page between its title and its Reference, scrolled to one heading."""
    import mistune

    rules = page.read_text("utf-8").partition("\n")[2].partition("\n## Reference")[0]
    html = str(mistune.create_markdown(plugins=["table"])(rules))
    for mark, color in MARKS.items():
        html = html.replace(f"<strong>{mark}</strong>", f'<span class="badge {color}">{mark}</span>')
    html = re.sub(r"</?a\b[^>]*>", "", html)
    html = html.replace(f"<h2>{section}<", f'<h2 data-in-view="start">{section}<')
    return h.div(".rulebook")[Markup(html)]
