"""Changing a draft's data. Each function takes data and returns new data."""

from collections.abc import Iterable, Sequence
from typing import Any

from gmkit.engine.errors import require
from gmkit.engine.model import Model
from gmkit.engine.words import normalize_name, unused_name
from gmkit.scenario.shape import field_extra, fields_of, shape_of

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
    """What was typed in a box. A map is typed as lines of `key: value`, and a d6 table may be one plain line."""
    kind, of = shape_of(annotation)
    if kind != "map" or not isinstance(typed, str):
        return None if typed == "" and kind != "text" else typed
    lines = [line.partition(":") for line in typed.splitlines() if line.strip()]
    if len(lines) == 1:
        key, colon, _ = lines[0]
        if not colon or (shape_of(of).kind == "text" and not key.strip()[:1].isdigit()):
            return typed.strip()
    table = {key.strip(): value.strip() for key, _, value in lines}
    require(len(table) == len(lines), "Two of these lines start the same way. Change one.")
    return table


def edit(model: type[Model], data: Any, where: DataPath, typed: Any) -> Any:
    changed = with_value_at(data, where, from_box(type_at(model, where), typed))
    if len(where) != 3 or where[2] != "name":
        return changed
    # What refers to a part follows it when it is renamed, unless that would mix it up with another.
    old = value_at(data, where)
    others = [
        normalize_name(item.get("name") or "") for n, item in enumerate(data[where[0]]) if n != where[1]
    ]
    require(typed.strip(), "It needs a name.")
    require(normalize_name(typed) not in others, f"“{typed}” is taken. Keep typing, or choose another.")
    return rename_references(model, changed, where[0], old, typed) if old else changed


def rename_references(annotation: Any, data: Any, section: str, old: str, new: str) -> Any:
    kind, of = shape_of(annotation)
    if kind == "list" and isinstance(data, list):
        return [rename_references(of, item, section, old, new) for item in data]
    if kind != "model" or not isinstance(data, dict):
        return data
    fields = fields_of(of)
    return {
        name: new
        if field_extra(fields[name], "refers") == section and value == old
        else rename_references(fields[name].annotation, value, section, old, new)
        for name, value in data.items()
    }


def unused_item_name(name: str, items: Iterable[Any]) -> str:
    """If the name is taken, any number on its end is replaced: the copy of Hall 2 is Hall 3."""
    taken = [str(item.get("name") if isinstance(item, dict) else item) for item in items]
    if normalize_name(name) not in map(normalize_name, taken):
        return name
    stem = name.rstrip("0123456789").rstrip() or name
    return unused_name(stem, [*taken, stem])


def new_item(annotation: Any, items: list[Any]) -> Any:
    """A new item for a list, filled in as far as its model demands."""
    kind, of = shape_of(annotation)
    if kind == "option":
        return of[0]
    if kind == "number":
        return 1
    if kind != "model":
        return unused_item_name("Something new", items)
    needed = {
        name: new_item(info.annotation, []) for name, info in fields_of(of).items() if info.is_required()
    }
    words = "".join(f" {letter.lower()}" if letter.isupper() else letter for letter in of.__name__)
    return needed | ({"name": unused_item_name(f"New{words}", items)} if "name" in fields_of(of) else {})


def copy_of(item: Any, items: list[Any]) -> Any:
    if isinstance(item, dict):
        return item | {"name": unused_item_name(item["name"], items)} if item.get("name") else item
    return unused_item_name(item, items) if isinstance(item, str) else item
