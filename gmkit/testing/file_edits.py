"""Edits to a scenario's file, made at random."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from gmkit.engine.model import Scenario
from gmkit.scenario.writing import rewrite_yaml


def save(path: Path, model: type[Scenario], data: dict[str, Any]) -> None:
    path.write_text(rewrite_yaml("", model, data), "utf-8")


def lists_in(data: Any) -> Iterator[list[Any]]:
    if isinstance(data, list) and data:
        yield data
    if isinstance(data, list | dict):
        for value in data.values() if isinstance(data, dict) else data:
            yield from lists_in(value)


def with_suffix(item: Any, suffix: str) -> Any:
    if isinstance(item, dict) and "name" in item:
        return item | {"name": item["name"] + suffix}
    return item + suffix if isinstance(item, str) else item


def edited(scenario: Scenario, random: Random) -> dict[str, Any]:
    """Its data with a new title, and a few items removed, renamed, copied or moved. It may now have faults."""
    data = scenario.model_dump(mode="json") | {"title": f"Draft {random.randrange(10**9)}"}
    for _ in range(3):
        outermost = [value for value in data.values() if value and isinstance(value, list)]
        items = random.choice([*lists_in(data), *outermost, *outermost] or [[""]])
        place, edit = random.randrange(len(items)), random.choice(["remove", "rename", "copy", "move"])
        if edit == "remove":
            del items[place]
        elif edit == "rename":
            items[place] = with_suffix(items[place], "s")
        elif edit == "copy":
            items.insert(0, with_suffix(items[place], " the Younger"))
        else:
            items.append(items.pop(place))
    return data
