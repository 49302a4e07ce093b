"""The Replay page: the real board at any move, and the list of sessions to pick from."""

from bisect import bisect, bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import htpy as h
from htpy import Node

from gmkit import library
from gmkit.engine.errors import GmkitError, explained
from gmkit.engine.files import EXAMPLES, slug
from gmkit.history import History
from gmkit.kit import journal
from gmkit.kit.acts import act, choose, go, sheet
from gmkit.kit.controls import button, either, upload
from gmkit.kit.draw import drawn
from gmkit.kit.page import SLICE, Download, Go, Page
from gmkit.report import recap
from gmkit.session import Session, new_log

from .. import cards, shelf
from ..table import board, board_sheet
from . import views
from .timeline import Timeline

TABS = ("Moves", "Jump", "Luck", "Branches")


class Sessions(Page):
    route, title = "replay", "Replay · gmkit"

    def view(self) -> Node:
        own, more = shelf.leaf(library.logs(), self.choices, "sessions", 8)
        return [
            self.bar(
                "Replay a session",
                shelf.finder(self.choices),
                upload("Upload a log", act("upload"), ".jsonl", 50),
            ),
            h.main(".lobby")[
                cards.section("Your sessions", [cards.session(path, resume=False) for path in own], more),
                cards.section(
                    "Examples",
                    [cards.session(path, resume=False) for path in sorted(library.files(EXAMPLES, ".jsonl"))],
                ),
            ],
        ]

    def on_upload(self, name: str, content: bytes = b"") -> Go:
        with explained("Could not keep the upload"), TemporaryDirectory() as folder:
            trial = Path(folder, f"{slug(Path(name).stem)}.jsonl")
            trial.write_bytes(content)
            title = History(trial).trail.entries[0].title
        return Go(shelf.route("replay", new_log(title, content)))


class Replay(Page):
    def __init__(self, history: History) -> None:
        super().__init__()
        self.history, self.line = history, Timeline(history)
        self.route, self.title = (
            shelf.route("replay", history.path),
            f"Replay of {history.last.title} · gmkit",
        )
        self.notice = history.log.skipped
        self.due: float | None = None  # when the next move is to be shown, while playing

    def view(self) -> Node:
        table, tab = (
            self.history.table(self.choices, SLICE / 2, self.pending),
            self.choices.get("tab", TABS[0]),
        )
        match tab:
            case "Jump":
                side = views.stops(self.line, table.last)
            case "Luck":
                side = views.luck(self.line, table)
            case "Branches":
                side = views.branches(self.line, table.last)
            case _:
                side = journal.journal(table.trail.entries, 12)
        return [
            self.bar(table.scenario.title, tools(), under=f"Replay · {table.last.chapter}"),
            h.div(".table.replay")[
                board(table, still=True),
                h.aside(".side", aria_label="About this session")[
                    h.div(".panel")[tabs(tab), h.div(".body", tabindex=0)[side]]
                ],
            ],
            h.footer(".time")[
                views.transport(self.due is not None, self.speed), views.track(self.line, table.last)
            ],
        ]

    def sheet(self, name: str) -> Node:
        if name == "recap":
            with self.at_the_end():
                return views.recap_sheet(self.history, self.choices.get("players", False))
        return board_sheet(self.history.table(self.choices), name)

    @property
    def speed(self) -> str:
        return str(self.choices.get("speed", "Steady"))

    @contextmanager
    def at_the_end(self) -> Iterator[None]:
        cursor = self.history.last
        self.history.go(self.line.entries[-1])
        yield
        self.history.go(cursor)

    def changed(self) -> bool:
        if self.due is None or monotonic() < self.due:
            return False
        self.on_step(1)
        self.due = (
            None if self.history.last is self.line.entries[-1] else monotonic() + views.SPEEDS[self.speed]
        )
        return True

    def on_seek(self, depth: int | str) -> None:
        self.history.go(self.line.entries[min(max(int(depth), 0), len(self.line.entries) - 1)])
        self.choices = {name: self.choices[name] for name in ("tab", "speed") if name in self.choices}
        self.due = None

    def on_step(self, by: int) -> None:
        self.on_seek(self.history.last.depth + by)

    def on_skip(self, by: int) -> None:
        depths, at = (
            [entry.depth for entry in self.line.stops] + [len(self.line.entries)],
            self.history.last.depth,
        )
        self.on_seek(depths[bisect(depths, at) if by > 0 else max(0, bisect_left(depths, at) - 1)])

    def on_play(self) -> None:
        playing = self.due is not None
        if not playing and self.history.last is self.line.entries[-1]:
            self.on_seek(0)
        self.due = None if playing else monotonic() + views.SPEEDS[self.speed] / 2

    def on_enter(self, first: int, tip: int) -> None:
        self.history.go(self.history.log.entries[tip])
        self.line = Timeline(self.history)
        self.on_seek(self.history.log.entries[first].depth)

    def on_resume(self) -> Go:
        session = Session(self.history.path)
        session.play_from(self.history.last.n)
        return Go(shelf.route("table", session.path))

    def on_export(self, form: str) -> Download:
        players = self.choices.get("players", False)
        with self.at_the_end():
            content = recap.export(self.history, form, players).encode()
        return Download(
            f"{self.history.path.stem}{'-players' * players}.{'txt' if form == 'text' else form}", content
        )

    def on_do(self, *_: object, **__: object) -> None:
        raise GmkitError("This is a replay. Press “Play on from here” to make a move.")


@drawn
def tools() -> Node:
    return [
        button("Play on from here", act("resume"), key="p"),
        button("Recap", sheet("recap"), key="r", look="ghost"),
        button("Other sessions", go("replay"), look="ghost"),
    ]


@drawn
def tabs(chosen: str) -> Node:
    return h.header[either("Show", {tab: choose(tab=tab) for tab in TABS}, chosen)]
