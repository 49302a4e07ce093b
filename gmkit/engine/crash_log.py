"""Bugs in gmkit itself. Their tracebacks go to a file for a bug report, and never in front of a GM."""

import logging
from contextlib import suppress
from pathlib import Path

from .files import home


def crash_log_path() -> Path:
    return home() / "faults.txt"


class CrashFileHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError), crash_log_path().open("a", encoding="utf-8", errors="replace") as file:
            print(self.format(record), file=file)


logger = logging.getLogger("gmkit")
logger.addHandler(CrashFileHandler())


def record_crash(error: Exception) -> str:
    """Keep the traceback, and give the words to show in its place."""
    logger.error("Unexpected fault", exc_info=error)
    return f"gmkit tripped over itself. Every move shown so far is saved, and {crash_log_path()} has the details."
