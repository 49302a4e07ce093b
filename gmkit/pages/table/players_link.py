"""The Players dialog: their screen, what covers it, and their party's names."""

import os

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.session import screen_setting
from gmkit.ui.actions import CLOSE_DIALOG, call
from gmkit.ui.controls import button, dialog
from gmkit.ui.draw import cached_view, quiet_text, row
from gmkit.ui.forms import form, text_field

from .playing import Playing


def players_link(page: Playing) -> Node:
    address, shared = os.environ.get("GMKIT_PLAYERS"), os.environ.get("GMKIT_SHARED")
    showing: Node = h.p["Their screen is showing this session, and only what they may see of it."]
    if screen_setting.shown_log() != page.session.path:
        showing = row(
            h.p["Their screen is not showing this session."],
            button("Show this session", call(Playing.on_show_to_players)),
        )
    link: Node = quiet_text("The gmkit command serves it, and prints its address.")
    if address:
        link = [
            h.a(".btn.primary.big", href=address, target="_blank", rel="noreferrer")[
                "Open the players' screen"
            ],
            quiet_text("Drag its window to the second monitor or the television."),
            qr_code(shared)
            if shared
            else quiet_text("For phones on this network, start gmkit with --share."),
        ]
    covers = row(
        curtain_button(is_down=screen_setting.curtain_is_down()),
        button("Show the story so far", call(Playing.on_show_previously).then(CLOSE_DIALOG)),
    )
    return dialog("Players", showing, link, covers, party_form(page))


@cached_view
def curtain_button(*, is_down: bool, classes: str = "") -> Node:
    label = "Curtain is down" if is_down else "Curtain"
    name = f"{label}: {'show' if is_down else 'hide'} the players' screen"
    action = call(Playing.on_curtain, down=not is_down)
    return button(label, action, key=".", classes=classes, on=is_down, name=name)


def party_form(page: Playing) -> Node:
    """Only until play begins. After that, each game's own board changes its party."""
    scene = page.session.scene
    if not scene.game.party or page.session.last.move not in ("start", "name_party"):
        return None
    box = text_field("Their names, with commas between", "names", placeholder=", ".join(scene.party_names))
    return [
        h.h2["Your party"],
        form(call(Playing.on_name_party), box, submit="Use these names"),
        quiet_text("Each takes the place and the figures of one of the scenario's own."),
    ]


def qr_code(address: str) -> Node:
    import segno

    code = segno.make(address).svg_inline(scale=6, light="white")
    return h.figure(".qr")[
        h.div(role="img", aria_label="QR code of the address")[Markup(code)],
        h.figcaption["On a phone: ", h.code[address]],
    ]
