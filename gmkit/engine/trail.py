"""One path through a log's tree of moves."""

from bisect import insort
from collections import defaultdict
from collections.abc import Mapping

from .entry import Entry, PublicEntry, public_entry


class Trail:
    """The moves from the start to one of them, indexed so that no press has to search a long session."""

    def __init__(self, all_entries: Mapping[int, Entry]) -> None:
        self.all_entries = all_entries
        self.entries: list[Entry] = []
        self.public: list[Entry] = []  # those that the players know of, less any since withdrawn
        self.shortened: dict[Entry, list[str]] = defaultdict(list)  # what each correction has left of them
        self.by_move: dict[tuple[int, str], list[Entry]] = defaultdict(list)  # by scene and name of move
        self.chapter_starts: dict[int, list[Entry]] = defaultdict(list)  # by scene
        # By game, each move that took play away from one of its scenes.
        self.departures: dict[str, list[Entry]] = defaultdict(list)

    def __contains__(self, entry: Entry) -> bool:
        return entry.depth < len(self.entries) and self.entries[entry.depth] is entry

    def parent(self, entry: Entry) -> Entry | None:
        return None if entry.parent is None else self.all_entries[entry.parent]

    def move_to(self, end: Entry) -> None:
        """Go back to where the two paths part, and then on to the new end."""
        ahead = []
        shared: Entry | None = end
        while shared and shared not in self:
            ahead.append(shared)
            shared = self.parent(shared)
        while len(self.entries) > (shared.depth + 1 if shared else 0):
            entry = self.entries.pop()
            for index in self.indexes_of(entry):
                index.pop()
            withdrawn = self.withdrawn_by(entry)
            if withdrawn and entry.still_true:
                self.shortened[withdrawn].pop()
            elif withdrawn:
                insort(self.public, withdrawn, key=lambda each: each.depth)
        for entry in reversed(ahead):
            self.entries.append(entry)
            for index in self.indexes_of(entry):
                index.append(entry)
            withdrawn = self.withdrawn_by(entry)
            if withdrawn and entry.still_true:
                self.shortened[withdrawn].append(entry.still_true)
            elif withdrawn:
                self.public.remove(withdrawn)

    def as_known(self, entry: Entry) -> PublicEntry | None:
        """What the players know of a move in `public`, less any end of its sentence that is now untrue."""
        known, shorter = public_entry(entry), self.shortened.get(entry)
        return known._replace(says=shorter[-1]) if known and shorter else known

    def withdrawn_by(self, entry: Entry) -> Entry | None:
        earlier = None if entry.withdraws is None else self.all_entries.get(entry.withdraws)
        return earlier if earlier and earlier in self and is_public(earlier) else None

    def indexes_of(self, entry: Entry) -> list[list[Entry]]:
        indexes = [self.by_move[entry.scene, entry.move]]
        before = self.parent(entry)
        if starts_chapter(entry, before):
            indexes.append(self.chapter_starts[entry.scene])
        if before and before.scene != entry.scene:
            indexes.append(self.departures[before.game])
        if is_public(entry):
            indexes.append(self.public)
        return indexes


def is_public(entry: Entry) -> bool:
    return entry.public or bool(entry.public_says)


def starts_chapter(entry: Entry, before: Entry | None) -> bool:
    if not before or entry.n == entry.scene:
        return True
    return before.scene == entry.scene and before.chapter != entry.chapter
