"""What the presses in Replay do."""

from bisect import bisect, bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from gmkit.engine.errors import GmkitError
from gmkit.report import recap
from gmkit.session.history import History
from gmkit.session.writer import Session
from gmkit.ui.choices import Choice
from gmkit.ui.page import Download, Navigate

from ..addresses import route_to
from ..board import BoardPage
from .timeline import Timeline

SECONDS_A_MOVE = {"Slow": 3.0, "Steady": 1.2, "Fast": 0.3}
SPEED = Choice("speed", default="Steady")
TAB = Choice("tab", default="Moves")
FOR_PLAYERS = Choice("for players", default=False)


class Playback(BoardPage):
    def __init__(self, history: History) -> None:
        super().__init__(history)
        self.timeline = Timeline(history)
        self.route = route_to("replay", history.path)
        self.title = f"Replay of {history.last.title} · gmkit"
        self.next_step_at: float | None = None  # a time, while playing

    @property
    def is_at_end(self) -> bool:
        return self.history.last is self.timeline.entries[-1]

    @contextmanager
    def at_the_end(self) -> Iterator[None]:
        cursor = self.history.last
        self.history.move_to(self.timeline.entries[-1])
        yield
        self.history.move_to(cursor)

    def poll(self) -> bool:
        if self.next_step_at is None or monotonic() < self.next_step_at:
            return False
        self.on_step(1)
        if not self.is_at_end:
            self.next_step_at = monotonic() + SECONDS_A_MOVE[self.choices[SPEED]]
        return True

    def on_seek(self, depth: int | str = 0) -> None:
        entries = self.timeline.entries
        self.history.move_to(entries[min(max(int(depth), 0), len(entries) - 1)])
        self.choices.clear(keep=(TAB, SPEED))
        self.next_step_at = None

    def on_step(self, by: int) -> None:
        self.on_seek(self.history.last.depth + by)

    def on_skip(self, by: int) -> None:
        """To the next chapter or note, or to the one before."""
        depths = [entry.depth for entry in self.timeline.stops] + [len(self.timeline.entries)]
        here = self.history.last.depth
        self.on_seek(depths[bisect(depths, here) if by > 0 else max(0, bisect_left(depths, here) - 1)])

    def on_play(self) -> None:
        if self.next_step_at is not None:
            self.next_step_at = None
            return
        if self.is_at_end:
            self.on_seek(0)
        self.next_step_at = monotonic() + SECONDS_A_MOVE[self.choices[SPEED]] / 2

    def on_enter_branch(self, first: int, tip: int) -> None:
        self.history.move_to(self.history.log.entries[tip])
        self.timeline = Timeline(self.history)
        self.on_seek(self.history.log.entries[first].depth)

    def on_resume(self) -> Navigate:
        session = Session(self.history.path)
        session.play_from(self.history.last.n)
        return Navigate(route_to("table", session.path))

    def on_export(self, form: str) -> Download:
        players = self.choices[FOR_PLAYERS]
        with self.at_the_end():
            content = recap.export(self.history, form, players=players).encode()
        stem = f"{self.history.path.stem}-players" if players else self.history.path.stem
        return Download(f"{stem}.{'txt' if form == 'text' else form}", content)

    def on_do(self, *_: object, **__: object) -> None:
        raise GmkitError("This is a replay. Press “Play on from here” to make a move.")
