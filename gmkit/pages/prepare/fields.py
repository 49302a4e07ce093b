"""The form for any part of any scenario, made from its model."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import htpy as h
from htpy import Node
from pydantic import TypeAdapter
from pydantic.fields import FieldInfo
from pydantic_core import from_json, to_json

from gmkit.engine.errors import KeyPath
from gmkit.engine.model import Model
from gmkit.scenario.shape import (
    field_extra,
    field_label,
    fields_of,
    is_doodle,
    is_picture,
    is_section,
    option_label,
    shape_of,
    without_defaults,
)
from gmkit.scenario.tables import Table, as_lines
from gmkit.ui import doodle
from gmkit.ui.actions import CLOSE_DIALOG, call, open_dialog
from gmkit.ui.controls import button, dialog, stepper
from gmkit.ui.draw import cached_view, row
from gmkit.ui.forms import checkbox, form, select, text_field

from .form_data import noun_of, value_at
from .form_page import Focus, FormPage
from .included import Included, included_lines
from .picking import pick_items
from .picture_field import Preview, picture_field

LONG = 1000  # text that may be longer than this gets a box that grows


class FormContext(NamedTuple):
    """The faults to show beside their fields, the names that a field can refer to, and the box to go to."""

    faults: tuple[tuple[KeyPath, str], ...]
    names: tuple[tuple[str, tuple[str, ...]], ...]  # by list
    focus: Focus | None
    included: tuple[Included, ...]  # what other files add
    previews: tuple[Preview, ...]
    unused: frozenset[str] = frozenset()  # the fields that an option chosen further up has no use for

    def under(self, where: KeyPath) -> "FormContext":
        """Only what concerns one part of the form, so that the other parts' drawings stay cached."""
        if not (self.faults or self.focus or self.included or self.previews):
            return self
        faults = tuple(fault for fault in self.faults if fault[0][: len(where)] == where)
        has_focus = self.focus and self.focus.where[: len(where)] == where
        included = tuple(part for part in self.included if part.where[: len(where)] == where)
        previews = tuple(each for each in self.previews if each.where[: len(where)] == where)
        focus = self.focus if has_focus else None
        return self._replace(faults=faults, focus=focus, included=included, previews=previews)

    def typed_at(self, where: KeyPath) -> dict[str, Any]:
        """The attributes of a box that is typed in. It reports every key."""
        token = self.focus.token if self.focus and self.focus.where == where else None
        return {"data_action": call(FormPage.on_edit, where).json, "data_eager": True, "data_focus": token}

    def fault_lines(self, only: KeyPath | None = None) -> Node:
        """Each has an id, so that its coming or going does not move the box that is being typed in."""
        shown = [(at, message) for at, message in self.faults if only in (None, at)]
        return [h.p(".fault", data_id=f"{at} {message}")["⚠ ", message] for at, message in shown]


def names_of(info: FieldInfo, items: list[Any]) -> tuple[str, ...]:
    """What to call each item in a list of models. One that has no name goes by its place, as Guard 3."""
    noun = noun_of(shape_of(shape_of(info.annotation).of).of).capitalize()
    return tuple(
        str(item.get("name") or item.get("kind") or f"{noun} {n}") for n, item in enumerate(items, 1)
    )


def unused_fields(model: type[Model], data: Mapping[str, Any]) -> set[str]:
    """A menu may say which fields each option `uses`. These are the ones that only its other options use."""
    unused: set[str] = set()
    for name, info in fields_of(model).items():
        if uses := field_extra(info, "uses"):
            chosen = uses.get(str(data.get(name) or info.default), ())
            unused |= {field for fields in uses.values() for field in fields if field not in chosen}
    return unused


