"""The widgets that notebooks use."""

import gc
import os

from gmkit import games
from gmkit.engine.errors import require
from gmkit.pages.addresses import route_to
from gmkit.pages.lobby import Lobby
from gmkit.pages.routes import open_page, open_table
from gmkit.session import library
from gmkit.session.history import History
from gmkit.session.writer import Session
from gmkit.ui.page import Page
from gmkit.ui.screen import Screen
from gmkit.ui.style import stylesheet


def screen(page: Page, *, whole_tab: bool = False) -> Screen:
    return Screen(page, open_page, stylesheet(games.every()), whole_tab=whole_tab)


def dashboard() -> Screen:
    """The lobby and all that it leads to. Served by Voilà, it fills the tab."""
    served = "VOILA_PREHEAT" in os.environ
    widget = screen(Lobby(), whole_tab=served)
    if served:
        gc.freeze()  # or the collector would search every imported library in the middle of a press
    return widget


def board(session: Session) -> Screen:
    """A session's live board. It follows moves made from Python, and from other windows."""
    require(isinstance(session, Session), "Give gmkit.board a session, from gmkit.start or gmkit.resume.")
    return screen(open_table(session))


def prepare(scenario: str | os.PathLike[str] | None = None) -> Screen:
    """The Prepare page, on one scenario or on the list of them."""
    if not scenario:
        return screen(open_page("prepare"))
    return screen(open_page(route_to("prepare", library.locate(scenario).absolute())))


def replay(log: History | str | os.PathLike[str] | None = None) -> Screen:
    """The Replay page, on one session or on the list of them."""
    if not log:
        return screen(open_page("replay"))
    path = log.path if isinstance(log, History) else library.locate_log(log)
    return screen(open_page(route_to("replay", path)))
