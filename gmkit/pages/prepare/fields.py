"""The form for any part of any scenario, made from its model."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import htpy as h
from htpy import Node
from pydantic.fields import FieldInfo
from pydantic_core import from_json, to_json

from gmkit.engine.errors import Where
from gmkit.engine.model import Model
from gmkit.engine.shape import extra, is_doodle, label, shape, worded
from gmkit.engine.writing import lean
from gmkit.kit import doodle
from gmkit.kit.acts import act, sheet
from gmkit.kit.controls import button, check, field, select
from gmkit.kit.draw import drawn, row

LONG = 1000  # text that may be longer than this gets a box that grows


class Context(NamedTuple):
    """The faults to show beside their fields, and the names that a field can refer to, by list."""

    faults: tuple[tuple[Where, str], ...]
    names: tuple[tuple[str, tuple[str, ...]], ...]

    def under(self, where: Where) -> "Context":
        return self._replace(faults=tuple(fault for fault in self.faults if fault[0][: len(where)] == where))

    def shown(self, only: Where | None = None) -> Node:
        return [h.p(".fault")["⚠ ", message] for at, message in self.faults if only in (None, at)]


def is_section(info: FieldInfo) -> bool:
    """A part or a list of parts, which at the top of a scenario gets a page to itself."""
    kind, of = shape(info.annotation)
    return kind == "part" or (kind == "list" and shape(of).kind == "part")


def name_of(item: Any, n: int) -> str:
    return str(item.get("name") or item.get("kind") or f"Number {n + 1}")


def part(model: type[Model], data: Mapping[str, Any], where: Where, context: Context) -> Node:
    names = [
        name for name, info in model.model_fields.items() if where or not (is_section(info) or name == "game")
    ]
    shown = [
        one(model, name, to_json(data.get(name)), (*where, name), context.under((*where, name)))
        for name in names
    ]
    return h.div(".fields")[context.shown(where), shown]


def live(where: Where, eager: bool = True) -> dict[str, Any]:
    return {"data_act": act("edit", where).json, "data_eager": eager}


@drawn
def one(model: type[Model], name: str, stored: bytes, where: Where, context: Context) -> Node:
    """A field, with its help and its faults. The value comes as JSON so that the drawing can be cached."""
    info, value = model.model_fields[name], from_json(stored)
    title, (kind, of) = label(name, info), shape(info.annotation)
    width, faults = "wide", context.shown()
    control: Node
    if is_doodle(info):
        draw = button(f"Draw the {title.lower()}", sheet("doodle", at=where))
        control = row(doodle.picture(value) if value else None, draw)
    elif refers := extra(info, "refers"):
        options = {"": "None"} | {name: name for name in (*dict(context.names)[refers], value) if name}
        control, width = select(title, "value", options, value or "", **live(where, False)), ""
    elif kind == "part":
        control, faults = h.fieldset[h.legend[title], part(of, value or {}, where, context)], None
    elif kind == "list":
        control = h.fieldset[h.legend[title], several(title, info, value or [], where, context)]
        faults = context.shown(where)
    elif kind == "map" or (is_long(info) and name != "name"):
        control = area(title, lean(info.annotation, value), where)
    else:
        control, width = single(title, info, value, where), "narrow" * (kind == "number")
    help = info.description and h.small[info.description]
    return h.div(class_=["slot", width], data_id=name)[control, help, faults]


def is_long(info: FieldInfo) -> bool:
    return any((getattr(limit, "max_length", None) or 0) > LONG for limit in info.metadata)


def area(title: str, value: str | dict[str, Any] | None, where: Where) -> Node:
    text = "\n".join(f"{key}: {item}" for key, item in value.items()) if isinstance(value, dict) else value
    return h.label(".field")[h.span[title], h.textarea(name="value", rows=1, **live(where))["\n", text]]


def single(title: str, info: FieldInfo, value: Any, where: Where) -> Node:
    """A choice, a flag, a number or a line of text."""
    (kind, of), default = shape(info.annotation), None if info.is_required() else info.default
    current = default if value is None else value
    if kind == "choice":
        none = {"": "None"} if info.default is None else {}
        options = none | {str(option): worded(info, option) for option in of}
        return select(title, "value", options, str(current), **live(where, False))
    if kind == "flag":
        return check(title, "value", bool(current), **live(where, False))
    if kind == "number":
        return number(title, value, default, where)
    return field(title, "value", value, placeholder=default or None, **live(where))


def number(title: str, value: object, default: object, where: Where) -> Node:
    hint = None if default is None else str(default)
    box = field(title, "value", value, number=True, placeholder=hint, **live(where))
    return h.div(".stepper")[
        box,
        button("−", act("nudge", where, -1), name=f"Lower {title}", look="small", repeats=True),
        button("+", act("nudge", where, +1), name=f"Raise {title}", look="small", repeats=True),
    ]


@drawn
def handles(where: Where, name: str) -> Node:
    return h.div(".handles")[
        button("↑", act("shift", where, -1), name=f"Move {name} up", look="ghost small", repeats=True),
        button("↓", act("shift", where, +1), name=f"Move {name} down", look="ghost small", repeats=True),
        button("Copy", act("copy", where), name=f"Copy {name}", look="ghost small"),
        button("Remove", act("remove", where), name=f"Remove {name}", look="ghost small danger"),
    ]


def several(title: str, info: FieldInfo, items: list[Any], where: Where, context: Context) -> Node:
    kind, of = shape(shape(info.annotation).of)

    def toggle(option: Any) -> Node:
        flipped = [other for other in of if (other in items) != (other == option)]
        return button(worded(info, option), act("edit", where, flipped), on=option in items, look="small")

    def item(n: int, value: Any) -> Node:
        at = (*where, n)
        if kind == "part":
            name = name_of(value, n)
            return h.div(".item-card")[
                h.header[h.h3[name], handles(at, name)], part(of, value, at, context.under(at))
            ]
        box = field(f"{title} {n + 1}", "value", value, bare=True, **live(at))
        return [h.div(".item-line")[box, handles(at, f"{title} {n + 1}")], context.under(at).shown()]

    if kind == "choice":
        return row([toggle(option) for option in of])
    add = button("+ Add", act("add", where), name=f"Add to {title}", look="small")
    return [[item(n, value) for n, value in enumerate(items)], add]