def model_fields_view(
    model: type[Model], data: Mapping[str, Any], where: KeyPath, context: FormContext
) -> Node:
    inherited = {str(part.where[-1]): part.text for part in context.included if part.where[:-1] == where}
    context = context._replace(unused=context.unused | unused_fields(model, {**data, **inherited}))

    def field(name: str) -> str:
        at = (*where, name)
        if name in context.unused and not context.under(at).faults:
            return ""
        return field_view(model, name, to_json(data.get(name)), at, context.under(at))

    shown = [field(name) for name in (fields_of(model) if where else basic_fields(model))]
    groups = [field_group(*shown[start : start + 3]) for start in range(0, len(shown), 3)]
    return h.div(".fields")[context.fault_lines(where), groups]


@cache
def basic_fields(model: type[Model]) -> list[str]:
    fields = fields_of(model).items()
    return [name for name, info in fields if not is_section(info) and name not in ("game", "include")]


@cached_view
def field_group(*fields: str) -> Node:
    """A press sends only the large drawings that it has changed, and one field is seldom large enough."""
    return h.div(".field-group")[fields]


def picked_at(where: KeyPath) -> dict[str, Any]:
    """The attributes of a menu or a check box."""
    return {"data_action": call(FormPage.on_edit, where).json}


@cached_view
def field_view(model: type[Model], name: str, stored: bytes, where: KeyPath, context: FormContext) -> Node:
    """A field, with its help and its faults. The value comes as JSON so that the drawing can be cached."""
    info, value = fields_of(model)[name], from_json(stored)
    title, (kind, of) = field_label(name, info), shape_of(info.annotation)
    width, faults = "wide", context.fault_lines()
    included = included_lines(list(context.included), kind)
    control: Node
    if is_doodle(info):
        draw = button(f"Draw the {title.lower()}", open_dialog(draw_doodle, where=where))
        control = row(doodle.doodle_image(value) if value else None, draw)
    elif is_picture(info):
        control = picture_field(where, *context.previews)
    elif (refers := field_extra(info, "refers")) and kind == "list":
        control = h.fieldset[h.legend[title], name_toggles(refers, value or [], where, context)]
    elif refers:
        options = {"": "None"} | {name: name for name in (*dict(context.names)[refers], value) if name}
        control, width = select(title, "value", options, value or "", **picked_at(where)), ""
    elif kind == "model":
        control = h.fieldset[h.legend[title], model_fields_view(of, value or {}, where, context)]
        faults = included = None
    elif kind == "list":
        control = h.fieldset[h.legend[title], list_field(title, info, value or [], where, context)]
        faults = context.fault_lines(where)
    elif kind == "map" or (is_long(info) and name != "name"):
        if value is None and not context.included and not info.is_required():
            value = info.default
        control = growing_box(title, without_defaults(info.annotation, value), where, context)
    else:
        control = simple_field(title, info, value, where, context)
        width = "narrow" if kind == "number" else ""
    help = info.description and h.small[info.description]
    return h.div(class_=["slot", width], data_id=name)[control, included, help, faults]


def name_toggles(section: str, picked: list[str], where: KeyPath, context: FormContext) -> Node:
    """A button for each item of a section, but for the one that this form is about."""
    others = [name for n, name in enumerate(dict(context.names)[section]) if where[:2] != (section, n)]
    toggles = [toggle_button(name, name, picked, where) for name in dict.fromkeys([*others, *picked])]
    return h.div(".row.names.scrolls")[toggles]


def toggle_button(label: str, option: object, picked: list[Any], where: KeyPath) -> Node:
    return button(label, call(FormPage.on_toggle, where, option), on=option in picked, classes="small")


def is_long(info: FieldInfo) -> bool:
    return any((getattr(limit, "max_length", None) or 0) > LONG for limit in info.metadata)


def growing_box(title: str, value: str | Table | None, where: KeyPath, context: FormContext) -> Node:
    text = as_lines(value) if isinstance(value, dict | list) else value
    box = h.textarea(name="value", rows=1, **context.typed_at(where))["\n", text]
    return h.label(".field")[h.span[title], box]


