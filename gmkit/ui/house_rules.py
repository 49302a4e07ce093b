"""A scenario's house rules on the board, each of which can be kept for every game in one press."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import htpy as h
from htpy import Node
from pydantic.fields import FieldInfo

from gmkit.engine.model import Model, Scenario
from gmkit.scenario.shape import field_label, fields_of, option_label

from .actions import encode
from .controls import button


class HouseRule(NamedTuple):
    label: str
    field: FieldInfo
    value: Any

    @property
    def value_in_words(self) -> str:
        if isinstance(self.value, bool):
            return "On" if self.value else "Off"
        if isinstance(self.value, dict):
            return ", ".join(f"{key} {value}" for key, value in self.value.items())
        return option_label(self.field, self.value)


def house_rules_of(scenario: Scenario) -> dict[tuple[str, ...], HouseRule]:
    """By their paths in the scenario."""
    keys = [key for key in scenario.house_rule_keys if key in fields_of(type(scenario))]
    return dict(rule for key in keys for rule in rules_under(scenario, (key,)))


def rules_under(holder: Model, where: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], HouseRule]]:
    name = where[-1]
    field, value = fields_of(type(holder))[name], getattr(holder, name)
    if isinstance(value, Model):
        for inner in fields_of(type(value)):
            yield from rules_under(value, (*where, inner))
    else:
        yield where, HouseRule(field_label(name, field), field, value)


def keep_button(scenario: Scenario, where: Sequence[str], *, classes: str = "small") -> Node:
    label = house_rules_of(scenario)[tuple(where)].label
    return button(
        "Keep for every game",
        encode("keep", where),
        classes=classes,
        name=f"Keep for every game: {label}",
    )


def house_rule_list(scenario: Scenario) -> Node:
    lines = [
        h.div(".house-rule")[
            h.p[h.b[f"{rule.label}: "], rule.value_in_words, h.small[rule.field.description]],
            keep_button(scenario, where),
        ]
        for where, rule in house_rules_of(scenario).items()
    ]
    if not lines:
        return None
    return h.section(".house-rules", aria_label="House rules")[h.h3["House rules in this scene"], lines]
