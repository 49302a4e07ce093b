"""Counters, drawn as clocks or as numbers, and their dialog."""

from math import cos, sin, tau
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.common_moves import set_
from gmkit.engine.counter_moves import add_counter, change_counter, count, remove_counter
from gmkit.engine.counters import Counters, PublicCounter
from gmkit.engine.model import Counter

from .actions import do, do_with_fields, open_dialog
from .context import BoardContext
from .controls import button, dialog, stepper
from .draw import badge, cached_view, quiet_text, row, titled_box
from .forms import checkbox, form, select, text_field

MAX_SEGMENTS = 24  # a larger clock has no lines between its segments


@cached_view
def clock(value: int, of: int) -> Node:
    def rim(part: int) -> str:
        return f"{10 * sin(tau * part / of):.2f} {-10 * cos(tau * part / of):.2f}"

    filled = h.circle(".filled", r=10)
    if value < of:
        filled = h.path(".filled", d=f"M0 0L0 -10A10 10 0 {int(value * 2 > of)} 1 {rim(value)}Z")
    spokes = "".join(f"M0 0L{rim(part)}" for part in range(of)) if 1 < of <= MAX_SEGMENTS else ""
    return h.svg(
        class_=["counter-clock", value == of and "full"], viewBox="-11 -11 22 22", aria_hidden="true"
    )[filled, h.path(".spokes", d=spokes), h.circle(".spokes", r=10)]


def figures(counter: Counter | PublicCounter) -> Node:
    return h.b[f"{counter.value:,}", counter.of and h.small[f"/{counter.of:,}"]]


@cached_view
def counter_box(counters: Counters) -> Node:
    add = button("+ Add", open_dialog(new_counter), classes="ghost small", name="Add a counter")
    lines = [counter_line(each) for each in counters]
    return titled_box("Counters", lines or quiet_text("None yet."), tools=add, classes="counters")


@cached_view
def counter_line(counter: Counter) -> Node:
    name = counter.name
    about = h.button(
        type="button", title=f"Change {name}", data_action=open_dialog(edit_counter, name=name).json
    )[
        counter.of and clock(counter.value, counter.of),
        h.span[name, " ", badge("shown", "warm") if counter.public else None],
    ]
    return h.div(".counter-line", data_id=name, data_in_view=True)[
        about, stepper(name, figures(counter), do(count, name=name, by=-1), do(count, name=name))
    ]


def public_counter_list(counters: tuple[PublicCounter, ...]) -> Node:
    items = [
        h.li[each.of and clock(each.value, each.of), h.span[each.name], figures(each)] for each in counters
    ]
    return h.ul(".public-counters")[items] if items else None


def settings(board: BoardContext[Any, Any], counter: Counter | None) -> Node:
    every = counter and counter.every
    units = {"": "Only by hand"} | {
        unit: f"Every {unit}" for unit in (*board.scenario.time_units, every) if unit
    }
    return [
        text_field("Out of", "of", counter and counter.of, number=True),
        select("Goes up", "every", units, every or ""),
        checkbox("Show the players", "public", on=bool(counter and counter.public)),
    ]


def new_counter(board: BoardContext[Any, Any]) -> Node:
    return dialog(
        "Add a counter",
        form(
            do_with_fields(add_counter),
            text_field("Name", "name", autofocus=True),
            text_field("Starts at", "value", number=True, placeholder="0"),
            settings(board, None),
            submit="Add",
        ),
        quiet_text("With a number in “Out of”, it is drawn as a clock. A counter lasts from scene to scene."),
    )


def edit_counter(board: BoardContext[Any, Any], *, name: str) -> Node:
    counter = next((each for each in board.counters if each.name == name), None)
    if not counter:
        return None
    return dialog(
        name,
        form(
            do_with_fields(set_, meter=f"{name}.count"),
            text_field("Count", "value", number=True, placeholder=counter.value),
            submit="Set",
        ),
        form(
            do(change_counter, name=name),
            text_field("Name", "new_name", name),
            settings(board, counter),
            submit="Change",
        ),
        row(button("Remove", do(remove_counter, name=name), classes="danger")),
    )
