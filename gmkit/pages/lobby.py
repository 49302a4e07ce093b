"""The lobby: carry on with a session, or start a scenario."""

from collections.abc import Sequence
from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import library, session
from gmkit.engine.files import home
from gmkit.engine.model import Scenario
from gmkit.kit.acts import act, go
from gmkit.kit.controls import button
from gmkit.kit.draw import die, drawn, markup, quiet
from gmkit.kit.page import Go, Page

from . import cards, shelf


class Lobby(Page):
    def view(self) -> Node:
        logs, more_logs = shelf.leaf(shelf.logs(), self.choices, "sessions", 4)
        own, more_own = shelf.leaf(library.own(), self.choices, "scenarios", 4)
        bundled, _ = shelf.leaf(library.bundled(), self.choices, "bundled", 100)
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
                cards.section("Ready to play", [playable(*pair) for pair in by_game(bundled)]),
                quiet("Your scenarios and sessions are kept in ", h.code[str(home())]),
            ],
        ]

    def on_start(self, address: str) -> Go:
        return Go(shelf.route("table", session.start(shelf.located(address)).path))


def by_game(paths: Sequence[Path]) -> list[tuple[Path, Scenario | str]]:
    found = [(path, shelf.scenario(path)) for path in paths]
    return sorted(found, key=lambda pair: getattr(pair[1], "game", ""))


@drawn
def playable(path: Path, found: Scenario | str) -> Node:
    name = f"Play {getattr(found, 'title', '')}"
    return cards.scenario(
        path, found, button("Play", act("start", shelf.address(path)), name=name, look="start")
    )
