"""Changing a draft's data. Each function takes data and returns new data."""

from collections.abc import Iterable, Sequence
from typing import Any

from gmkit.engine.errors import require
from gmkit.engine.model import Model
from gmkit.engine.shape import extra, shape
from gmkit.engine.words import caseless

Path = Sequence[Any]


def at(data: Any, where: Path) -> Any:
    for key in where:
        data = data[key] if isinstance(data, list) else (data or {}).get(key)
    return data


def put(data: Any, where: Path, value: Any) -> Any:
    if not where:
        return value
    key, *rest = where
    if isinstance(key, int):
        return [*data[:key], put(data[key], rest, value), *data[key + 1 :]]
    return (data or {}) | {key: put((data or {}).get(key), rest, value)}


def type_at(annotation: Any, where: Path) -> Any:
    for key in where:
        kind, of = shape(annotation)
        annotation = of.model_fields[key].annotation if kind == "part" else of
    return annotation


def from_box(annotation: Any, typed: Any) -> Any:
    """What was typed in a box. A map is typed as lines of `key: value`, and a d6 table may be one plain line."""
    kind, of = shape(annotation)
    if kind != "map" or not isinstance(typed, str):
        return None if typed == "" and kind != "text" else typed
    lines = [line.partition(":") for line in typed.splitlines() if line.strip()]
    if len(lines) == 1:
        key, colon, _ = lines[0]
        if not colon or (shape(of).kind == "text" and not key.strip()[:1].isdigit()):
            return typed.strip()
    table = {key.strip(): value.strip() for key, _, value in lines}
    require(len(table) == len(lines), "Two of these lines start the same way. Change one.")
    return table


def edit(model: type[Model], data: Any, where: Path, typed: Any) -> Any:
    changed = put(data, where, from_box(type_at(model, where), typed))
    if len(where) != 3 or where[2] != "name":
        return changed
    # What refers to a part follows it when it is renamed, unless that would mix it up with another.
    old = at(data, where)
    others = [caseless(item.get("name") or "") for n, item in enumerate(data[where[0]]) if n != where[1]]
    require(typed.strip(), "It needs a name.")
    require(caseless(typed) not in others, f"“{typed}” is taken. Keep typing, or choose another.")
    return renamed(model, changed, where[0], old, typed) if old else changed


def renamed(annotation: Any, data: Any, section: str, old: str, new: str) -> Any:
    kind, of = shape(annotation)
    if kind == "list" and isinstance(data, list):
        return [renamed(of, item, section, old, new) for item in data]
    if kind != "part" or not isinstance(data, dict):
        return data
    fields = of.model_fields
    return {
        name: new
        if extra(fields[name], "refers") == section and value == old
        else renamed(fields[name].annotation, value, section, old, new)
        for name, value in data.items()
    }


def unused(name: str, items: Iterable[Any]) -> str:
    taken = {caseless(str(item.get("name") if isinstance(item, dict) else item)) for item in items}
    stem = name.rstrip("0123456789").rstrip() or name
    return next(
        option for n in range(1, 10**6) if caseless(option := name if n == 1 else f"{stem} {n}") not in taken
    )


def fresh(annotation: Any, items: list[Any]) -> Any:
    """A new item for a list, filled in as far as its model demands."""
    kind, of = shape(annotation)
    if kind != "part":
        return of[0] if kind == "choice" else 1 if kind == "number" else unused("Something new", items)
    needed = {
        name: fresh(info.annotation, []) for name, info in of.model_fields.items() if info.is_required()
    }
    words = "".join(f" {letter.lower()}" if letter.isupper() else letter for letter in of.__name__)
    return needed | ({"name": unused(f"New{words}", items)} if "name" in of.model_fields else {})


def copied(item: Any, items: list[Any]) -> Any:
    if isinstance(item, dict):
        return item | {"name": unused(item["name"], items)} if item.get("name") else item
    return unused(item, items) if isinstance(item, str) else item
