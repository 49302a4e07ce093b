"""The form for any part of any scenario, made from its model."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import htpy as h
from htpy import Node
from pydantic.fields import FieldInfo
from pydantic_core import from_json, to_json

from gmkit.engine.errors import Where
from gmkit.engine.model import Model
from gmkit.engine.shape import extra, is_doodle, label, shape
from gmkit.engine.words import spoken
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
    return h.div(".fields")[faults([text for at, text in context.faults if at == where]), shown]


def faults(messages: list[str]) -> Node:
    return [h.p(".fault")["⚠ ", message] for message in messages]


def live(where: Where, eager: bool = True) -> dict[str, Any]:
    return {"data_act": act("edit", where).json, "data_eager": eager}


def area(title: str, text: str, where: Where, eager: bool = True) -> Node:
    return h.label(".field")[
        h.span[title], h.textarea(name="value", rows=1, **live(where, eager))["\n", text]
    ]


@drawn
def one(model: type[Model], name: str, stored: bytes, where: Where, context: Context) -> Node:
    info, value = model.model_fields[name], from_json(stored)
    title, (kind, of), default = (
        label(name, info),
        shape(info.annotation),
        None if info.is_required() else info.default,
    )
    long = any(getattr(limit, "max_length", None) and limit.max_length > LONG for limit in info.metadata)
    look, own = "wide", [text for _, text in context.faults]
    control: Node
    if is_doodle(info):
        control = row(
            doodle.picture(value) if value else None,
            button(f"Draw the {title.lower()}", sheet("doodle", at=where)),
        )
    elif refers := extra(info, "refers"):
        options = {"": "None"} | {name: name for name in (*dict(context.names)[refers], value) if name}
        control, look = select(title, "value", options, value or "", **live(where, False)), ""
    elif kind == "part":
        control, own = h.fieldset[h.legend[title], part(of, value or {}, where, context)], []
    elif kind == "list":
        control = h.fieldset[h.legend[title], several(title, of, value or [], where, context)]
        own = [text for at, text in context.faults if at == where]
    elif kind == "map":
        lines = (
            [f"{key}: {item}" for key, item in value.items()] if isinstance(value, dict) else [value or ""]
        )
        control = area(title, "\n".join(lines), where)
    elif kind == "choice":
        options = ({"": "None"} if default is None and not info.is_required() else {}) | {
            str(o): spoken(str(o)) for o in of
        }
        control, look = (
            select(title, "value", options, str(default if value is None else value), **live(where, False)),
            "",
        )
    elif kind == "flag":
        control, look = (
            check(title, "value", bool(default if value is None else value), **live(where, False)),
            "",
        )
    elif kind == "number":
        control, look = number(title, value, default, where), "narrow"
    elif long and name != "name":
        control = area(title, value or "", where)
    else:
        control, look = field(title, "value", value, placeholder=default or None, **live(where)), ""
    help = info.description and h.small[info.description]
    return h.div(class_=["slot", look], data_id=name)[control, help, faults(own)]


def number(title: str, value: object, default: object, where: Where) -> Node:
    box = field(
        title,
        "value",
        value,
        number=True,
        placeholder=None if default is None else str(default),
        **live(where),
    )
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


def several(title: str, of: Any, items: list[Any], where: Where, context: Context) -> Node:
    kind, inner = shape(of)
    if kind == "choice":
        toggled = {o: [i for i in inner if (i in items) != (i == o)] for o in inner}
        return row(
            [
                button(spoken(str(o)), act("edit", where, toggled[o]), on=o in items, look="small")
                for o in inner
            ]
        )

    def item(n: int, value: Any) -> Node:
        at = (*where, n)
        if kind == "part":
            name = name_of(value, n)
            return h.div(".item-card")[
                h.header[h.h3[name], handles(at, name)], part(inner, value, at, context.under(at))
            ]
        box = field(f"{title} {n + 1}", "value", value, bare=True, **live(at))
        return [
            h.div(".item-line")[box, handles(at, f"{title} {n + 1}")],
            faults([text for _, text in context.under(at).faults]),
        ]

    return [
        [item(n, value) for n, value in enumerate(items)],
        button("+ Add", act("add", where), name=f"Add to {title}", look="small"),
    ]
