"""What the table and Replay share: a game's board, at one move of a log."""

from collections.abc import Mapping
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine import files
from gmkit.engine.errors import StaleError, require
from gmkit.scenario.includes import defaults_file
from gmkit.session.history import History
from gmkit.session.house_rules import with_rule_kept
from gmkit.session.loading import read_defaults
from gmkit.ui.actions import Action, call
from gmkit.ui.choices import Choice
from gmkit.ui.context import BoardContext
from gmkit.ui.controls import button
from gmkit.ui.counters import edit_counter, new_counter
from gmkit.ui.game_ui import ui_of
from gmkit.ui.handouts import handouts_box, large_handout
from gmkit.ui.house_rules import house_rules_of
from gmkit.ui.journal import latest_result
from gmkit.ui.meters import set_by_hand
from gmkit.ui.page import OPEN_DIALOG, DialogFunction, Page
from gmkit.ui.rulebook import rules_page

AnyBoard = BoardContext[Any, Any]


class BoardPage(Page):
    def __init__(self, history: History) -> None:
        super().__init__()
        self.history = history
        self.notice = history.log.skipped
        self.stamp = history.log.revision  # so that a press on an earlier drawing of the page is refused
        self.defaults_change = b"", b""  # the file before and after a rule was last kept

    # Two boards can show one session from two threads, and neither may see the other's move half made.
    def html(self) -> str:
        with self.history.lock:
            return super().html()

    def press(
        self, action: Action, fields: Mapping[str, Any] | None = None, stamp: int | None = None
    ) -> object:
        with self.history.lock:
            return super().press(action, fields, stamp)

    @property
    def draws_own_notice(self) -> bool:
        return not self.choices[OPEN_DIALOG]

    def board_view(self, board: AnyBoard) -> Node:
        """The latest result, over the game's panels."""
        panels = [draw(board) for draw in ui_of(board.game).board]
        name = board.game.name
        return h.main(".play")[
            h.div(".headline-strip")[
                latest_result(board.trail, board.last),
                self.notices() if self.draws_own_notice else None,
            ],
            handouts_box(board),
            h.div(class_=["board panels", name], data_id=name)[panels],
        ]

    def on_choose_for_actor(self, values: dict[str, Any]) -> None:
        board = self.board()
        actor = ui_of(board.game).acting(board.state)
        for name, value in values.items():
            self.choices[Choice(name, value).of(actor)] = value

    def on_keep(self, where: list[str]) -> None:
        """It is no move, so the notice has its own Undo."""
        scenario, before = self.board().scenario, read_defaults()
        rule = house_rules_of(scenario).get(tuple(where))
        if not rule:
            raise StaleError
        after = with_rule_kept(before, scenario, where)
        if after != before:
            files.write_atomically(defaults_file(), after)
            self.defaults_change = before, after
        self.notice = [
            f"Kept: {rule.label}. Every scenario of this game now starts with it, unless it has its own. ",
            button("Undo", call(BoardPage.on_unkeep), classes="small", name="Undo keeping it")
            if self.defaults_change[1] == after
            else None,
        ]

    def on_unkeep(self) -> None:
        before, after = self.defaults_change
        require(read_defaults() == after, "Your defaults have changed since. Edit them in Prepare.")
        files.write_atomically(defaults_file(), before)
        self.notice = "Your defaults are as they were."

    def board(self) -> AnyBoard:
        return BoardContext(**vars(self.history.scene_log()), choices=self.choices, deferred=self.deferred)

    def dialogs(self) -> Mapping[DialogFunction, object]:
        board = self.board()
        return dict.fromkeys(
            [large_handout, rules_page, set_by_hand, new_counter, edit_counter, *ui_of(board.game).dialogs],
            board,
        )
