"""Sessions and scenarios as cards in a list. One broken file never hides the others."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, printable
from gmkit.engine.files import read_cached
from gmkit.engine.model import Scenario
from gmkit.engine.words import pluralize, truncate
from gmkit.session import library
from gmkit.session.history import History
from gmkit.ui.actions import Action, go_to
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view, row, tag

from .addresses import address_of, route_to


class Summary(NamedTuple):
    title: str
    latest: Sequence[Entry]  # the last few moves, oldest first


def section(title: str, cards: list[Node], pager: Node = None) -> Node:
    return h.section[h.header[h.h2[title], pager], h.div(".cards")[cards]] if cards else None


def card(game: str, over: Node, title: str, text: Node, *tools: Node) -> Node:
    return h.article(class_=["card", f"of-{game}"])[over, h.h3[title], h.p[text], row(tools)]


def broken_card(path: Path, error: GmkitError, *tools: Node) -> Node:
    why = str(error).replace(printable(str(path)), printable(path.name))
    name = printable(Path(library.sub_folder_of(path), path.name).as_posix())
    return card("none", tag("Cannot be opened", "bad"), name, truncate(why, 300), tools)


def read_summary(path: Path) -> Summary:
    entries = History(path).trail.entries
    return Summary(entries[0].title, entries[-2:])


def session_card(path: Path, *, can_resume: bool, key: str = "") -> Node:
    try:
        title, latest = read_cached(read_summary, path)
    except GmkitError as error:
        return broken_card(path, error)
    last = latest[-1]
    resume = button(
        "Resume", go_to(route_to("table", path)), classes="primary", name=f"Resume {title}", key=key
    )
    replay = button(
        "Replay",
        go_to(route_to("replay", path)),
        classes="ghost" if can_resume else "start",
        name=f"Replay {title}",
    )
    return card(
        last.game,
        h.small[f"{last.at.day} {last.at:%b %Y, %H:%M} · {pluralize(last.depth, 'move')}"],
        title,
        [h.b[last.status_line], [h.span[truncate(entry.says, 90)] for entry in latest]],
        resume if can_resume else None,
        replay,
    )


def scenario_card(path: Path, verb: str, action_for: Callable[[str], Action]) -> Node:
    """Its main button says the `verb`, and has the action for the scenario's address."""
    edit = go_to(route_to("prepare", path))
    try:
        scenario = library.load_cached(path)
    except GmkitError as error:
        return broken_card(path, error, button("Mend it", edit, name=f"Mend {printable(path.name)}"))
    folder = printable(library.sub_folder_of(path))
    return whole_scenario_card(scenario, folder, verb, action_for(address_of(path)), edit)


@cached_view
def whole_scenario_card(scenario: Scenario, folder: str, verb: str, action: Action, edit: Action) -> Node:
    return card(
        scenario.game,
        h.small(".game")[games.find(scenario.game).title, folder and f" · {folder}"],
        scenario.title,
        truncate(scenario.about, 150),
        button(verb, action, name=f"{verb} {scenario.title}", classes="start"),
        button("Edit", edit, classes="ghost", name=f"Edit {scenario.title}"),
    )
