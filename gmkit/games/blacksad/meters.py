"""The meters, and setting them by hand."""

from collections.abc import Sequence
from typing import Any

from gmkit.engine.game import MeterValues

from . import order, rules
from .rules import HEALTH
from .scenario import MAX_DRIVE, Scenario
from .state import NOBODY, State

MAX_PAGES = 10_000


def meters(_: Scenario, state: State) -> MeterValues:
    found: MeterValues = {"status": state.status, "page": state.page, "acting": state.acting or NOBODY}
    for each in state.fighters:
        found[f"{each.name}.resistance"] = each.resistance
        found[f"{each.name}.health"] = each.health
        found[f"{each.name}.drive"] = each.drive
    return found


def dials(scenario: Scenario, state: State) -> dict[str, Sequence[int] | Sequence[str]]:
    found: dict[str, Sequence[int] | Sequence[str]] = {
        "status": ("playing", "over"),
        "page": range(max(MAX_PAGES, state.page) + 1),
        "acting": [each.name for each in state.fighters if not order.no_strip(each)] or [NOBODY],
    }
    for each in state.fighters:
        found[f"{each.name}.resistance"] = range(rules.resistance(each.sheet(scenario)) + 1)
        found[f"{each.name}.health"] = range(len(HEALTH))
        found[f"{each.name}.drive"] = range(MAX_DRIVE + 1)
    return found


def handed_to(state: State, who: str) -> State:
    """They act now, even for a second time. A strip that had not begun is not lost."""
    state = order.closed(state) if state.begun else state
    lists = {key: order.less(getattr(state, key), who) for key in ("done", "missed", "delayed")}
    cut = (*order.less(state.cut, who), who)
    return state.replace(queue=(who, *order.less(state.queue, who)), cut=cut, throw=None, **lists)


def adjust(scenario: Scenario, state: State, meter: str, value: Any) -> State:
    name, _, figure = meter.rpartition(".")
    if name:
        state = state.with_fighter(state.fighter(name), **{figure: value})
    elif meter == "acting":
        state = handed_to(state, value)
    elif meter == "page":
        fighters = tuple(each._replace(aware=True) for each in state.fighters)
        state = state.replace(
            page=value, first_page=min(state.first_page, value), covert=False, fighters=fighters
        )
    else:
        state = state.replace(status=value)
    return order.settled(scenario, state)


def standing(_: Scenario, state: State) -> str:
    if state.status == "over":
        return f"The fight is over · {state.chapter}"
    return f"{state.chapter} · {state.acting or NOBODY} to act"
