"""The lobby: carry on with a session, or start a scenario."""

from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.errors import printable
from gmkit.engine.files import home
from gmkit.engine.words import normalize_key
from gmkit.session import library
from gmkit.session.writer import start
from gmkit.ui.actions import call, go_to
from gmkit.ui.controls import button
from gmkit.ui.draw import die, markup, quiet_text
from gmkit.ui.page import Navigate, Page

from .addresses import path_at, route_to
from .cards import defaults_warning, scenario_card, section, session_card
from .file_lists import SEARCH, page_of_files, readable_scenarios, search_box


class Lobby(Page):
    def view(self) -> Node:
        logs, logs_pager = page_of_files(library.logs(), 4, self.choices, "sessions")
        own, own_pager = page_of_files(library.own_scenarios(), 4, self.choices, "scenarios")
        sessions = [session_card(path, can_resume=True, key="c" if path == logs[0] else "") for path in logs]
        return [
            self.top_bar(
                markup(h.span(".brand")[die(20, 20, "gold"), "gmkit"]),
                search_box(self.choices),
                button("Prepare", go_to("prepare"), key="p", name="Prepare a scenario"),
                button("Replay", go_to("replay"), key="r", name="Replay a session"),
            ),
            h.main(".lobby")[
                defaults_warning(),
                section("Carry on", sessions, logs_pager),
                section("Your scenarios", [play_card(path) for path in own], own_pager),
                section(
                    "Ready to play", [play_card(path) for path in matching_examples(self.choices[SEARCH])]
                ),
                quiet_text("Your scenarios and sessions are kept in ", h.code[printable(str(home()))]),
            ],
        ]

    def on_start(self, address: str) -> Navigate:
        return Navigate(route_to("table", start(path_at(address)).path))


def matching_examples(search: str) -> list[Path]:
    """The bundled scenarios that match a search, game by game."""
    examples = readable_scenarios(library.bundled_scenarios())
    return [
        path
        for game in games.every()
        for path, scenario in examples.items()
        if scenario.game == game.name
        and normalize_key(search) in normalize_key(f"{path.stem} {scenario.title} {game.title}")
    ]


def play_card(path: Path) -> Node:
    return scenario_card(path, "Play", lambda address: call(Lobby.on_start, address))
