"""Setting any meter by hand."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.table import Table
from gmkit.engine.words import spoken
from gmkit.kit.acts import Act, do, sheet
from gmkit.kit.controls import button, dialog, either, field, form
from gmkit.kit.draw import drawn, quiet, row


def by_hand(table: Table[Any, Any]) -> Node:
    dials, meters = (
        table.game.dials(table.scenario, table.state),
        table.game.meters(table.scenario, table.state),
    )
    one = table.choices.get("meter") or ""
    shown = [one] if one in dials else list(dials)
    return dialog(
        "Set by hand",
        [
            dial(name, meters[name], dials[name] if isinstance(dials[name], range) else tuple(dials[name]))
            for name in shown
        ],
        row(button("All meters", sheet("set", meter=None))) if one in dials else None,
        quiet("You outrank the rules. The log keeps both values, and Undo puts it back."),
    )


@drawn
def dial(meter: str, value: Any, allowed: Sequence[Any]) -> Node:
    def to(new: object) -> Act:
        return do("set", meter=meter, value=new).then(sheet="set")

    label = spoken(meter)
    if isinstance(allowed, range):
        less, more = value - allowed.step, value + allowed.step
        control = row(
            button("−", to(less), name=f"Lower {label}", look="icon", repeats=True),
            h.b[str(value)],
            button("+", to(more), name=f"Raise {label}", look="icon", repeats=True),
            form(
                do("set", meter=meter),
                field("New value", "value", number=True, bare=True),
                submit="Set",
                look="line",
            ),
        )
    else:
        control = either(label, {str(option): to(option) for option in allowed}, str(value))
    return h.div(".dial", data_id=meter)[h.span[label], control]
