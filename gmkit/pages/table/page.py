"""The table's page: the top bar, the board and the log."""

from collections.abc import Mapping
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.words import truncate
from gmkit.session import screen_setting
from gmkit.ui.actions import call, open_dialog
from gmkit.ui.controls import button, undo_redo
from gmkit.ui.draw import cached_view
from gmkit.ui.meters import set_by_hand
from gmkit.ui.page import DialogFunction
from gmkit.ui.rulebook import rules_page

from . import panels
from .dialogs import free_dice, interruptions
from .dice_pad import dice_pad
from .players_link import players_link
from .playing import Playing


class TablePage(Playing):
    def view(self) -> Node:
        board, stack = self.board(), self.session.stack
        buttons = tools(
            can_undo=board.last.parent is not None,
            can_redo=board.last.n in self.session.log.forward,
            own_dice=self.own_dice,
            curtain_is_down=screen_setting.curtain_is_down(),
        )
        back = return_button(stack[-2].scenario.title) if len(stack) > 1 else None
        return [
            self.top_bar(board.scenario.title, buttons, under=board.game.title, beside=back),
            h.div(".table")[
                self.board_view(board),
                h.aside(".side", aria_label="Log")[panels.log(board), panels.note_and_dice()],
            ],
        ]

    def dialogs(self) -> Mapping[DialogFunction, object]:
        own: list[DialogFunction] = [dice_pad, free_dice, interruptions, players_link]
        return {**super().dialogs(), **dict.fromkeys(own, self)}

    def open_dice_pad(self) -> dict[str, Any]:
        return open_dialog(dice_pad).parts().choices

    def error_view(self) -> Node:
        self.save_choices()  # which have been cleared, in case one of them was the cause
        return self.top_bar("This board could not be drawn", button("Undo", call(Playing.on_undo)))


@cached_view
def return_button(title: str) -> Node:
    return button(
        f"Return to {truncate(title, 18)}",
        call(Playing.on_return),
        classes="primary",
        name=f"Return to {title}",
    )


@cached_view
def tools(*, can_undo: bool, can_redo: bool, own_dice: bool, curtain_is_down: bool) -> Node:
    return [
        undo_redo(call(Playing.on_undo), call(Playing.on_redo), can_undo=can_undo, can_redo=can_redo),
        button(
            "My dice",
            call(Playing.on_own_dice),
            key="m",
            classes="ghost",
            on=own_dice,
            name="My dice: enter what the table rolled",
        ),
        button("Set", open_dialog(set_by_hand), key="=", classes="ghost", name="Set a meter by hand"),
        button(
            "Interrupt", open_dialog(interruptions), classes="ghost", name="Interrupt with another scenario"
        ),
        button("Players", open_dialog(players_link), classes="ghost", name="Players' screen"),
        button(
            "Curtain",
            call(Playing.on_curtain, down=not curtain_is_down),
            key=".",
            classes="ghost",
            on=curtain_is_down,
            name="Curtain: hide the players' screen",
        ),
        button("Rules", open_dialog(rules_page), key="/", classes="ghost"),
    ]
