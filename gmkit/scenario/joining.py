"""Making one scenario out of several files: lists are joined by name, maps by key, and the first file wins."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field, create_model
from pydantic_core import from_json, to_json

from gmkit.engine.errors import Fault, KeyPath, ScenarioError
from gmkit.engine.model import Name, Scenario
from gmkit.engine.words import normalize_name

from .pictures import map_pictures
from .reading import Tidier, parse
from .shape import BLANK, fields_of, shape_of
from .yaml_tree import Node

# These are about a file itself, so they do not pass to one that includes it.
NOT_INHERITED = ("game", "title", "about", "read_aloud", "image", "include")
MAX_FILES = 50
FileNames = Annotated[
    tuple[Name, ...],
    Field(max_length=MAX_FILES, title="Included files", description="Their parts join this file's own."),
]


def _parts_model(model: type[Scenario]) -> type[Scenario]:
    """What one file may hold: any of a scenario's keys, and the names of other files that have the rest."""
    fields: Any = {
        name: (info.annotation | None, Field(None, title=info.title, description=info.description))
        for name, info in fields_of(model).items()
        if info.is_required() and info.annotation
    }
    return create_model(model.__name__, __base__=model, include=(FileNames, ()), **fields)


parts_model: Callable[[type[Scenario]], type[Scenario]] = cache(_parts_model)


def parse_parts(model: type[Scenario], data: Any) -> Scenario:
    """Each part is checked by itself. Whether they agree is known only once they are joined."""
    return parse(parts_model(model), data, cross_check=False)


@dataclass(frozen=True)
class Layer:
    """What one file gives. Its `data` is spelt as the model spells it, and has only the keys that were written."""

    path: Path
    tree: Node
    data: dict[str, Any]
    tidier: Tidier

    @classmethod
    def of(cls, model: type[Scenario], typed: Any, path: Path, tree: Node) -> "Layer":
        tidier = Tidier()
        return cls(path, tree, from_json(to_json(tidier.tidy(parts_model(model), typed, ()))), tidier)

    def locate(self, message: str, where: KeyPath) -> Fault:
        typed = self.tidier.as_typed(where)
        return Fault(message, typed, self.tree.line_of(typed), str(self.path))

    def refuse(self, message: str, where: KeyPath) -> ScenarioError:
        return ScenarioError([self.locate(message, where)])


class Inherited(NamedTuple):
    """An item of a list, a line of a map or a single value, and where it is in the file that gave it."""

    layer: Layer
    where: KeyPath
    value: Any


def name_of(annotation: Any, item: Any) -> str:
    """What an item of a list is known by. One with no name is never the same as another."""
    kind, of = shape_of(annotation)
    if kind == "model":
        return normalize_name(str(item.get("name") or item.get(of.shorthand) or ""))
    return normalize_name(str(item))


@dataclass
class Joined:
    """A scenario's own data, with other files' added. Its own items keep their places, and theirs come after."""

    model: type[Scenario]
    own: Layer
    data: dict[str, Any]
    inherited: dict[KeyPath, Inherited] = field(default_factory=dict)
    # Each picture of another file's, by its path from this one: the path as it was written, and in which file.
    picture_sources: dict[str, tuple[str, Path]] = field(default_factory=dict)

    def add(self, layer: Layer) -> None:
        given = {key: value for key, value in layer.data.items() if key not in NOT_INHERITED}
        given = map_pictures(self.model, given, lambda written, _: self.path_from_here(written, layer))
        self.data = self.join(self.model, self.data, given, layer, ())

    def path_from_here(self, written: str, layer: Layer) -> str:
        path = layer.path.absolute().parent / written.strip()
        with suppress(ValueError):  # on Windows, no path leads from one drive to another
            path = Path(os.path.relpath(path, self.own.path.absolute().parent))
        self.picture_sources[path.as_posix()] = written.strip(), layer.path
        return path.as_posix()

    def add_defaults(self, layer: Layer) -> None:
        """Where a scenario relies on one of the game's tables, the GM's lines go over it and the rest remain."""
        data = dict(layer.data)
        for name, info in fields_of(self.model).items():
            if isinstance(info.default, dict) and data.get(name) and not self.data.get(name):
                lines = [*info.default.items(), *data[name].items()]
                data[name] = dict({normalize_name(key): (key, value) for key, value in lines}.values())
        self.add(replace(layer, data=data))

    def join(self, annotation: Any, first: Any, second: Any, layer: Layer, where: KeyPath) -> Any:
        kind, of = shape_of(annotation)
        if kind == "model":
            joined = dict(first or {})
            for name, value in second.items():
                inside = fields_of(of)[name].annotation
                joined[name] = self.join(inside, joined.get(name), value, layer, (*where, name))
            return joined
        if kind == "list":
            items = list(first or [])
            taken = {name_of(of, item) for item in items} - {""}
            for place, item in enumerate(second):
                if name_of(of, item) not in taken:
                    self.inherited[(*where, len(items))] = Inherited(layer, (*where, place), item)
                    items.append(item)
            return items
        if kind == "map" and isinstance(second, dict) and isinstance(first or {}, dict):
            taken = set(map(normalize_name, first or {}))
            lines = {key: value for key, value in second.items() if normalize_name(key) not in taken}
            for key, value in lines.items():
                self.inherited[(*where, key)] = Inherited(layer, (*where, key), value)
            return (first or {}) | lines
        if first not in BLANK:
            return first
        self.inherited[where] = Inherited(layer, where, second)
        return second

    def locate(self, faults: Iterable[Fault]) -> list[Fault]:
        """Faults in the joined data, each at its line in the file that it came from."""
        return [self.locate_one(fault.message, fault.where) for fault in faults]

    def locate_one(self, message: str, where: KeyPath) -> Fault:
        for path, part in self.inherited.items():
            if where[: len(path)] == path:
                return part.layer.locate(message, part.where + where[len(path) :])
            if where and path[: len(where)] == where and where[0] not in self.own.data:
                return part.layer.locate(message, where)
        return self.own.locate(message, where)
