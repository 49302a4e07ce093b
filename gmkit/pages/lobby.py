"""The lobby: carry on with a session, or start a scenario."""

from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games, library, session
from gmkit.engine.files import home
from gmkit.engine.model import Scenario
from gmkit.engine.words import clipped, counted
from gmkit.kit.acts import act, go
from gmkit.kit.controls import button
from gmkit.kit.draw import die, drawn, quiet, row, tag
from gmkit.kit.page import Go, Page

from . import shelf


class Lobby(Page):
    def view(self) -> Node:
        logs, more_logs = shelf.leaf(shelf.logs(), self.choices, "sessions", 4)
        own, more_own = shelf.leaf(library.own(), self.choices, "scenarios", 4)
        bundled, _ = shelf.leaf(library.bundled(), self.choices, "bundled", 100)
        return [
            self.bar(
                h.span(".brand")[die(20, 20, "gold"), "gmkit"],
                shelf.finder(self.choices),
                button("Prepare", go("prepare"), key="p", name="Prepare a scenario"),
                button("Replay", go("replay"), key="r", name="Replay a session"),
            ),
            h.main(".lobby")[
                section(
                    "Carry on", [session_card(path, "c" * (n == 0)) for n, path in enumerate(logs)], more_logs
                ),
                section(
                    "Your scenarios", [scenario_card(path, shelf.scenario(path)) for path in own], more_own
                ),
                section("Ready to play", [scenario_card(*pair) for pair in by_game(list(bundled))]),
                quiet("Your scenarios and sessions are kept in ", h.code[str(home())]),
            ],
        ]

    def on_start(self, address: str) -> Go:
        return Go(shelf.route("table", session.start(shelf.located(address)).path))


def by_game(paths: list[Path]) -> list[tuple[Path, Scenario | str]]:
    """Games with the most to offer come first."""
    found = [(path, shelf.scenario(path)) for path in paths]
    names = [getattr(scenario, "game", "") for _, scenario in found]
    return sorted(found, key=lambda pair: (-names.count(game := getattr(pair[1], "game", "")), game))


def section(title: str, cards: list[Node], turner: Node = None) -> Node:
    return h.section[h.header[h.h2[title], turner], h.div(".cards")[cards]] if cards else None


def broken(path: Path, why: str, *tools: Node) -> Node:
    return h.article(".card")[
        tag("Cannot be opened", "bad"), h.h3[path.name], h.p[clipped(why, 300)], row(tools)
    ]


def session_card(path: Path, key: str) -> Node:
    found = shelf.peek(shelf.summary, path)
    if isinstance(found, str):
        return broken(path, found)
    last = found.latest[-1]
    return h.article(class_=["card", f"of-{last.game}"])[
        h.small[f"{last.at.day} {last.at:%b %Y, %H:%M} · {counted(last.depth, 'move')}"],
        h.h3[found.title],
        h.p[h.b[last.standing], [h.span[clipped(entry.says, 90)] for entry in found.latest]],
        row(
            button(
                "Resume",
                go(shelf.route("table", path)),
                look="primary",
                name=f"Resume {found.title}",
                key=key,
            ),
            button("Replay", go(shelf.route("replay", path)), look="ghost", name=f"Replay {found.title}"),
        ),
    ]


@drawn
def scenario_card(path: Path, found: Scenario | str) -> Node:
    edit = go(shelf.route("prepare", path))
    if isinstance(found, str):
        return broken(path, found, button("Mend it", edit, name=f"Mend {path.name}"))
    return h.article(class_=["card", f"of-{found.game}"])[
        h.small(".game")[games.find(found.game).title],
        h.h3[found.title],
        h.p[clipped(found.about, 150)],
        row(
            button("Play", act("start", shelf.route("", path)[1:]), name=f"Play {found.title}", look="start"),
            button("Edit", edit, look="ghost", name=f"Edit {found.title}"),
        ),
    ]
