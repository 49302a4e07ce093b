"""Where the players' screen is."""

import os

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.ui.controls import dialog
from gmkit.ui.draw import quiet_text
from gmkit.ui.page import Page


def players_link(page: Page) -> Node:
    address, shared = os.environ.get("GMKIT_PLAYERS"), os.environ.get("GMKIT_SHARED")
    if not address:
        return dialog(
            "Players' screen",
            h.p["The players' screen is served by the gmkit command. Start gmkit to use it."],
        )
    return dialog(
        "Players' screen",
        h.p["It shows only what the players may see, and follows whichever session you have at the table."],
        h.a(".btn.primary.big", href=address, target="_blank", rel="noreferrer")["Open the players' screen"],
        quiet_text("Drag its window to the second monitor or the television."),
        qr_code(shared) if shared else quiet_text("For phones on this network, start gmkit with --share."),
    )


def qr_code(address: str) -> Node:
    import segno

    code = segno.make(address).svg_inline(scale=6, light="white")
    return h.figure(".qr")[
        h.div(role="img", aria_label="QR code of the address")[Markup(code)],
        h.figcaption["On a phone: ", h.code[address]],
    ]
