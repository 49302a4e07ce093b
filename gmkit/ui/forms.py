"""Forms and their fields."""

from collections.abc import Mapping
from typing import Any

import htpy as h
from htpy import Node

from .actions import Action


def form(
    action: Action, *inside: Node, submit: str = "", classes: str = "", key: str = "", keep_as: str = ""
) -> Node:
    """Each field is an argument of the action, by its name, and blank ones are left out.

    `submit` is the label of the button that sends it. With none, any change sends it. Until it is sent, the
    browser keeps what was typed, for this action. If the action changes with the GM's choices, name the form
    with `keep_as`.
    """
    send: Node = None
    if submit:
        hint = submit if key else None
        send = h.button(".btn.send", type="submit", data_key=key or None, data_hint=hint)[submit]
    return h.form(
        class_=["form", classes],
        data_action=action.json,
        data_keep_as=keep_as or None,
        data_live=not submit,
        novalidate=True,
    )[inside, send]


def nest_fields(fields: Mapping[str, Any]) -> dict[str, Any]:
    """In a move's form, a field named `members.2.name` gives `{"members": {"2": {"name": ...}}}`."""
    nested: dict[str, Any] = {}
    for name, value in fields.items():
        *parents, last = name.split(".")
        inner = nested
        for parent in parents:
            inner = inner.setdefault(parent, {})
        inner[last] = value
    return nested


def text_field(
    label: str,
    name: str,
    value: object = None,
    *,
    number: bool = False,
    label_inside: bool = False,
    **attributes: Any,
) -> Node:
    usual = {}
    if number:
        usual["inputmode"] = "numeric"
    if label_inside:
        usual |= {"aria_label": label, "placeholder": label}
    text = "" if value is None else str(value)
    box = h.input(name=name, type="text", value=text, autocomplete="off", **usual | attributes)
    return h.label(class_=["field", number and "number"])[not label_inside and h.span[label], box]


def text_area(label: str, name: str, value: str = "", **attributes: Any) -> Node:
    """For text that may have several lines."""
    return h.label(".field.whole")[h.span[label], h.textarea(name=name, rows=3, **attributes)[value]]


def select(
    label: str, name: str, options: Mapping[Any, str], chosen: object = None, **attributes: Any
) -> Node:
    items = [h.option(value=str(value), selected=value == chosen)[text] for value, text in options.items()]
    return h.label(".field")[h.span[label], h.select(name=name, **attributes)[items]]


def checkbox(label: str, name: str, *, on: bool = False, **attributes: Any) -> Node:
    return h.label(".check")[h.input(type="checkbox", name=name, checked=on, **attributes), label]


def upload_button(label: str, action: Action, accept: str, megabytes: int) -> Node:
    """The action is given the file's `name` and `content`."""
    box = h.input(".unseen", type="file", accept=accept, data_upload=action.json, data_megabytes=megabytes)
    return h.label(".btn")[label, box]
