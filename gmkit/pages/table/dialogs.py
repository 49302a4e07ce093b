"""The dialogs that every game's table has."""

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.common_moves import roll
from gmkit.session import library
from gmkit.ui.actions import call, do, do_with_fields
from gmkit.ui.controls import button, dialog
from gmkit.ui.draw import quiet_text, row
from gmkit.ui.forms import checkbox, form, text_field

from ..addresses import address_of
from ..file_lists import page_of_files, readable_scenarios, search_box
from .playing import Playing

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)


def free_dice(page: Playing) -> Node:
    usual = [
        button(f"d{sides}", do(roll, expression=f"d{sides}"), classes="big grow", sends_form=True)
        for sides in USUAL_SIDES
    ]
    return dialog(
        "Free dice",
        form(
            do_with_fields(roll),
            h.div(".row.whole")[usual],
            text_field("Any others, like 2d6+3 fire, d%, 4d6dl1 or 3d6!", "expression", autofocus=True),
            checkbox("Show the players", "public"),
            submit="Roll",
            keep_as="free dice",
        ),
        quiet_text("Free dice are yours alone unless you show them."),
    )


def interruptions(page: Playing) -> Node:
    every = [*library.own_scenarios(), *library.bundled_scenarios()]
    paths, pager = page_of_files(every, 12, page.choices, "scenarios")
    buttons = [
        button(
            scenario.title,
            call(Playing.on_interrupt, address_of(path)),
            under=games.find(scenario.game).title,
            classes="big",
        )
        for path, scenario in readable_scenarios(paths).items()
    ]
    return dialog(
        "Interrupt with another scenario",
        quiet_text("This scene waits where it stands, in the same log, until you press Return."),
        h.div(".choices")[buttons],
        row(search_box(page.choices), pager),
    )
