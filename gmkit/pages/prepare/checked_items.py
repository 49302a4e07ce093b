"""A press changes one zone or one character at most, so the others are not checked again."""

from functools import lru_cache
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from gmkit.engine.errors import ScenarioError
from gmkit.engine.model import Model
from gmkit.scenario.reading import Tidier
from gmkit.scenario.shape import fields_of, shape_of


def with_checked_items(model: type[Model], data: dict[str, Any]) -> dict[str, Any]:
    """The data with a model in place of each sound item. One with a fault is left for the reader to report."""
    checked = dict(data)
    for name, field in fields_of(model).items():
        kind, of = shape_of(field.annotation)
        if kind == "list" and shape_of(of).kind == "model" and data.get(name):
            checked[name] = [checked_item(shape_of(of).of, to_json(item)) or item for item in data[name]]
    return checked


@lru_cache(2048)
def checked_item(model: type[Model], stored: bytes) -> Model | None:
    tidier = Tidier()
    try:
        item = model.model_validate(tidier.tidy(model, from_json(stored), ()))
    except (ValidationError, ScenarioError):
        return None
    return None if tidier.faults else item
