"""A log's file, as lines: following it as it grows, noticing if it is replaced, and appending to it."""

import os
import time
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock, FileLock, Timeout
from pydantic_core import from_json

from gmkit.engine.errors import LogError, ReplacedLogError, explain_os_errors
from gmkit.engine.files import flush_to_drive

MAX_BYTES = 500_000_000
SEAM_BYTES = 16_384
# A file's times go up in ticks, so for this long after one change they may not show another.
TICK_NS = 50_000_000
NOT_SAVED = "Not saved, so not played"


class FileVersion(NamedTuple):
    inode: int
    size: int
    modified: int
    changed: int  # which moves even if a sync tool sets `modified` back


class LogFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: list[bytes] = []  # all that have been read, without their endings
        self.torn = b""  # a last line that is cut short, or is still being written
        self._offset = 0  # where `lines` end in the file
        self._seam = b""  # the bytes just before that
        self._version: FileVersion | None = None
        self._version_is_settled = False
        self._is_replaced = False

    def read_on(self) -> None:
        """Add any new lines to `lines`. Refuses for as long as the file lacks some that were read before."""
        with explain_os_errors(f"Could not read {self.path.name}", LogError):
            status = self.path.stat()
            version = FileVersion(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            if version != self._version or not self._version_is_settled:
                is_settled = abs(time.time_ns() - version.modified) > TICK_NS
                self._read(version)
                self._version, self._version_is_settled = version, is_settled
        if self._is_replaced:
            raise ReplacedLogError(f"{self.path.name} was cut short or replaced by something else.")

    def _read(self, version: FileVersion) -> None:
        if version.size > MAX_BYTES:
            raise LogError(f"{self.path.name} is over the limit of 500 MB for a log.")
        with self.path.open("rb", buffering=0) as file:
            if self._may_only_have_grown(version):
                file.seek(self._offset - len(self._seam))
                if file.read(len(self._seam)) == self._seam:
                    self._take_appended(file.read())
                    return
                file.seek(0)
            self._take_whole_file(file.read())

    def _may_only_have_grown(self, now: FileVersion) -> bool:
        before = self._version
        if not before or not self.lines or self._is_replaced:
            return False
        return now == before or (now.inode == before.inode and now.size > before.size)

    def _take_appended(self, content: bytes) -> None:
        lines, self.torn = split_lines(content)
        if lines and not lines[0] and not self._seam.endswith(b"\n"):
            del lines[0]  # the ending of a line that was read without it
        self.lines += lines
        self._advance(content)

    def _take_whole_file(self, content: bytes) -> None:
        """A copy that holds every line read so far is as good as the file, however its lines end."""
        lines, torn = split_lines(content.removeprefix(BOM_UTF8))
        self._is_replaced = lines[: len(self.lines)] != self.lines
        if not self._is_replaced:
            self.lines += lines[len(self.lines) :]
            self.torn, self._offset, self._seam = torn, 0, b""
            self._advance(content)

    def _advance(self, content: bytes) -> None:
        used = len(content) - len(self.torn)
        self._offset += used
        self._seam = (self._seam + content[max(0, used - SEAM_BYTES) : used])[-SEAM_BYTES:]

    def append(self, lines: bytes) -> None:
        """Put all of the lines on the drive, or none. The folder must be locked, and the file read to its end."""
        if self.torn or not self._seam.endswith(b"\n"):
            lines = b"\n" + lines
        with explain_os_errors(NOT_SAVED, LogError), self.path.open("r+b", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            if size + len(lines) > MAX_BYTES:
                raise LogError(f"{NOT_SAVED}: the log has reached its limit of 500 MB.")
            try:
                while lines:
                    lines = lines[file.write(lines) :]
                flush_to_drive(file.fileno())
            except OSError:
                with explain_os_errors("The disk failed, and that move may or may not be saved", LogError):
                    os.ftruncate(file.fileno(), size)
                with suppress(OSError):
                    flush_to_drive(file.fileno())
                raise


def split_lines(content: bytes) -> tuple[list[bytes], bytes]:
    """The whole lines, and the torn end if there is one. A last line is whole if it lacks only its ending."""
    lines = content.split(b"\n")
    torn = b"" if is_json(lines[-1]) else lines.pop()
    if b"\r" in content:
        lines = [line.rstrip(b"\r") for line in lines]
    return lines, torn


def is_json(text: bytes) -> bool:
    try:
        from_json(text)
    except ValueError:
        return False
    return True


@cache
def folder_lock(folder: Path, process: int) -> BaseFileLock:
    """A forked process may not use the lock that it inherits, so each has its own."""
    return FileLock(folder / ".lock", timeout=5)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep every other writer out of a folder of logs."""
    lock = folder_lock(folder, os.getpid())
    with explain_os_errors(NOT_SAVED, LogError):
        try:
            lock.acquire()
        except Timeout:
            raise LogError(f"{NOT_SAVED}: another program is holding the log.") from None
    try:
        yield
    finally:
        lock.release()
