"""Sessions and scenarios as cards in a list. One broken file never hides the others."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, printable
from gmkit.engine.files import home
from gmkit.engine.model import Scenario
from gmkit.engine.words import join_words, pluralize, truncate
from gmkit.scenario.includes import defaults_file
from gmkit.session import catalog, tidying
from gmkit.session.summaries import summary_of
from gmkit.ui.actions import Action, go_to
from gmkit.ui.controls import button
from gmkit.ui.draw import badge, cached_view, markup, row

from .addresses import address_of, route_to


def section(title: str, cards: list[Node], tools: Node = None) -> Node:
    if not cards:
        return None
    return h.section(data_id=title)[h.header[h.h2[title], tools], h.div(".cards")[cards]]


def card(game: str, over: Node, title: str, text: Node, *tools: Node) -> Node:
    return h.article(class_=["card", f"of-{game}"])[over, h.h3[title], h.p[text], row(tools)]


def is_log(path: Path) -> bool:
    return path.suffix.lower() == ".jsonl"


def file_name(path: Path) -> str:
    return printable(Path(catalog.sub_folder_of(path), path.name).as_posix())


def heading_of(path: Path) -> str:
    """What a file's card calls it."""
    with suppress(GmkitError):
        if is_log(path):
            return summary_of(path).heading
        if not catalog.shared_parts(path):
            return catalog.load_cached(path).title
    return file_name(path)


def date_of(entry: Entry) -> str:
    return f"{entry.at:%a} {entry.at.day} {entry.at:%b %Y}"


def conflict_note(path: Path) -> Node:
    if not tidying.is_conflicted_copy(path):
        return None
    return h.small(".conflict")[badge("Conflicted copy", "warm"), " ", printable(path.name)]


def broken_card(path: Path, error: GmkitError, *tools: Node, hint: str = "") -> Node:
    why = without_own_folder(str(error).replace(printable(str(path)), printable(path.name)))
    text = f"{truncate(why, 300)} {hint}".strip()
    return card("none", badge("Cannot be opened", "bad"), file_name(path), text, tools)


def without_own_folder(message: str) -> str:
    """A fault in another of the GM's files names it by its whole path, which would fill a card."""
    return message.replace(printable(f"{home()}{os.sep}"), "")


def defaults_warning() -> Node:
    """Goes above any list of scenarios, since broken defaults stop them from being read."""
    fault = catalog.defaults_fault()
    if not fault:
        return None
    return h.div(".clash", role="status")[
        h.p[
            "⚠ Scenarios that use your defaults cannot be opened. ", truncate(without_own_folder(fault), 300)
        ],
        button("Fix it", go_to(route_to("prepare", defaults_file())), name="Fix your defaults"),
    ]


def session_card(
    path: Path, *, can_resume: bool, key: str = "", rename: Node = None, tidy: Node = None
) -> Node:
    """`rename` and `tidy` are the lobby's buttons to name it, and to put it away or bring it back."""
    try:
        summary = summary_of(path)
    except GmkitError as error:
        return broken_card(path, error, tidy)
    title, last = summary.heading, summary.last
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
        [h.header[h.small(".game")[summary.game_title], rename], conflict_note(path)],
        title,
        [
            h.b(".party")[truncate(join_words(summary.party), 120)] if summary.party else None,
            h.span[f"{date_of(last)}, {last.at:%H:%M} · {pluralize(last.depth, 'move')}"],
            h.span[last.title != title and f"{last.title} · ", last.status_line],
            h.i[truncate(last.says, 90)],
        ],
        resume if can_resume else None,
        replay,
        tidy,
    )


def scenario_card(path: Path, verb: str, action_for: Callable[[str], Action], tidy: Node = None) -> Node:
    """Its main button says the `verb`, and has the action for the scenario's address."""
    edit = go_to(route_to("prepare", path))
    try:
        if parts := catalog.shared_parts(path):
            return shared_parts_card(path, parts, edit, tidy)
        scenario = catalog.load_cached(path)
    except GmkitError as error:
        fix = button("Fix it", edit, name=f"Fix {printable(path.name)}")
        return broken_card(path, error, fix, tidy, hint=catalog.hint_for_shared_parts(path))
    return whole_scenario_card(scenario, path, verb, action_for(address_of(path)), edit, markup(tidy))


def shared_parts_card(path: Path, parts: catalog.SharedParts, edit: Action, tidy: Node) -> Node:
    return card(
        parts.game.name,
        [h.small(".game")[f"{parts.game.title} · shared parts"], conflict_note(path)],
        file_name(path),
        f"For other scenarios to include: {parts.contents}.",
        button("Edit", edit, classes="ghost", name=f"Edit {file_name(path)}"),
        tidy,
    )


def game_and_folder(scenario: Scenario, path: Path) -> str:
    game, folder = games.find(scenario.game).title, printable(catalog.sub_folder_of(path))
    return f"{game} · {folder}" if folder else game


@cached_view
def whole_scenario_card(
    scenario: Scenario, path: Path, verb: str, action: Action, edit: Action, tidy: str
) -> Node:
    return card(
        scenario.game,
        [h.small(".game")[game_and_folder(scenario, path)], conflict_note(path)],
        scenario.title,
        truncate(scenario.about, 150),
        button(verb, action, name=f"{verb} {scenario.title}", classes="start"),
        button("Edit", edit, classes="ghost", name=f"Edit {scenario.title}"),
        tidy,
    )
