"""Entering the table's own dice, by tapping faces or by typing them."""

import htpy as h
from htpy import Node

from gmkit.engine.dice import Die
from gmkit.ui import draw
from gmkit.ui.actions import call
from gmkit.ui.controls import button, dialog
from gmkit.ui.forms import form, text_field

from .playing import Playing

MAX_BUTTONS = 20


def dice_pad(page: Playing) -> Node:
    waiting = page.waiting_move
    if not waiting:
        return None
    what = f"all {len(waiting.dice)} in order" if len(waiting.dice) > 1 else "the face"
    box = text_field(f"Type {what}, or tap below. A ? leaves a die to gmkit.", "typed", autofocus=True)
    rest = "Roll the rest for me" if waiting.tapped else "Roll for me"
    return dialog(
        "One more throw" if waiting.earlier_faces else "Your dice",
        form(call(Playing.on_throw), box, submit="Enter"),
        [die_row(index, die, waiting.tapped.get(index)) for index, die in enumerate(waiting.dice)],
        draw.row(button(rest, call(Playing.on_throw))),
        classes="pad",
    )


def die_row(index: int, die: Die, tapped: int | None) -> Node:
    faces: Node = draw.quiet_text("Type this one above.")
    if die.sides <= MAX_BUTTONS:
        faces = [face_button(index, die, face, on=face == tapped) for face in range(1, die.sides + 1)]
    return h.div(".faces")[h.span[draw.die(die.sides, tapped or "", die.color), str(die)], h.div[faces]]


def face_button(index: int, die: Die, face: int, *, on: bool) -> Node:
    rolled, label = die.landed_on(face), str(face)
    if rolled.symbol:
        label = draw.markup(
            [draw.die(die.sides, face, die.color, rolled.symbol), h.small[f"{face} {rolled.symbol}"]]
        )
    return button(label, call(Playing.on_tap, index, face), name=f"Die {index + 1}, {rolled}", on=on)
