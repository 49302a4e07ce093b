"""The table's page: the top bar, the board and the log."""

from collections.abc import Mapping
from typing import Any

import htpy as h
from htpy import Node

from gmkit.ui.actions import call, go_to, open_dialog
from gmkit.ui.controls import button
from gmkit.ui.page import DialogFunction

from ..addresses import route_to
from . import panels
from .dialogs import free_dice, interruptions, next_scene
from .dice_pad import dice_pad
from .players_link import players_link
from .playing import Playing


class TablePage(Playing):
    def view(self) -> Node:
        board = self.board()
        tools = [panels.undo(self), panels.own_dice_button(on=self.own_dice), panels.tool_buttons()]
        to_replay = go_to(route_to("replay", self.session.path))
        replay = button("Replay", to_replay, classes="ghost small", name="Replay the whole log")
        return [
            self.top_bar(
                board.scenario.title, tools, under=board.game.title, beside=panels.scene_buttons(self)
            ),
            h.div(".table")[
                self.board_view(board),
                h.aside(".side", aria_label="Log")[
                    panels.counters(self) if board.counters else None,
                    panels.log_box(self, replay),
                    h.div(".note-and-dice")[panels.note_form(), panels.dice_form()],
                ],
            ],
        ]

    def dialogs(self) -> Mapping[DialogFunction, object]:
        own: list[DialogFunction] = [dice_pad, free_dice, interruptions, next_scene, players_link]
        return {**super().dialogs(), **dict.fromkeys(own, self)}

    def open_dice_pad(self) -> dict[str, Any]:
        return open_dialog(dice_pad).parts().choices

    def error_view(self) -> Node:
        self.save_choices()  # which have been cleared, in case one of them was the cause
        return self.top_bar("This board could not be drawn", button("Undo", call(Playing.on_undo)))
