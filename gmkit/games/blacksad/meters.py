"""What is shown of a fight, and can be set by hand."""

from functools import partial

from gmkit.engine.meter import Meter
from gmkit.engine.turns import NOBODY

from . import order, rules
from .rules import HEALTH
from .scenario import MAX_DRIVE, Scenario
from .state import Fighter, State

MAX_PAGE_NUMBER = 10_000
HEALTH_LEVELS = range(len(HEALTH))
DRIVE_POINTS = range(MAX_DRIVE + 1)


def meters(scenario: Scenario, state: State) -> list[Meter[State]]:
    def set_status(status: str) -> State:
        return order.settle(scenario, state.replace(status=status))

    def set_page(page: int) -> State:
        fighters = tuple(each._replace(aware=True) for each in state.fighters)
        first_page = min(state.first_page, page)
        return order.settle(
            scenario, state.replace(page=page, first_page=first_page, covert=False, fighters=fighters)
        )

    def set_acting(name: str) -> State:
        return order.settle(scenario, state.hand_turn_to(state.find_fighter(name).id).replace(throw=None))

    def set_field(fighter: Fighter, field: str, value: int) -> State:
        return order.settle(scenario, state.with_fighter(fighter, **{field: value}))

    able = [each.name for each in state.fighters if order.can_act(each)]
    found = [
        Meter("status", state.status, ("playing", "over"), set_status),
        Meter("page", state.page, range(max(MAX_PAGE_NUMBER, state.page) + 1), set_page),
        Meter("acting", state.acting_name, able or [NOBODY], set_acting),
    ]
    points = {each.id: range(rules.resistance(each) + 1) for each in scenario.cast}
    for each in state.fighters:
        ranges = {"resistance": points[each.character_id], "health": HEALTH_LEVELS, "drive": DRIVE_POINTS}
        for field, allowed in ranges.items():
            value = getattr(each, field)
            found.append(Meter(f"{each.name}.{field}", value, allowed, partial(set_field, each, field)))
    return found
