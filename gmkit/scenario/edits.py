"""Changing a scenario in play. The session keeps the new version, and the file is left alone."""

from collections.abc import Sequence
from typing import Any, TypeVar

from gmkit.engine.errors import ScenarioError
from gmkit.engine.model import Model
from gmkit.engine.move import ScenarioT
from gmkit.engine.words import in_screen_words

from .reading import parse

T = TypeVar("T")


def revise(scenario: ScenarioT, **changes: Any) -> ScenarioT:
    """The scenario with some keys changed, held to the same checks as a file."""
    try:
        return parse(type(scenario), with_changes(scenario, **changes), keep_ids=True)
    except ScenarioError as error:
        faults = [fault._replace(message=in_screen_words(fault.message)) for fault in error.faults]
        raise ScenarioError(faults) from None


def with_changes(model: Model, **changes: Any) -> dict[str, Any]:
    """A piece of a scenario with some keys changed, as a value for `revise`."""
    model.check_field_names(changes)
    return dict(model) | changes


def with_item_changed(items: Sequence[Model], item: Model, /, **changes: Any) -> list[Any]:
    """A list with some keys of one item changed, as a value for `revise`. The item keeps its id."""
    return [with_changes(each, **changes) if each is item else each for each in items]


def without_item(items: Sequence[T], item: T) -> list[T]:
    return [each for each in items if each is not item]