def simple_field(title: str, info: FieldInfo, value: Any, where: KeyPath, context: FormContext) -> Node:
    """A menu, a flag, a number or a line of text."""
    (kind, of), default = shape_of(info.annotation), None if info.is_required() else info.default
    if context.included:
        default = context.included[0].text
    current = default if value is None else value
    if kind == "option":
        none = {"": "None"} if info.default is None else {}
        options = none | {str(option): option_label(info, option) for option in of}
        return select(title, "value", options, str(current), **picked_at(where))
    if kind == "flag":
        is_on = TypeAdapter(bool).validate_python(current or False)
        return checkbox(title, "value", on=is_on, **picked_at(where))
    if kind == "number":
        return number_box(title, value, default, where, context)
    return text_field(title, "value", value, placeholder=default or None, **context.typed_at(where))


def number_box(title: str, value: object, default: object, where: KeyPath, context: FormContext) -> Node:
    hint = None if default is None else str(default)
    box = text_field(title, "value", value, number=True, placeholder=hint, **context.typed_at(where))
    lower, higher = call(FormPage.on_nudge, where, -1), call(FormPage.on_nudge, where, +1)
    return h.div(".number-box")[box, stepper(title, None, lower, higher)]


def draw_doodle(page: FormPage, *, where: KeyPath) -> Node:
    pad = doodle.doodle_pad("value", "Doodle", value_at(page.data, where) or "")
    return dialog("Doodle", form(call(FormPage.on_edit, where).then(CLOSE_DIALOG), pad, submit="Keep it"))


@cached_view
def item_buttons(where: KeyPath, name: str) -> Node:
    up, down = call(FormPage.on_shift, where, -1), call(FormPage.on_shift, where, +1)
    copy, remove = call(FormPage.on_copy, where), call(FormPage.on_remove, where)
    return h.div(".handles")[
        button("↑", up, name=f"Move {name} up", classes="ghost small", repeats=True),
        button("↓", down, name=f"Move {name} down", classes="ghost small", repeats=True),
        button("Copy", copy, name=f"Copy {name}", classes="ghost small", starts_typing=True),
        button("Remove", remove, name=f"Remove {name}", classes="ghost small danger"),
    ]


def list_field(title: str, info: FieldInfo, items: list[Any], where: KeyPath, context: FormContext) -> Node:
    kind, of = shape_of(shape_of(info.annotation).of)
    if kind == "option":
        return row([toggle_button(option_label(info, each), each, items, where) for each in of])

    def item(n: int, value: Any) -> Node:
        at = (*where, n)
        if kind == "model":
            name = names_of(info, items)[n]
            return h.div(".item-card")[
                h.header[h.h3[name], item_buttons(at, name)],
                model_fields_view(of, value, at, context.under(at)),
            ]
        box = text_field(f"{title} {n + 1}", "value", value, label_inside=True, **context.typed_at(at))
        return [
            h.div(".item-line")[box, item_buttons(at, f"{title} {n + 1}")],
            context.under(at).fault_lines(),
        ]

    buttons = row(add_button(title, where, classes="small"), pick_button(title, info, where, classes="small"))
    return [[item(n, value) for n, value in enumerate(items)], buttons]


def pick_button(title: str, info: FieldInfo, where: KeyPath, *, classes: str) -> Node:
    """For a list of named things, unless it is inside an item, which other scenarios have no match for."""
    kind, of = shape_of(shape_of(info.annotation).of)
    if kind != "model" or "name" not in fields_of(of) or any(isinstance(key, int) for key in where):
        return None
    pick = open_dialog(pick_items, where=where)
    return button("+ Copy from…", pick, name=f"Copy {title} from another scenario", classes=classes)


def add_button(title: str, where: KeyPath, *, classes: str) -> Node:
    add = call(FormPage.on_add, where)
    return button("+ Add", add, name=f"Add to {title}", classes=classes, starts_typing=True)
