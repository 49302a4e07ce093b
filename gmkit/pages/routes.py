"""Which page an address opens."""

from gmkit.session.history import History
from gmkit.session.writer import Session
from gmkit.ui.page import Page

from .addresses import path_at
from .lobby import Lobby
from .prepare.draft import Draft
from .prepare.page import Editor
from .prepare.start import ScenarioList
from .replay.page import Replay
from .replay.sessions import SessionList
from .table.page import TablePage


def open_page(route: str) -> Page:
    place, _, query = route.partition("?")
    page, _, address = place.partition("/")
    match page:
        case "table":
            return open_table(Session(path_at(address)))
        case "replay":
            return Replay(History(path_at(address)), query) if address else SessionList()
        case "prepare":
            return Editor(Draft.of(path_at(address)), query) if address else ScenarioList()
    return Lobby()


def open_table(session: Session) -> Page:
    page = TablePage(session)
    page.show_to_players()
    return page
