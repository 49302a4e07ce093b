"""The dialogs that every game's table has."""

from collections.abc import Callable
from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.common_moves import roll
from gmkit.session import tidying
from gmkit.session.writer import Session
from gmkit.ui.actions import Action, call, do, do_with_fields, open_dialog
from gmkit.ui.choices import Choice
from gmkit.ui.controls import button, dialog, option_row
from gmkit.ui.draw import quiet_text, row
from gmkit.ui.forms import checkbox, form, text_field

from ..addresses import address_of
from ..cards import defaults_warning, game_and_folder
from ..file_lists import page_of_files, readable_scenarios, scenarios_in_use
from ..search import search_box, search_status
from .playing import Playing

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
REST = Choice("rest before the next scene", default=False)
OWN_PARTY = Choice("the next scene's own party", default=False)
OURS, THEIRS = "The same party", "The scenario's own party"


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


def scenario_picker(page: Playing, action_for: Callable[[str], Action], first: Path | None = None) -> Node:
    """A button for each scenario, with the action for its address. One may be put `first`, and stands out."""
    every = sorted(scenarios_in_use(), key=lambda path: path != first)
    paths, pager = page_of_files(page, every, 12, "scenarios")
    buttons = [
        button(
            scenario.title,
            action_for(address_of(path)),
            under="Conflicted copy" if tidying.is_conflicted_copy(path) else game_and_folder(scenario, path),
            classes="big primary" if path == first else "big",
        )
        for path, scenario in readable_scenarios(paths).items()
    ]
    return [
        defaults_warning(),
        row(search_box(page.choices), pager),
        h.div(".choices")[buttons],
        search_status(page, found_any=bool(buttons)),
    ]


def interruptions(page: Playing) -> Node:
    move_on = button("Next scene instead", open_dialog(next_scene), classes="small")
    return dialog(
        "Interrupt with another scenario",
        row(
            quiet_text("This scene waits until you press Return. Those of the party in both go as they are."),
            move_on,
        ),
        scenario_picker(page, lambda address: call(Playing.on_interrupt, address)),
    )


def explain_rest(session: Session) -> str:
    """For each game that the session has played."""
    played = {session.last.game, *(game for game, left in session.trail.departures.items() if left)}
    sentences = [
        f"{game.title}: a rest {game.party.rest_does}."
        for game in games.every()
        if game.name in played and game.party and game.party.rest_does
    ]
    return " ".join(sentences) or "So far there is nothing for a rest to restore."


def next_scene(page: Playing) -> Node:
    origin = page.scene_file.origin
    rest, use_theirs = page.choices[REST], page.choices[OWN_PARTY]
    parties = {OURS: OWN_PARTY.set(False), THEIRS: OWN_PARTY.set(True)}
    rests = {"No rest": REST.set(False), "Rest first": REST.set(True)}
    return dialog(
        "Next scene",
        row(
            option_row("Who goes on", parties, THEIRS if use_theirs else OURS),
            option_row("Rest", rests, "Rest first" if rest else "No rest"),
        ),
        quiet_text(explain_rest(page.session)),
        scenario_picker(
            page,
            lambda address: call(Playing.on_next_scene, address, rest=rest, own_party=use_theirs),
            first=origin.following_file() if origin else None,
        ),
    )
