"""A session's log: JSON Lines, appended to and never rewritten. docs/logs.md gives the format."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from filelock import BaseFileLock, FileLock, Timeout
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from gmkit.engine.entry import Entry
from gmkit.engine.errors import LogError, explain_os_errors
from gmkit.engine.stored import blob_key
from gmkit.engine.words import join_words, pluralize

FORMAT = 1
MAX_BYTES = 500_000_000


@dataclass(slots=True)
class Jump:
    """An undo, a redo, or playing on from an earlier move."""

    jump: int


@dataclass(slots=True)
class Blob:
    """A scenario or a doodle. These lines also carry the format, and each is written twice."""

    gmkit: int
    keep: str = ""
    data: Any = None
    seed: str | None = None


RECORD: TypeAdapter[Entry | Jump | Blob] = TypeAdapter(
    Annotated[Entry | Jump | Blob, Field(union_mode="left_to_right")]
)


@cache
def lock_of(folder: Path) -> BaseFileLock:
    return FileLock(folder / ".lock", timeout=5)


class Log:
    """The tree of moves in a file, and the one that play stands at."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: list[bytes] = []
        self.entries: dict[int, Entry] = {}
        self.blobs: dict[str, Any] = {}
        self.forward: dict[int | None, Entry] = {}  # where Redo leads from each move
        self.stand_ins: dict[int, Entry | None] = {}  # for damaged moves, the move before
        self.damaged: set[int] = set()
        self.head: Entry | None = None
        self.seed: str | None = None
        self.size = self.last = 0
        self.seam = self.torn = b""

    def catch_up(self) -> bool:
        """Read what is new, and say whether there was any."""
        with explain_os_errors(f"Could not read {self.path.name}", LogError), self.path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_BYTES:
                raise LogError(f"{self.path.name} is over the limit of 500 MB for a log.")
            file.seek(self.size - len(self.seam))
            if file.read(len(self.seam)) != self.seam:
                raise LogError(f"{self.path.name} was cut short or replaced by something else.")
            new = file.read()
        before = len(self.lines)
        *whole, tail = new.split(b"\n")
        if whole and not whole[0].strip() and self.seam and not self.seam.endswith(b"\n"):
            del whole[0]  # the end of a line that was read without it
        for line in whole:
            if not self.take(line):
                self.lines.append(line)
                if line.strip():
                    self.damaged.add(len(self.lines))
        # A last line with no end is whole, torn, or being written. Only a whole one is passed.
        self.torn = b"" if tail and self.take(tail) else tail
        used = len(new) - len(self.torn)
        self.size += used
        self.seam = (self.seam + new[max(0, used - 200) : used])[-200:]
        return len(self.lines) > before

    def take(self, line: bytes) -> bool:
        try:
            record = RECORD.validate_json(line.removeprefix(b"\xef\xbb\xbf").replace(b'"look":', b'"color":'))
        except ValidationError:
            return False
        if isinstance(record, Blob) and record.gmkit > FORMAT:
            raise LogError(f"{self.path.name} was written by a newer gmkit. Upgrade gmkit to open it.")
        if isinstance(record, Entry) and record.n in self.entries:
            return False
        self.lines.append(line)
        if isinstance(record, Entry):
            parent = None if record.parent is None else self.find(record.parent)
            record.parent, record.depth = (parent.n, parent.depth + 1) if parent else (None, 0)
            record.line = len(self.lines)
            self.head = self.entries[record.n] = self.forward[record.parent] = record
            self.last = max(self.last, record.n)
        elif isinstance(record, Jump):
            if self.head:
                self.forward[self.head.parent] = self.head
            self.head = self.find(record.jump)
        elif blob_key(record.data) == record.keep:
            self.blobs[record.keep], self.seed = record.data, record.seed
        else:
            self.damaged.add(len(self.lines))
            self.blobs.setdefault(record.keep, record.data)
        return True

    def find(self, n: int) -> Entry | None:
        return self.entries.get(n) or self.stand_ins.setdefault(n, self.head)

    def parent(self, entry: Entry) -> Entry | None:
        return None if entry.parent is None else self.entries[entry.parent]

    def raw(self, entry: Entry) -> bytes:
        return self.lines[entry.line - 1]

    @property
    def skipped(self) -> str:
        """What could not be read, in words, or nothing."""
        lines = sorted(self.damaged) + [len(self.lines) + 1] * bool(self.torn.strip())
        shown = join_words([*lines[:8], "others"] if lines[8:] else lines)
        return f"Skipped {pluralize(len(lines), 'damaged line')} of the log ({shown})." if lines else ""

    def keeping(self, data: Any) -> list[Blob]:
        return [] if blob_key(data) in self.blobs else [Blob(FORMAT, blob_key(data), data, self.seed)] * 2

    @contextmanager
    def locked(self) -> Iterator[None]:
        with explain_os_errors("Not saved, so not played", LogError):
            try:
                with lock_of(self.path.parent):
                    yield
            except Timeout:
                raise LogError("Not saved, so not played: another program is holding the log.") from None

    def append(self, records: Sequence[object]) -> None:
        """Under `locked`, and caught up. A move is read back from the disk before anyone sees it."""
        ended = not self.torn and (not self.seam or self.seam.endswith(b"\n"))
        with self.path.open("r+b") as file:
            file.seek(0, os.SEEK_END)
            file.write((b"" if ended else b"\n") + b"".join(to_json(record) + b"\n" for record in records))
            file.flush()
            os.fsync(file.fileno())
        self.catch_up()
