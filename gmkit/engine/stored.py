"""Scenarios and states as a log stores them: plain JSON data, with every value under its name."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import sha256
from operator import itemgetter
from typing import Any

from pydantic_core import to_json, to_jsonable_python

from .model import Model, new_id

# Most values are of these types, so they are passed over without the cost of a call.
PLAIN_TYPES = {str, int, bool, float, type(None)}


@dataclass(frozen=True)
class StoredScene:
    scenario: dict[str, Any]
    state: dict[str, Any]


# Takes a scene stored by one version of a game to the next version. It must not change the data that it is
# given, and must not use the game's models or rules, since those will change again.
Upgrade = Callable[[StoredScene], StoredScene]


def with_ids(
    parts: Iterable[dict[str, Any]], label: Callable[[dict[str, Any]], str] = itemgetter("name")
) -> list[dict[str, Any]]:
    """For an upgrade: stored parts, with the ids that they would get if they were read from a file."""
    ids: list[str] = []
    identified = []
    for part in parts:
        ids.append(new_id(label(part), ids))
        identified.append({"id": ids[-1]} | part)
    return identified


def to_data(value: Any) -> Any:
    """Unlike pydantic's own dump, this keeps ids, and writes a named tuple by its names."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return map_to_data(zip(value._fields, value, strict=True))
    if isinstance(value, tuple | list):
        return [item if type(item) in PLAIN_TYPES else to_data(item) for item in value]
    if isinstance(value, dict):
        return map_to_data((str(key), item) for key, item in value.items())
    if isinstance(value, Model):
        return map_to_data((name, getattr(value, name)) for name in value.__pydantic_fields__)
    return to_jsonable_python(value)


def map_to_data(items: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    return {key: item if type(item) in PLAIN_TYPES else to_data(item) for key, item in items}


def blob_key(data: Any) -> str:
    """The name under which a log stores something large, made from its contents."""
    return sha256(to_json(data)).hexdigest()[:12]
