"""Every refusal. Its message is written for the GM, and whatever raised it has changed nothing."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

KeyPath = tuple[str | int, ...]


def printable(text: str) -> str:
    """Safe to show: no control characters, which a terminal would obey, and no stray bytes of a file's name."""
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]+", " ", text)
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


class GmkitError(Exception):
    """Something was refused."""

    def __str__(self) -> str:
        return printable(super().__str__())


class LogError(GmkitError):
    """A log cannot be read or written."""


class ReplacedLogError(LogError):
    """An open log's file no longer holds all that was read from it."""


class LogWarning(UserWarning):
    """Part of a log, or one log of several, could not be read and was skipped."""


class StaleError(GmkitError):
    """Another window moved first."""

    def __init__(self) -> None:
        super().__init__(
            "Another window moved first, so that was not played. This is where things stand now."
        )


class Fault(NamedTuple):
    """One thing wrong in a scenario: `where` is its path of keys, `line` is 0 outside a file."""

    message: str
    where: KeyPath = ()
    line: int = 0
    file: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}" if self.file and self.line else self.message


class ScenarioError(GmkitError):
    """All that is wrong with a scenario, a line each."""

    def __init__(self, faults: Sequence[Fault], file: str = "") -> None:
        self.faults = sorted(faults, key=lambda fault: (fault.file, fault.line))
        super().__init__("\n".join(str(f._replace(file=f.file or file)) for f in self.faults))


def require(allowed: object, otherwise: str) -> None:
    """Refuse with that message, unless `allowed` is true."""
    if not allowed:
        raise GmkitError(otherwise)


@contextmanager
def explain_os_errors(failure: str, error: type[GmkitError] = GmkitError) -> Iterator[None]:
    """Put the operating system's refusals into words."""
    try:
        yield
    except OSError as cause:
        raise error(f"{failure}: {(cause.strerror or str(cause)).rstrip('.').lower()}.") from cause
