"""The lobby: carry on with a session, or start a scenario."""

from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games, library, session
from gmkit.engine.files import home
from gmkit.engine.model import Scenario
from gmkit.engine.words import fold
from gmkit.kit.acts import act, go
from gmkit.kit.controls import button
from gmkit.kit.draw import die, drawn, markup, quiet
from gmkit.kit.page import Go, Page

from . import cards, shelf


class Lobby(Page):
    def view(self) -> Node:
        logs, more_logs = shelf.leaf(library.logs(), self.choices, "sessions", 4)
        own, more_own = shelf.leaf(library.own(), self.choices, "scenarios", 4)
        bundled = ready(fold(self.choices.get("find", "")))
        return [
            self.bar(
                markup(h.span(".brand")[die(20, 20, "gold"), "gmkit"]),
                shelf.finder(self.choices),
                button("Prepare", go("prepare"), key="p", name="Prepare a scenario"),
                button("Replay", go("replay"), key="r", name="Replay a session"),
            ),
            h.main(".lobby")[
                cards.section(
                    "Carry on",
                    [cards.session(path, True, "c" * (n == 0)) for n, path in enumerate(logs)],
                    more_logs,
                ),
                cards.section(
                    "Your scenarios", [playable(path, shelf.scenario(path)) for path in own], more_own
                ),
                cards.section("Ready to play", [playable(*pair) for pair in bundled]),
                quiet("Your scenarios and sessions are kept in ", h.code[str(home())]),
            ],
        ]

    def on_start(self, address: str) -> Go:
        return Go(shelf.route("table", session.start(shelf.located(address)).path))


def ready(wanted: str) -> list[tuple[Path, Scenario]]:
    """The bundled scenarios that match a search, game by game."""
    found = [(path, each) for path in library.bundled() if isinstance(each := shelf.scenario(path), Scenario)]
    return [
        (path, each)
        for game in games.every()
        for path, each in found
        if each.game == game.name and wanted in fold(f"{path.stem} {each.title} {game.title}")
    ]


@drawn
def playable(path: Path, found: Scenario | str) -> Node:
    name = f"Play {getattr(found, 'title', '')}"
    return cards.scenario(
        path, found, button("Play", act("start", shelf.address(path)), name=name, look="start")
    )
