"""Sessions and scenarios as cards in a list. One broken file never hides the others."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, printable
from gmkit.engine.files import home, read_cached
from gmkit.engine.model import Scenario
from gmkit.engine.words import pluralize, truncate
from gmkit.scenario.includes import defaults_file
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
    why = without_own_folder(str(error).replace(printable(str(path)), printable(path.name)))
    name = printable(Path(library.sub_folder_of(path), path.name).as_posix())
    return card("none", tag("Cannot be opened", "bad"), name, truncate(why, 300), tools)


def without_own_folder(message: str) -> str:
    """A fault in another of the GM's files names it by its whole path, which would fill a card."""
    return message.replace(printable(f"{home()}{os.sep}"), "")


def defaults_warning() -> Node:
    """Goes above any list of scenarios, since broken defaults stop them from being read."""
    fault = library.defaults_fault()
    if not fault:
        return None
    return h.div(".clash", role="status")[
        h.p[
            "⚠ Scenarios that use your defaults cannot be opened. ", truncate(without_own_folder(fault), 300)
        ],
        button("Mend it", go_to(route_to("prepare", defaults_file())), name="Mend your defaults"),
    ]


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
        if parts := library.shared_parts(path):
            return shared_parts_card(path, parts, edit)
        scenario = library.load_cached(path)
    except GmkitError as error:
        return broken_card(path, error, button("Mend it", edit, name=f"Mend {printable(path.name)}"))
    folder = printable(library.sub_folder_of(path))
    return whole_scenario_card(scenario, folder, verb, action_for(address_of(path)), edit)


def shared_parts_card(path: Path, parts: library.SharedParts, edit: Action) -> Node:
    name = printable(Path(library.sub_folder_of(path), path.name).as_posix())
    return card(
        parts.game.name,
        h.small(".game")[f"{parts.game.title} · shared parts"],
        name,
        f"For other scenarios to include: {parts.contents}.",
        button("Edit", edit, classes="ghost", name=f"Edit {name}"),
    )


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
