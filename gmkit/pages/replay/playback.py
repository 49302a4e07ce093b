"""What the presses in Replay do."""

from bisect import bisect, bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from urllib.parse import parse_qsl, urlencode

from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, LogError, StaleError, printable, require
from gmkit.engine.files import EXAMPLES
from gmkit.report import recap
from gmkit.report.story import star_mark, words_mark
from gmkit.session.history import History
from gmkit.session.writer import Session
from gmkit.ui.choices import Choice
from gmkit.ui.page import OPEN_DIALOG, Download, Navigate

from ..addresses import route_to
from ..board import BoardPage
from .timeline import Timeline

SECONDS_A_MOVE = {"Slow": 3.0, "Steady": 1.2, "Fast": 0.3}
SPEED = Choice("speed", default="Steady")
TAB = Choice("tab", default="Moves")
FOR_PLAYERS = Choice("for players", default=False)
EVENING = Choice[int | None]("evening", default=None)  # whose story the recap shows, if not the last
MAX_WORDS = 2000  # characters


class Playback(BoardPage):
    """`played` is the game as it stands at the table. `timeline` is the line on show: that one, or a branch."""

    def __init__(self, history: History, query: str = "") -> None:
        super().__init__(history)
        self.played = self.timeline = Timeline(history)
        self.title = f"Replay of {history.last.title} · gmkit"
        self.next_step_at: float | None = None  # a time, while playing
        self.log_is_lost = False

        numbers = {name: int(n) for name, n in parse_qsl(query) if n.isdecimal()}
        move = history.log.entries.get(numbers.get("move", -1), history.last)
        self.show_line(history.log.entries.get(numbers.get("branch", -1), move), move)

    @property
    def is_branch(self) -> bool:
        return self.timeline is not self.played

    @property
    def is_at_end(self) -> bool:
        return self.history.last is self.timeline.end

    @contextmanager
    def at_the_end(self) -> Iterator[None]:
        cursor = self.history.last
        self.history.move_to(self.timeline.end)
        try:
            yield
        finally:
            self.history.move_to(cursor)

    def show_line(self, tip: Entry, move: Entry) -> None:
        """The line of play that has `tip` on it, at `move`."""
        self.history.move_to(tip)
        self.timeline = self.played if tip in self.played else Timeline(self.history)
        self.show(move if move in self.timeline else tip)

    def show(self, move: Entry) -> None:
        # The board's own choices and dialogs are about the move that is being left.
        opened = self.choices[OPEN_DIALOG]
        if opened and opened[0] in (dialog.__name__ for dialog in super().dialogs()):
            self.choices[OPEN_DIALOG] = None
        self.choices.clear(keep=(TAB, SPEED, EVENING, FOR_PLAYERS, OPEN_DIALOG))
        self.history.move_to(move)

        self.route = route_to("replay", self.history.path)
        if self.is_branch:
            self.route += "?" + urlencode({"move": move.n, "branch": self.timeline.end.n})
        elif not self.is_at_end:
            self.route += "?" + urlencode({"move": move.n})

    def catch_up(self) -> bool:
        """Take in what other windows have played, and say whether they have. The latest move stays the latest."""
        move, before = self.history.last, self.timeline
        was_branch, was_latest = self.is_branch, move is self.played.end
        if not self.history.refresh():
            return False
        self.played = Timeline(self.history)
        if was_latest and not was_branch:
            move = self.played.end
            self.stamp += 1
        self.show_line(move if move in self.played and not was_branch else before.end, move)
        return True

    def poll(self) -> bool:
        try:
            has_news = self.catch_up()
        except LogError as error:  # what has been read can still be replayed
            has_news = not self.log_is_lost
            if has_news:
                self.notice = str(error)
            self.log_is_lost = True
        else:
            self.log_is_lost = False
        return self.play_next() or has_news

    def play_next(self) -> bool:
        """While playing, step on when it is time. Play waits for an open dialog."""
        if self.next_step_at is None or monotonic() < self.next_step_at or self.choices[OPEN_DIALOG]:
            return False
        self.on_step(1)
        if not self.is_at_end:
            self.next_step_at = monotonic() + SECONDS_A_MOVE[self.choices[SPEED]]
        return True

    def on_seek(self, depth: int | str = 0) -> None:
        entries = self.timeline.entries
        self.show(entries[min(max(int(depth), 0), len(entries) - 1)])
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
        self.show_line(self.history.log.entries[tip], self.history.log.entries[first])
        self.next_step_at = None

    def on_leave_branch(self) -> None:
        """To the last move that was not undone, of those that led here."""
        fork = next((e for e in reversed(self.history.trail.entries) if e in self.played), self.played.end)
        self.show_line(fork, fork)
        self.next_step_at = None

    def on_resume(self) -> Navigate:
        session = Session(self.history.path)
        if self.catch_up():
            raise StaleError
        session.play_from(self.history.last.n)
        return Navigate(route_to("table", session.path))

    def on_export(self, form: str) -> Download:
        self.catch_up()
        players = self.choices[FOR_PLAYERS]
        with self.at_the_end():
            content = recap.export(self.history, form, players=players).encode()
        branch = "-undone-branch" if self.is_branch else ""
        name = f"{printable(self.history.path.stem)}{branch}-{'players' if players else 'gm'}"
        return Download(f"{name}.{'txt' if form == 'text' else form}", content)

    def mark(self, key: str, value: object) -> None:
        require(
            not self.history.path.is_relative_to(EXAMPLES),
            "An example stays as it is. Play on from it to get a copy.",
        )
        Session(self.history.path).mark(key, value)
        self.catch_up()

    def on_star(self, n: int, *, star: bool) -> None:
        self.mark(star_mark(n), star)

    def on_reword(self, n: int, text: str = "") -> None:
        require(len(text) <= MAX_WORDS, f"A line can be up to {MAX_WORDS:,} characters long.")
        self.mark(words_mark(n), " ".join(text.split()))

    def on_do(self, *_: object, **__: object) -> None:
        raise GmkitError("This is a replay. Press “Play on from here” to make a move.")
