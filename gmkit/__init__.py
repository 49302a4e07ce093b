"""A game master's dashboard. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .engine.errors import GmkitError, LogError, LogWarning, ScenarioError, StaleError

if TYPE_CHECKING:
    from .engine.files import EXAMPLES
    from .report.forecasts import forecast
    from .report.tables import odds
    from .session.catalog import load
    from .session.history import frames
    from .session.pasted_notes import from_notes
    from .session.writer import Session, resume, start
    from .widgets import board, dashboard, meter, panel, panels, prepare, replay

__all__ = [
    "EXAMPLES",
    "GmkitError",
    "LogError",
    "LogWarning",
    "ScenarioError",
    "Session",
    "StaleError",
    "board",
    "dashboard",
    "forecast",
    "frames",
    "from_notes",
    "load",
    "meter",
    "odds",
    "panel",
    "panels",
    "prepare",
    "replay",
    "resume",
    "start",
]
MODULES = {
    "EXAMPLES": "engine.files",
    "forecast": "report.forecasts",
    "frames": "session.history",
    "from_notes": "session.pasted_notes",
    "load": "session.catalog",
    "odds": "report.tables",
    "Session": "session.writer",
    "resume": "session.writer",
    "start": "session.writer",
}


def __getattr__(name: str) -> Any:
    """Import each name when it is first used, so that no command waits for a library that it does not need."""
    if name not in __all__:
        raise AttributeError(f"module 'gmkit' has no attribute {name!r}")
    return getattr(import_module(f".{MODULES.get(name, 'widgets')}", __name__), name)


def __dir__() -> list[str]:
    """For Tab in a notebook, which would otherwise miss the names that have not been used yet."""
    return __all__
