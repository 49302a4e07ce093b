"""The name and type of everything that each game stores. `python -m tests.shapes` records them."""

from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from gmkit import games
from gmkit.engine.model import Model

from .playing import DATA

FOLDER = DATA / "shapes"


def fields_of(kind):
    if isinstance(kind, type) and issubclass(kind, Model):
        return {name: hint for name, hint in get_type_hints(kind).items() if name in kind.model_fields}
    return get_type_hints(kind) if hasattr(kind, "_fields") else None


def describe(path, kind, inside=()):
    """A line for each value that can be stored. No line has a class's name or a field's place."""
    origin, args = get_origin(kind), get_args(kind)
    if kind in inside:
        yield f"{path}: more of the same"
    elif (fields := fields_of(kind)) is not None:
        for name, hint in fields.items():
            yield from describe(f"{path}.{name}", hint, (*inside, kind))
    elif origin in (Union, UnionType):
        for choice in args:
            yield from describe(path, choice, inside)
    elif origin is Literal:
        yield f"{path}: {' | '.join(sorted(map(repr, args)))}"
    elif origin is dict:
        yield from describe(f"{path}{{key}}", args[0], inside)
        yield from describe(f"{path}{{}}", args[1], inside)
    elif origin is tuple and ... not in args:
        for place, item in enumerate(args):
            yield from describe(f"{path}[{place}]", item, inside)
    elif origin:
        yield from describe(f"{path}[]", args[0], inside)
    else:
        yield f"{path}: {kind.__name__}"


def shape_of(game):
    return sorted({*describe("scenario", game.scenario), *describe("state", game.state)})


def record_of(game):
    return FOLDER / f"{game.name}-{game.version}.txt"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for game in games.every():
        record_of(game).write_text("\n".join(shape_of(game)) + "\n", "utf-8")
