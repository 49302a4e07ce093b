"""The panels that every game's table has."""

import htpy as h
from htpy import Node

from gmkit.engine.common_moves import note, roll
from gmkit.ui.actions import call, do_with_fields, open_dialog
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view, titled_box
from gmkit.ui.forms import form, text_field
from gmkit.ui.journal import running_log

from ..board import AnyBoard
from .dialogs import free_dice
from .playing import Playing

LOG_LINES = 15


def log(board: AnyBoard) -> Node:
    replay = button("Replay", call(Playing.on_replay), classes="ghost small", name="Replay the whole log")
    return titled_box("Log", running_log(board.trail.entries, LOG_LINES), tools=replay)


@cached_view
def note_and_dice() -> Node:
    note_box = text_field(
        "A note for the log", "text", label_inside=True, data_key="q", data_hint="Write a quick note"
    )
    dice_box = text_field("Dice: 2d6+3", "expression", label_inside=True)
    return h.div(".note-and-dice")[
        form(do_with_fields(note), note_box, submit="Note", classes="line"),
        h.div(".row")[
            form(do_with_fields(roll), dice_box, submit="Roll", classes="line grow"),
            button("Dice", open_dialog(free_dice), key="x", name="Dice: roll any, with no typing"),
        ],
    ]
