"""One panel or one meter of the table, as a page of its own for a notebook to arrange."""

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.game import AnyGame
from gmkit.engine.scene import every_meter
from gmkit.engine.words import humanize, match_name
from gmkit.session.writer import Session
from gmkit.ui.actions import CLOSE_DIALOG, call
from gmkit.ui.controls import button
from gmkit.ui.draw import quiet_text, titled_box
from gmkit.ui.game_ui import ui_of
from gmkit.ui.meters import meter_control

from .page import TablePage
from .panels import COMMON_PANELS


def panel_owners(session: Session) -> dict[str, AnyGame | None]:
    """The game that draws each of a session's panels, or None for those that every game has."""
    owners: dict[str, AnyGame | None] = {}
    for scene in session.stack:  # from the bottom up, so that an interruption takes no name over
        for name in ui_of(scene.game).panels:
            owners.setdefault(name, scene.game)
    return owners | dict.fromkeys(COMMON_PANELS)


class AlonePage(TablePage):
    css_class = "alone"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.notice = None  # or a dozen panels would each greet the GM

    @property
    def draws_own_notice(self) -> bool:
        return False

    def not_in_play(self, name: str) -> Node:
        scene = self.session.scene
        return titled_box(humanize(name), quiet_text(f"Not in play now: {scene.game.title} is on the table."))

    def error_view(self) -> Node:
        self.save_choices()
        return titled_box("This panel could not be drawn", button("Undo", call(TablePage.on_undo)))


class PanelPage(AlonePage):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__(session)
        owners = panel_owners(session)
        for game in games.every():  # a panel can be put ready for a scene that has yet to break in
            if name not in owners and name in ui_of(game).panels:
                owners[name] = game
        self.name = match_name(name, owners, "panel")
        self.owner = owners[self.name]
        self.title = self.name

    def view(self) -> Node:
        board = self.board()
        if not self.owner:
            return h.div(".common-panel", data_panel=self.name)[COMMON_PANELS[self.name](self)]
        if self.owner is not board.game:
            return self.not_in_play(self.name)
        panel = ui_of(board.game).panels[self.name]
        return h.div(class_=["panels", board.game.name], data_panel=self.name)[panel(board)]


class MeterPage(AlonePage):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__(session)
        self.meter_name = self.title = name

    def view(self) -> Node:
        for meter in every_meter(self.session.scene):
            if meter.name == self.meter_name:
                return h.div(".panel.lone-meter")[meter_control(meter, CLOSE_DIALOG)]
        return self.not_in_play(self.meter_name)
