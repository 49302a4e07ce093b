"""Read-aloud text and pictures: the GM's box, and what Show puts on the players' screen."""

from math import sqrt
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.handouts import Handout, Shown, note_last_shown, prepared_handouts, shown_handouts
from gmkit.engine.picture import not_found, picture_key

from .actions import open_dialog, show_handout
from .context import BoardContext
from .controls import button, dialog
from .draw import badge, cached_view, markup, quiet_text
from .prose import prose

Board = BoardContext[Any, Any]
LETTERS_THAT_FIT = 800  # on a television, at the usual size of its text
LETTERS_IN_THE_BOX = 300  # on the board, with no scrolling
LETTERS_A_BREAK = 40  # about as many as the end of a line wastes


def letters_needed(text: str) -> int:
    return len(text) + LETTERS_A_BREAK * (text.count("\n") + 1)


def picture_view(key: str, name: str) -> Node:
    """The page holds only its key. The browser asks for the picture itself, once."""
    return h.span(".picture", data_picture=key, role="img", aria_label=name)


def show_button(handout: Handout, *, is_shown: bool, key: str = "") -> Node:
    label = "Shown" if is_shown else "Show"
    what = {
        "read_aloud": f"the text of {handout.of}",
        "image": f"the picture of {handout.of}",
        "note": "the note",
    }
    action = show_handout(handout.what, handout.of)
    return button(label, action, on=is_shown, key=key, classes="show", name=f"{label}: {what[handout.what]}")


def handouts_box(board: Board) -> Node:
    """Nothing, where there is nothing to read or show."""
    offered = at_hand(board)
    return handouts_strip(tuple(offered), tuple(shown_handouts(board))) if offered else None


def at_hand(board: Board) -> list[Handout]:
    """A note stays after it is taken down, so that no other control takes the place of its button."""
    return [*prepared_handouts(board), *note_last_shown(board)]


@cached_view
def handouts_strip(offered: tuple[Handout, ...], shown: tuple[Handout, ...]) -> Node:
    texts = [each for each in offered if not each.is_picture]
    pictures = [picture_card(each, is_shown=each in shown) for each in offered if each.is_picture]
    cards = [text_card(each, is_shown=each in shown, key="," if each is texts[0] else "") for each in texts]
    return h.section(".handouts", aria_label="Read-aloud text and pictures")[
        cards, h.div(".pictures")[pictures] if pictures else None
    ]


def text_card(handout: Handout, *, is_shown: bool, key: str) -> Node:
    enlarge = open_dialog(large_handout, key=handout.key)
    read_all = button("Read all", enlarge, classes="ghost small", name=f"Read all: {handout.of}")
    return h.div(".read-aloud", data_id=handout.key)[
        h.div(".scrolls", tabindex=0)[prose(handout.content)],
        h.div(".beside")[
            show_button(handout, is_shown=is_shown, key=key),
            read_all if letters_needed(handout.content) > LETTERS_IN_THE_BOX else None,
        ],
    ]


def picture_card(handout: Handout, *, is_shown: bool) -> Node:
    """Pressing the picture only enlarges it, so that a look cannot give it away."""
    key = picture_key(handout.content)
    face = markup(
        [
            picture_view(key, handout.of) if key else badge("Missing", "bad"),
            h.small(data_excerpt=True)[handout.of],
        ]
    )
    enlarge = open_dialog(large_handout, key=handout.key)
    return h.div(class_=["picture-card", is_shown and "shown"])[
        button(face, enlarge, classes="ghost thumbnail", name=f"Look at the picture of {handout.of}"),
        show_button(handout, is_shown=is_shown) if key and not handout.is_portrait else None,
        badge("Shown", "warm") if is_shown and handout.is_portrait else None,
    ]


def large_handout(board: Board, *, key: str) -> Node:
    shown = shown_handouts(board)
    handout = next((each for each in at_hand(board) if each.key == key), None)
    if not handout:
        return None
    if not handout.is_picture:
        inside = prose(handout.content)
    elif picture := picture_key(handout.content):
        inside = picture_view(picture, handout.of)
    else:
        return dialog(handout.of, quiet_text(not_found(handout.content)))
    title = "Note" if handout.what == "note" else handout.of
    return dialog(
        title, show_button(handout, is_shown=handout in shown), inside, classes="wide large-handout"
    )


def shown_view(shown: Shown) -> Node:
    """For the players. The more there is to read, the smaller it is."""
    room = LETTERS_THAT_FIT / 2 if shown.picture else LETTERS_THAT_FIT
    size = min(1.6, max(0.62, sqrt(room / letters_needed(shown.text))))
    return [
        shown.picture and picture_view(shown.picture, "A picture from the GM"),
        shown.text and h.div(".words", style=f"--text-size:{size:.2f}em")[prose(shown.text)],
    ]
