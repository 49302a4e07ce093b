"""Entering the table's own dice, by tapping faces or by typing them."""

from collections import defaultdict
from contextlib import suppress

import htpy as h
from htpy import Node

from gmkit.engine.dice import Counts, Die, Face
from gmkit.engine.errors import GmkitError
from gmkit.engine.words import pluralize
from gmkit.ui import draw
from gmkit.ui.actions import call
from gmkit.ui.controls import button, dialog
from gmkit.ui.forms import form, text_field

from .playing import Playing
from .typed_dice import blank_sign, with_the_rest_blank

MAX_BUTTONS = 20


def dice_pad(page: Playing) -> Node:
    waiting = page.waiting_move
    if not waiting:
        return None
    dice, typed = waiting.dice, page.tapped_so_far(waiting)
    faces = with_the_rest_blank(typed, dice)
    what = f"all {len(dice)} in order" if len(dice) > 1 else "the face"
    label = f"Type {what}, or tap below. A {blank_sign(dice)} leaves a die to gmkit."
    only_players = button(
        "Only the players' dice",
        call(Playing.on_players_dice_only),
        on=page.players_dice_only,
        name="Only the players' dice: gmkit rolls for your side",
        sends_form=True,
    )
    rest = "Roll the rest for me" if len(dice) > 1 else "Roll for me"
    return dialog(
        "One more throw" if waiting.earlier_faces else "Your dice",
        form(
            call(Playing.on_throw),
            text_field(label, "typed", typed, autofocus=True),
            h.div(".after-send")[
                h.div(".faces-or-count")[
                    h.div[[die_row(index, die, faces[index]) for index, die in enumerate(dice)]],
                    count_buttons(waiting.counts) if waiting.counts else None,
                ],
                draw.row(button(rest, call(Playing.on_roll_the_rest), sends_form=True), only_players),
            ],
            submit="Enter",
            keep_as=waiting.key,
        ),
        classes="pad",
    )


def count_buttons(counts: Counts) -> Node:
    """One press gives both numbers: a row for each of the second, with a button for each of the first."""
    (_, firsts), second_words = counts.words
    rows: dict[int, list[Node]] = defaultdict(list)
    for count in sorted(counts.possible):
        action, name = call(Playing.on_count, count), counts.describe(count)
        rows[count[1]].append(button(str(count[0]), action, name=name, sends_form=True))
    return h.div(".counts", role="group", aria_label="Counted already")[
        h.p[h.b["Counted already?"], f" Tap the {firsts}, or type “{counts.describe((3, 1))}”."],
        [[h.small[f"with {pluralize(n, *second_words)}"], h.div[rows[n]]] for n in sorted(rows)],
    ]


def die_row(index: int, die: Die, entered: Face) -> Node:
    shown = None
    with suppress(GmkitError):
        shown = die.parse_face(entered)
    buttons: Node = draw.quiet_text("Type this one above.")
    if die.sides == 100:
        buttons = percentile_buttons(index, str(entered))
    elif die.sides <= MAX_BUTTONS:
        buttons = [face_button(index, die, face, on=face == shown) for face in range(1, die.sides + 1)]
    return h.div(".faces")[h.span[draw.die(die.sides, shown or "", die.color), str(die)], h.div[buttons]]


def tap_button(index: int, label: str, face: str, name: str, *, on: bool) -> Node:
    return button(
        label, call(Playing.on_tap, index, face), name=f"Die {index + 1}, {name}", on=on, sends_form=True
    )


def face_button(index: int, die: Die, face: int, *, on: bool) -> Node:
    rolled, label = die.landed_on(face), str(face)
    if rolled.symbol:
        label = draw.markup(
            [draw.die(die.sides, face, die.color, rolled.symbol), h.small[f"{face} {rolled.symbol}"]]
        )
    return tap_button(index, label, str(face), str(rolled), on=on)


def percentile_buttons(index: int, entered: str) -> Node:
    return [
        [
            tap_button(index, f"{n}0", f"{n}0+", f"tens {n}0", on=entered.startswith(f"{n}0+"))
            for n in range(10)
        ],
        [tap_button(index, f"{n}", f"+{n}", f"units {n}", on=entered.endswith(f"+{n}")) for n in range(10)],
    ]
