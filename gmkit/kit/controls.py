"""Buttons and fields."""

from collections.abc import Mapping
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.table import Table

from .acts import Act, act, sheet
from .draw import drawn


@drawn
def button(
    label: str,
    does: Act,
    *,
    look: str = "",
    key: str = "",
    under: str = "",
    name: str = "",
    on: bool | None = None,
    why_not: str = "",
    repeats: bool = False,
) -> Node:
    """A button. Its label may be text or `markup`, and `name` is spoken in place of a label that is a picture.

    `look`: primary, danger, ghost, small, big, or a board's own class. `under` is a second line, for odds. `on`
    makes it a toggle. With `why_not` it is dimmed, and a press says why. Unless it `repeats`, a double click is one.
    """
    return h.button(
        type="button",
        class_=["btn", look],
        title=why_not or name or None,
        aria_label=name or None,
        aria_pressed=None if on is None else str(on).lower(),
        aria_disabled="true" if why_not else None,
        data_act=(act("refuse", why_not) if why_not else does).json,
        data_key=key or None,
        data_hint=(name or label) if key else None,
        data_repeats=repeats,
    )[h.span[label, h.small[under]] if under else label, key and h.kbd(aria_hidden="true")[key]]


def offer(table: Table[Any, Any], label: str, move: Act, **options: Any) -> Node:
    """A button for a move, dimmed whenever the rules would refuse it."""
    _, (name,), args, _ = move.parts()
    return button(label, move, why_not=table.refusal(name, args), **options)


def either(label: str, options: Mapping[str, Act], chosen: object) -> Node:
    """A row of choices, of which the one labelled `chosen` is on."""
    choices = [button(text, does, on=text == chosen, look="small") for text, does in options.items()]
    return h.div(".either", role="group", aria_label=label)[choices]


@drawn
def counter(label: str, value: object, meter: str, look: str = "") -> Node:
    """A big number. Pressing it sets the meter by hand."""
    return h.button(
        type="button",
        class_=["counter", look],
        title=f"{label}: press to set by hand",
        data_act=sheet("set", meter=meter).json,
    )[h.b[str(value)], h.small[label]]


def undo_redo(can_undo: bool, can_redo: bool) -> Node:
    return [
        button(
            f"{arrow} {name}",
            act(name.lower()),
            key=key,
            name=name,
            repeats=True,
            why_not="" if can else f"Nothing to {name.lower()}.",
        )
        for arrow, name, key, can in [("↶", "Undo", "z", can_undo), ("↷", "Redo", "y", can_redo)]
    ]


def rule(section: str) -> Node:
    """Opens the rules at one of their headings."""
    return button("§", sheet("rules", section=section), look="ghost small", name=f"Rules: {section}")


def form(does: Act, *inside: Node, submit: str = "", look: str = "", key: str = "") -> Node:
    """Fields are arguments by their names, and blank ones are left out. With no `submit`, any change sends it."""
    send = (
        submit
        and h.button(".btn.send", type="submit", data_key=key or None, data_hint=(key and submit) or None)[
            submit
        ]
    )
    return h.form(class_=["form", look], data_act=does.json, data_live=not submit, novalidate=True)[
        inside, send
    ]


def field(
    label: str, name: str, value: object = None, *, number: bool = False, bare: bool = False, **more: Any
) -> Node:
    """`bare` puts the label inside the box."""
    given = {"inputmode": "numeric"} if number else {}
    given |= {"aria_label": label, "placeholder": label} if bare else {}
    box = h.input(
        name=name,
        type="text",
        value="" if value is None else str(value),
        autocomplete="off",
        **given | more,
    )
    return h.label(class_=["field", number and "number"])[not bare and h.span[label], box]


def select(label: str, name: str, options: Mapping[Any, str], chosen: object = None, **more: Any) -> Node:
    items = [h.option(value=str(value), selected=value == chosen)[text] for value, text in options.items()]
    return h.label(".field")[h.span[label], h.select(name=name, **more)[items]]


def check(label: str, name: str, on: bool = False, **more: Any) -> Node:
    return h.label(".check")[h.input(type="checkbox", name=name, checked=on, **more), label]


def upload(label: str, does: Act, accept: str, megabytes: int) -> Node:
    """The act is given `name` and `content`."""
    box = h.input(".unseen", type="file", accept=accept, data_upload=does.json, data_megabytes=megabytes)
    return h.label(".btn")[label, box]


def dialog(title: str, *inside: Node, look: str = "") -> Node:
    """What a sheet's function returns."""
    close = button("Close", sheet(None), look="ghost small", key="Escape")
    return h.div(".veil", data_id=f"sheet {title}", data_veil=sheet(None).json)[
        h.div(class_=["sheet", look], role="dialog", aria_modal="true", aria_label=title, tabindex=-1)[
            h.header[h.h2[title], close], h.div(".body", tabindex=0)[inside]
        ]
    ]
