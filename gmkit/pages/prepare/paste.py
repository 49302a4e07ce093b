"""The dialog for pasted notes, which shows what was understood before it becomes a draft."""

from typing import Any

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.words import humanize
from gmkit.scenario.shape import field_label, fields_of
from gmkit.session.pasted_notes import notes_as_data
from gmkit.ui.actions import Action
from gmkit.ui.controls import button, dialog
from gmkit.ui.draw import quiet_text
from gmkit.ui.forms import form


def paste_dialog(game: str, text: str, read: Action, make_draft: Action) -> Node:
    """`text` is the notes as they were last read."""
    reader = games.find(game).notes_reader
    assert reader, "only a game that reads notes has a button for them"
    box = h.textarea(
        name="text", rows=18, aria_label="Your notes", autofocus=True, placeholder=reader.example
    )
    understood: Node = quiet_text("Paste Markdown or plain text, and see here what gmkit makes of it.")
    if text:
        understood = preview(notes_as_data(text, game))
    return dialog(
        "Paste your notes",
        form(
            read,
            h.div(".whole.pasted")[box, h.div(".understood.scrolls", tabindex=0)[understood]],
            button(
                "Make a draft", make_draft, sends_form=True, why_not="" if text else "Press Read them first."
            ),
            submit="Read them",
        ),
        classes="wide",
    )


def preview(data: dict[str, Any]) -> Node:
    fields = fields_of(games.find(data["game"]).scenario)
    placed = [
        [h.h3[field_label(key, field)], outline(data[key])]
        for key, field in fields.items()
        if data.get(key) and key not in ("game", "notes")
    ]
    if not data["notes"]:
        return [h.p(".good")["Every line was placed."], placed]
    return [h.h3(".warm")["Not placed, and kept in the notes"], h.p[data["notes"]], placed]


def outline(value: Any) -> Node:
    if isinstance(value, list):
        return h.ul[[h.li[outline(item)] for item in value]]
    if not isinstance(value, dict):
        return str(value)
    name = value.get("name") or value.get("kind")
    rest = {key: inside for key, inside in value.items() if inside and inside != name}
    return [
        name and h.b[name],
        [h.div[h.small[f"{humanize(key)} "], outline(inside)] for key, inside in rest.items()],
    ]
