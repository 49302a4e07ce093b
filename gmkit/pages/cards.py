"""Sessions and scenarios as cards in a list."""

from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.model import Scenario
from gmkit.engine.words import clipped, counted
from gmkit.kit.acts import go
from gmkit.kit.controls import button
from gmkit.kit.draw import row, tag

from . import shelf


def section(title: str, cards: list[Node], turner: Node = None) -> Node:
    return h.section[h.header[h.h2[title], turner], h.div(".cards")[cards]] if cards else None


def card(game: str, over: Node, title: str, text: Node, *tools: Node) -> Node:
    return h.article(class_=["card", f"of-{game}"])[over, h.h3[title], h.p[text], row(tools)]


def broken(path: Path, why: str, *tools: Node) -> Node:
    return card("none", tag("Cannot be opened", "bad"), path.name, clipped(why, 300), tools)


def session(path: Path, resume: bool, key: str = "") -> Node:
    found = shelf.peek(shelf.summary, path)
    if isinstance(found, str):
        return broken(path, found)
    last, title = found.latest[-1], found.title
    return card(
        last.game,
        h.small[f"{last.at.day} {last.at:%b %Y, %H:%M} · {counted(last.depth, 'move')}"],
        title,
        [h.b[last.standing], [h.span[clipped(entry.says, 90)] for entry in found.latest]],
        resume
        and button("Resume", go(shelf.route("table", path)), look="primary", name=f"Resume {title}", key=key),
        button(
            "Replay",
            go(shelf.route("replay", path)),
            look="ghost" if resume else "start",
            name=f"Replay {title}",
        ),
    )


def scenario(path: Path, found: Scenario | str, *tools: Node) -> Node:
    edit = go(shelf.route("prepare", path))
    if isinstance(found, str):
        return broken(path, found, button("Mend it", edit, name=f"Mend {path.name}"))
    game = h.small(".game")[games.find(found.game).title]
    return card(
        found.game,
        game,
        found.title,
        clipped(found.about, 150),
        tools,
        button("Edit", edit, look="ghost", name=f"Edit {found.title}"),
    )
