"""A session's log: the tree of moves in a file, and the one that play stands at."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic_core import from_json

from gmkit.engine.entry import Entry
from gmkit.engine.errors import LogError
from gmkit.engine.words import join_words, pluralize

from . import format_1, records
from .log_file import LogFile
from .patches import apply_patch
from .records import Base, Blob, Jump, Mark, NewerFormatError, Record

# What data of the wrong shape raises when it is used.
BAD_DATA = (ValueError, LookupError, TypeError, AttributeError)


class Change(NamedTuple):
    """A move, an undo or a redo, and the move that play stood at after it."""

    kind: Literal["move", "undo", "redo"]
    head: Entry


class Log:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.file = LogFile(path)
        self.entries: dict[int, Entry] = {}
        self.bases: dict[str, dict[str, Any]] = {}  # each has `scenarios`, `scenes` and `meters`
        self.blobs: dict[str, Any] = {}
        self.marks: dict[str, Any] = {}  # the latest value of each
        self.forward: dict[int | None, Entry] = {}  # where Redo leads from each move
        self.undone: list[Entry] = []  # the moves that Undo has just gone back over, the latest move first
        self.head: Entry | None = None
        self.seed: str | None = None
        self.next_n = 0
        self.changes: list[Change] = []
        self.damaged: set[int] = set()  # by line number
        self.unreadable: set[int] = set()  # lines that are whole, but whose positions could not be read
        self._stand_ins: dict[int, Entry | None] = {}  # for damaged moves, the move before
        self._lines_taken = 0
        self._latest_base: bytes | None = None  # its line is written twice, and need be read only once

    @property
    def revision(self) -> int:
        """Goes up with each move, undo and redo."""
        return len(self.changes)

    @property
    def lines(self) -> list[bytes]:
        return self.file.lines

    def catch_up(self) -> None:
        """Read what is new."""
        self.file.read_on()
        for line in self.lines[self._lines_taken :]:
            try:
                self._take_line(line, self._lines_taken + 1)
            except NewerFormatError:
                raise self.newer_gmkit_error() from None
            self._lines_taken += 1

    def newer_gmkit_error(self) -> LogError:
        return LogError(f"{self.path.name} was written by a newer gmkit. Upgrade gmkit to open it.")

    def _take_line(self, line: bytes, number: int) -> None:
        if line == self._latest_base:
            return
        decode = records.decode if records.checksum_holds(line) else format_1.decode
        try:
            record = decode(line)
            self._take(record, number)
            if isinstance(record, Base):
                self._latest_base = line
        except BAD_DATA:
            if not line.strip():
                return
            self.damaged.add(number)
            self._stand_ins[self.next_n] = self.head
            rest = records.last_record_in(line)
            if rest != line and records.checksum_holds(rest):
                self._take_line(rest, number)

    def _take(self, record: Record, number: int) -> None:
        if isinstance(record, Entry):
            self._take_move(record, number)
        elif isinstance(record, Jump):
            self._take_jump(record)
        elif isinstance(record, Mark):
            self.marks = self.marks | {record.mark: record.value}  # a new map, so that a change can be seen
        elif isinstance(record, Base):
            self._take_base(record)
        else:
            self._take_blob(record, number)

    def _take_move(self, entry: Entry, number: int) -> None:
        if entry.n in self.entries:
            raise ValueError("a second move with one number")
        if base := self.bases.get(entry.base):
            entry.meters = base["meters"] | entry.meters
        parent = None if entry.parent is None else self._find(entry.parent)
        entry.parent, entry.depth = (parent.n, parent.depth + 1) if parent else (None, 0)
        entry.line = number
        self.undone.clear()
        self.head = self.entries[entry.n] = self.forward[entry.parent] = entry
        if entry.n >= self.next_n:
            self.next_n = entry.n + 1
        self.changes.append(Change("move", entry))

    def _take_jump(self, jump: Jump) -> None:
        before, self.head = self.head, self._find(jump.to) or self.head
        if not before or not self.head:
            return
        self.forward[before.parent] = before
        last_undone = self.with_its_cause(before)
        if self.parent(last_undone[-1]) is self.head:
            self.undone += last_undone
        elif self.head in self.undone:
            del self.undone[self.undone.index(self.head) :]
        else:
            self.undone.clear()
        self.changes.append(Change("undo" if self.head.depth < before.depth else "redo", self.head))

    def with_its_cause(self, entry: Entry) -> list[Entry]:
        """What one Undo takes back, the latest first: a move, and any that callbacks played in answer to it."""
        entries = [entry]
        while entries[-1].reply_to is not None and (parent := self.parent(entries[-1])):
            entries.append(parent)
        return entries

    def next_redo(self, entry: Entry) -> Entry | None:
        ahead = self.forward.get(entry.n)
        while ahead and (reply := self.forward.get(ahead.n)) and reply.reply_to is not None:
            ahead = reply
        return ahead

    def _take_base(self, base: Base) -> None:
        self.seed = base.seed
        if base.base not in self.bases and (not base.on or base.on in self.bases):
            self.bases[base.base] = apply_patch(self.bases.get(base.on), base.patch)

    def _take_blob(self, blob: Blob, number: int) -> None:
        if blob.is_altered:
            self.damaged.add(number)
            self.blobs.setdefault(blob.blob, blob.data)  # better than nothing, if both copies are altered
        else:
            self.blobs[blob.blob] = blob.data
            self.seed = self.seed or blob.seed

    def _find(self, n: int) -> Entry | None:
        return self.entries.get(n) or self._stand_ins.setdefault(n, self.head)

    def parent(self, entry: Entry) -> Entry | None:
        return None if entry.parent is None else self.entries[entry.parent]

    def line_of(self, entry: Entry) -> bytes:
        line = self.lines[entry.line - 1]
        return records.last_record_in(line) if entry.line in self.damaged else line

    def stored_position(self, entry: Entry) -> tuple[list[Any], list[Any]]:
        """The scenarios and the scenes after a move, as plain data from the bottom scene up."""
        if not entry.base:
            return format_1.read_position(self.line_of(entry), self.blobs)
        base = self.bases[entry.base]
        return base["scenarios"], apply_patch(base["scenes"], from_json(self.line_of(entry))["scenes"])

    @property
    def skipped(self) -> str:
        """What could not be read, in words, or nothing."""
        damaged = set(self.damaged)
        if self.file.torn.strip():
            damaged.add(len(self.lines) + 1)
        sentences = []
        if damaged:
            count = pluralize(len(damaged), "damaged line")
            sentences.append(f"Skipped {count} of the log ({list_numbers(damaged)}).")
        if self.unreadable:
            count = pluralize(len(self.unreadable), "line")
            sentences.append(
                f"Could not read the position on {count} of the log ({list_numbers(self.unreadable)}), "
                "so the one before is shown."
            )
        return " ".join(sentences)


def list_numbers(numbers: set[int], most: int = 8) -> str:
    first = sorted(numbers)[:most]
    return join_words([*first, "others"] if len(numbers) > most else first)
