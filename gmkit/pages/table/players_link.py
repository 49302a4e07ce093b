"""Where the players' screen is."""

import os

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.session import screen_setting
from gmkit.ui.actions import CLOSE_DIALOG, call
from gmkit.ui.controls import button, dialog
from gmkit.ui.draw import quiet_text, row

from .playing import Playing


def players_link(page: Playing) -> Node:
    address, shared = os.environ.get("GMKIT_PLAYERS"), os.environ.get("GMKIT_SHARED")
    showing: Node = h.p["It is showing this session, and only what the players may see of it."]
    if screen_setting.shown_log() != page.session.path:
        showing = row(
            h.p["It is not showing this session."],
            button("Show this session", call(Playing.on_show_to_players)),
        )
    if not address:
        return dialog(
            "Players' screen", showing, quiet_text("The gmkit command serves it, and prints its address.")
        )
    return dialog(
        "Players' screen",
        showing,
        h.a(".btn.primary.big", href=address, target="_blank", rel="noreferrer")["Open the players' screen"],
        quiet_text("Drag its window to the second monitor or the television."),
        row(button("Show the story so far", call(Playing.on_show_previously).then(CLOSE_DIALOG))),
        qr_code(shared) if shared else quiet_text("For phones on this network, start gmkit with --share."),
    )


def qr_code(address: str) -> Node:
    import segno

    code = segno.make(address).svg_inline(scale=6, light="white")
    return h.figure(".qr")[
        h.div(role="img", aria_label="QR code of the address")[Markup(code)],
        h.figcaption["On a phone: ", h.code[address]],
    ]
