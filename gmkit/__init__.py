"""A game master's dashboard. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .engine.errors import GmkitError, LogError, ScenarioError, StaleError

if TYPE_CHECKING:
    from .engine.files import EXAMPLES
    from .history import frames
    from .library import load
    from .pages.app import board, dashboard, prepare, replay
    from .report import odds
    from .session import Session, resume, start

__all__ = [
    "EXAMPLES",
    "GmkitError",
    "LogError",
    "ScenarioError",
    "Session",
    "StaleError",
    "board",
    "dashboard",
    "frames",
    "load",
    "odds",
    "prepare",
    "replay",
    "resume",
    "start",
]
HOMES = {
    "EXAMPLES": "engine.files",
    "frames": "history",
    "load": "library",
    "odds": "report",
    "Session": "session",
    "resume": "session",
    "start": "session",
}


def __getattr__(name: str) -> Any:
    """Import each name when it is first used, so that no command waits for a library that it does not need."""
    if name not in __all__:
        raise AttributeError(f"module 'gmkit' has no attribute {name!r}")
    return getattr(import_module(f".{HOMES.get(name, 'pages.app')}", __name__), name)
