"""What is shown of a fight, and can be set by hand."""

from functools import partial

from gmkit.engine.meter import Meter
from gmkit.engine.turns import NOBODY

from . import order, rules
from .rules import HEALTH
from .scenario import MAX_DRIVE, Scenario
from .state import Fighter, State

MAX_PAGES = 10_000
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
        return order.settle(scenario, order.hand_strip_to(state, state.find_fighter(name).id))

    def set_field(fighter: Fighter, field: str, value: int) -> State:
        return order.settle(scenario, state.with_fighter(fighter, **{field: value}))

    able = [each.name for each in state.fighters if order.can_act(each)]
    found = [
        Meter("status", state.status, ("playing", "over"), set_status),
        Meter("page", state.page, range(max(MAX_PAGES, state.page) + 1), set_page),
        Meter("acting", state.acting_name, able or [NOBODY], set_acting),
    ]
    points = {each.id: range(rules.resistance(each) + 1) for each in scenario.cast}
    for each in state.fighters:
        name, resistance_points = each.name, points[each.character_id]
        found += [
            Meter(
                f"{name}.resistance",
                each.resistance,
                resistance_points,
                partial(set_field, each, "resistance"),
            ),
            Meter(f"{name}.health", each.health, HEALTH_LEVELS, partial(set_field, each, "health")),
            Meter(f"{name}.drive", each.drive, DRIVE_POINTS, partial(set_field, each, "drive")),
        ]
    return found
