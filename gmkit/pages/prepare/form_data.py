"""Reading and changing the data behind the form. Each change gives new data."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from gmkit.engine.model import Model
from gmkit.engine.words import normalize_name, unused_name
from gmkit.scenario import tables
from gmkit.scenario.shape import fields_of, shape_of

from .renaming import renamed, without_former_name

DataPath = Sequence[Any]


def value_at(data: Any, where: DataPath) -> Any:
    for key in where:
        data = data[key] if isinstance(data, list) else (data or {}).get(key)
    return data


def with_value_at(data: Any, where: DataPath, value: Any) -> Any:
    if not where:
        return value
    key, *rest = where
    if isinstance(key, int):
        return [*data[:key], with_value_at(data[key], rest, value), *data[key + 1 :]]
    return (data or {}) | {key: with_value_at((data or {}).get(key), rest, value)}


def type_at(annotation: Any, where: DataPath) -> Any:
    for key in where:
        kind, of = shape_of(annotation)
        annotation = fields_of(of)[key].annotation if kind == "model" else of
    return annotation


def from_box(annotation: Any, typed: Any) -> Any:
    """What was typed in a box, as data. Nothing is refused here: the scenario's own checks find any fault."""
    kind, of = shape_of(annotation)
    if kind == "map" and shape_of(of).kind == "number":
        return tables.table_of(tables.parse_number_rows(typed))
    if kind == "map":
        return tables.parse_results(typed)
    return None if typed == "" and kind != "text" else typed


def edit(model: type[Model], data: Any, where: DataPath, typed: Any) -> Any:
    match where:
        case [section, int(place), "name"]:
            return with_value_at(data, [section, place], renamed(data[section][place], typed))
    return with_value_at(data, where, from_box(type_at(model, where), typed))


def unused_item_name(name: str, items: Iterable[Any]) -> str:
    """If the name is taken, any number on its end is replaced: the copy of Hall 2 is Hall 3."""
    taken = [str(item.get("name") if isinstance(item, dict) else item) for item in items]
    if normalize_name(name) not in map(normalize_name, taken):
        return name
    stem = name.rstrip("0123456789").rstrip() or name
    return unused_name(stem, [*taken, stem])


def new_item(annotation: Any, items: list[Any]) -> Any:
    """A new item for a list. Only what it cannot do without is filled in, so nothing hides a default."""
    kind, of = shape_of(annotation)
    if kind == "option":
        return of[0]
    if kind == "number":
        return 1
    if kind != "model":
        return unused_item_name("Something new", items)
    item = {name: new_item(info.annotation, []) for name, info in fields_of(of).items() if info.is_required()}
    if "name" in item:
        item["name"] = unused_item_name(f"New {noun_of(of)}", items)
    return item


def noun_of(model: type[Model]) -> str:
    """A StatBlock is a stat block."""
    return re.sub(r"\B(?=[A-Z])", " ", model.__name__).lower()


def copy_of(item: Any, items: list[Any]) -> Any:
    if isinstance(item, str):
        return unused_item_name(item, items)
    if not isinstance(item, dict):
        return item
    copy = without_former_name(item)
    return copy | {"name": unused_item_name(item["name"], items)} if item.get("name") else copy
