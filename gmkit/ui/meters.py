"""Showing a meter, and setting it by hand."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.common_moves import set_
from gmkit.engine.meter import Meter
from gmkit.engine.scene import every_meter
from gmkit.engine.words import humanize

from .actions import Action, do, do_with_fields, open_dialog
from .context import BoardContext
from .controls import button, dialog, option_row, stepper
from .counters import new_counter
from .draw import cached_view, quiet_text, row
from .forms import form, text_field


def set_meter(meter: str, value: int | str) -> Action:
    return do(set_, meter=meter, value=str(value))


@cached_view
def meter_button(label: str, value: object, meter: str, classes: str = "") -> Node:
    """A big number. Pressing it sets the meter by hand."""
    return h.button(
        type="button",
        class_=["meter-button", classes],
        title=f"{label}: press to set by hand",
        data_action=open_dialog(set_by_hand, meter=meter).json,
    )[h.b[str(value)], h.small[label]]


def set_by_hand(board: BoardContext[Any, Any], *, meter: str = "") -> Node:
    """The dialog for one meter, or for all of them."""
    every = every_meter(board)
    one = [each for each in every if each.name == meter]
    stay_open = open_dialog(set_by_hand, meter=meter)
    return dialog(
        "Set by hand",
        None if one else row(button("+ Counter", open_dialog(new_counter), name="Add a counter")),
        [meter_control(each, stay_open) for each in one or every],
        row(button("All meters", open_dialog(set_by_hand))) if one else None,
        quiet_text("You outrank the rules. The log keeps both values, and Undo puts it back."),
    )


def meter_control(meter: Meter[Any], then: Action) -> Node:
    """The buttons that set a meter, each followed by the action `then`."""
    allowed = meter.allowed if isinstance(meter.allowed, range) else tuple(meter.allowed)
    return meter_row(meter.name, meter.value, allowed, then)


@cached_view
def meter_row(meter: str, value: Any, allowed: Sequence[Any], then: Action) -> Node:
    def set_to(new: int | str) -> Action:
        return set_meter(meter, new).then(then)

    label = humanize(meter)
    if isinstance(allowed, range):
        box = text_field("New value", "value", number=True, label_inside=True)
        control = row(
            stepper(
                label,
                h.b[str(value)],
                set_to(value - allowed.step),
                set_to(value + allowed.step),
                classes="icon",
            ),
            form(do_with_fields(set_, meter=meter), box, submit="Set", classes="line"),
        )
    else:
        control = option_row(label, {str(option): set_to(option) for option in allowed}, str(value))
    return h.div(".meter-row", data_id=meter)[h.span[label], control]
