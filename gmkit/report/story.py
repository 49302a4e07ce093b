"""An evening told as a story: its turning points and notes, as the GM has starred, dropped and reworded them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from gmkit.engine.entry import Entry, PublicEntry, public_entry
from gmkit.engine.words import as_sentence
from gmkit.session.history import History

BREAK = timedelta(hours=5)  # with no move for this long, the next one begins another evening
MAX_LINES = 40  # of gmkit's own choosing. What the GM has starred is always told.


class Evening(NamedTuple):
    number: int
    entries: Sequence[Entry]

    def __str__(self) -> str:
        at = self.entries[0].at
        return f"Evening {self.number}, {at.day} {at:%B %Y}"


class StoryLine(NamedTuple):
    n: int
    text: str
    is_public: bool
    is_dropped: bool


def evenings(entries: Sequence[Entry]) -> list[Evening]:
    starts = [0, *(after.depth for before, after in pairwise(entries) if after.at - before.at >= BREAK)]
    spans = pairwise([*starts, len(entries)])
    return [Evening(number, entries[start:end]) for number, (start, end) in enumerate(spans, 1)]


def is_another_evening(history: History) -> bool:
    """Whether a move played now would begin one."""
    return history.last.depth > 0 and datetime.now().astimezone() - history.last.at >= BREAK


def star_mark(n: int) -> str:
    """The log's mark that is true for a move that the GM has starred, and false for one that they have dropped."""
    return f"star {n}"


def words_mark(n: int) -> str:
    return f"words {n}"


def story(history: History, evening: Evening | None = None, *, players: bool) -> list[StoryLine]:
    """By default, of the last evening up to the cursor. The GM's has their private notes and stars too."""
    with history.lock:
        cursor, trail, marks = history.last, list(history.trail.entries), history.log.marks
        entries = (evening or evenings(trail)[-1]).entries
        still_public = {entry: history.trail.as_known(entry) for entry in history.trail.public}
        # The scene may have begun on an earlier evening.
        opening = history.log.entries.get(entries[0].scene, entries[0])
        lines = []
        try:
            for entry in dict.fromkeys([opening, *entries]):
                is_public, star = entry in still_public, marks.get(star_mark(entry.n))
                if not is_public and (players or public_entry(entry)):  # a secret, or withdrawn
                    continue
                if not (entry.star or star):
                    continue
                text = marks.get(words_mark(entry.n)) or retell(
                    history, entry, still_public.get(entry), trail, is_starred=bool(star)
                )
                if text:
                    lines.append(StoryLine(entry.n, text, is_public, is_dropped=star is False))
        finally:
            history.move_to(cursor)
    recent = {line.n for line in [*lines[:1], *lines[-MAX_LINES:]]}
    return [line for line in lines if line.n in recent or marks.get(star_mark(line.n))]


def told(history: History, *, players: bool) -> list[str]:
    return [line.text for line in story(history, players=players) if not line.is_dropped]


def retell(
    history: History, entry: Entry, known: PublicEntry | None, trail: list[Entry], *, is_starred: bool
) -> str:
    """A game retells a move from its public views alone, so a story can hold no secret."""
    if not known:
        return entry.says
    game = history.scene_after(entry).game
    teller, before = game.storyteller, history.log.parent(entry)

    def public_after(move: Entry) -> Any:
        history.move_to(move)
        return game.public(history.scene_log())

    if teller and entry.n == entry.scene:
        # The job may be changed, and people may come into sight, just after a scene begins.
        _, first_chapter = next(groupby(trail[entry.depth :], lambda move: (move.scene, move.chapter)))
        *_, settled = first_chapter
        premise = teller.premise(public_after(settled))
        return f"{known.says} {as_sentence(premise)}" if premise else known.says
    is_of_the_game = any(entry.move == move.__name__ for move in game.moves)
    if not (teller and before and is_of_the_game):
        return known.says
    retold = teller.event(public_after(before), public_after(entry), known.says)
    return known.says if is_starred and not retold else retold
