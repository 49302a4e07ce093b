"""The widgets that notebooks use."""

import gc
import os
from functools import cache
from typing import Any

import traitlets
from ipywidgets import ValueWidget

from gmkit import games
from gmkit.engine.errors import require
from gmkit.engine.polling import POLLER
from gmkit.engine.words import match_name
from gmkit.pages.addresses import route_to
from gmkit.pages.lobby import Lobby
from gmkit.pages.routes import open_page, open_table
from gmkit.pages.table.alone import MeterPage, PanelPage, panel_owners
from gmkit.session import catalog
from gmkit.session.history import History
from gmkit.session.writer import Session
from gmkit.ui.game_ui import ui_of
from gmkit.ui.meters import set_meter
from gmkit.ui.page import Page
from gmkit.ui.screen import EarlyScreen, Screen, Stylesheet
from gmkit.ui.style import css_for_notebook, stylesheet


@cache
def css_of_every_game(*, whole_tab: bool) -> str:
    css = stylesheet(games.every())
    return css if whole_tab else css_for_notebook(css)


def warm_up() -> None:
    """The slow work that any notebook begins with, for a kernel that is waiting for a page to ask for it."""
    css_of_every_game(whole_tab=False)
    for game in games.every():
        ui_of(game)
    gc.freeze()


@cache
def stylesheet_widget(*, whole_tab: bool) -> Stylesheet:
    return Stylesheet(_css=css_of_every_game(whole_tab=whole_tab))


def send_stylesheet(*, whole_tab: bool = False) -> None:
    """Once for each kernel, however many widgets it has, unless a notebook has closed them all."""
    if not stylesheet_widget(whole_tab=whole_tab).comm:
        stylesheet_widget.cache_clear()
        stylesheet_widget(whole_tab=whole_tab)


def screen(page: Page, *, whole_tab: bool = False) -> Screen:
    send_stylesheet(whole_tab=whole_tab)
    return Screen(page, open_page, whole_tab=whole_tab)


def require_session(session: object, call: str) -> None:
    require(isinstance(session, Session), f"Give gmkit.{call} a session, from gmkit.start or gmkit.resume.")


def dashboard() -> Screen:
    """The lobby and all that it leads to. Served by Voilà, it fills the tab."""
    served = "VOILA_PREHEAT" in os.environ
    if "GMKIT_EARLY_PAGE" in os.environ:
        widget: Screen = EarlyScreen(Lobby(), open_page, whole_tab=True)
    else:
        widget = screen(Lobby(), whole_tab=served)
    if served:
        gc.freeze()  # or the collector would search every imported library in the middle of a press
    return widget


def board(session: Session) -> Screen:
    """A session's live board. It follows moves made from Python, and from other windows."""
    require_session(session, "board")
    return screen(open_table(session))


def panels(session: Session) -> list[str]:
    """The names of a session's panels: its game's, and then those that every game has."""
    require_session(session, "panels")
    return list(panel_owners(session))


def panel(session: Session, name: str) -> Screen:
    """One panel of a session's board, as a widget."""
    require_session(session, "panel")
    return screen(PanelPage(session, str(name)))


def meter(session: Session, name: str) -> "MeterWidget":
    """A widget whose `value` follows one of a session's meters. Setting it is a move."""
    require_session(session, "meter")
    send_stylesheet()
    return MeterWidget(MeterPage(session, match_name(str(name), session.meters, "meter")))


class MeterWidget(Screen, ValueWidget):  # type: ignore[misc]
    value = traitlets.Any()
    description = traitlets.Unicode()  # `interact` asks for one

    def __init__(self, page: MeterPage) -> None:
        self.session, self.meter_name = page.session, page.meter_name
        self.refused: list[object] = []
        super().__init__(page, open_page)
        self.value = self.session.meters[self.meter_name]
        self.stop_following = self.session.observe(self.follow)

    def close(self) -> None:
        self.stop_following()
        super().close()

    def follow(self, session: Session) -> None:
        """While a scene that has no such meter is on top, the value stays as it was."""
        self.value = session.meters.get(self.meter_name, self.value)

    @traitlets.validate("value")
    def play_set(self, proposal: dict[str, Any]) -> object:
        wanted = proposal["value"]
        if isinstance(wanted, float) and wanted.is_integer():
            wanted = int(wanted)
        if wanted != self.session.meters.get(self.meter_name, self.value):
            with POLLER.lock:
                self.page.poll()
                if self.page.press(set_meter(self.meter_name, wanted)) is False:
                    self.refused.append(wanted)
                self.redraw()
        return self.session.meters.get(self.meter_name, self.value)

    def poll(self) -> bool:
        # A link ignores any change while it is passing one on, so a linked widget springs back only now.
        while self.refused:
            change = {
                "name": "value",
                "old": self.refused.pop(),
                "new": self.value,
                "owner": self,
                "type": "change",
            }
            self.notify_change(traitlets.Bunch(change))
        return super().poll()


def prepare(scenario: str | os.PathLike[str] | None = None) -> Screen:
    """The Prepare page, on one scenario or on the list of them."""
    if not scenario:
        return screen(open_page("prepare"))
    return screen(open_page(route_to("prepare", catalog.locate(scenario).absolute())))


def replay(log: History | str | os.PathLike[str] | None = None) -> Screen:
    """The Replay page, on one session or on the list of them."""
    if not log:
        return screen(open_page("replay"))
    path = log.path if isinstance(log, History) else catalog.locate_log(log)
    return screen(open_page(route_to("replay", path)))
