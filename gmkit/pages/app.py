"""The pages as widgets, for the dashboard and for any notebook."""

import gc
import os

from gmkit import library
from gmkit.engine.errors import require
from gmkit.history import History
from gmkit.kit.page import Page
from gmkit.kit.screen import Screen
from gmkit.kit.style import stylesheet
from gmkit.session import Session

from . import shelf
from .lobby import Lobby
from .prepare.draft import Draft
from .prepare.editor import Editor
from .prepare.start import Scenarios
from .replay.page import Replay, Sessions
from .table import TablePage


def open_page(route: str) -> Page:
    page, _, address = route.partition("/")
    match page:
        case "table":
            return seated(Session(shelf.located(address)))
        case "replay":
            return Replay(History(shelf.located(address))) if address else Sessions()
        case "prepare":
            return Editor(Draft.of(shelf.located(address))) if address else Scenarios()
    return Lobby()


def seated(session: Session) -> Page:
    page = TablePage(session)
    page.take_table()
    return page


def dashboard() -> Screen:
    """The lobby and all that it leads to. Served by Voilà, it fills the tab."""
    served = "VOILA_PREHEAT" in os.environ
    screen = Screen(Lobby(), open_page, stylesheet(), whole_tab=served)
    if served:
        gc.freeze()  # or the collector would search every imported library in the middle of a press
    return screen


def board(session: Session) -> Screen:
    """A session's live board. It follows moves made from Python, and from other windows."""
    require(isinstance(session, Session), "Give gmkit.board a session, from gmkit.start or gmkit.resume.")
    return Screen(seated(session), open_page, stylesheet())


def prepare(scenario: str | os.PathLike[str] | None = None) -> Screen:
    """The Prepare page, on one scenario or on the list of them."""
    route = shelf.route("prepare", library.locate(scenario).absolute()) if scenario else "prepare"
    return Screen(open_page(route), open_page, stylesheet())


def replay(log: History | str | os.PathLike[str] | None = None) -> Screen:
    """The Replay page, on one session or on the list of them."""
    route = (
        shelf.route("replay", (log if isinstance(log, History) else History(log)).path) if log else "replay"
    )
    return Screen(open_page(route), open_page, stylesheet())
