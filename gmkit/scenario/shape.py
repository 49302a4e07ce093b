"""What a model's field holds, for code that walks any scenario: the reader, the editor and the printout."""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from gmkit.engine.model import Model
from gmkit.engine.words import humanize, normalize_key

BLANK: tuple[object, ...] = (None, "", [], {})


class Shape(NamedTuple):
    """`of` is the model, the type of a list's or a map's items, or the options to choose from."""

    kind: Literal["model", "list", "map", "option", "flag", "number", "text"]
    of: Any = None


def _shape(annotation: Any) -> Shape:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        return shape_of(next(arg for arg in args if arg is not NoneType))
    if origin is Literal:
        return Shape("option", args)
    if origin in (tuple, list):
        return Shape("list", args[0])
    if origin is dict:
        return Shape("map", args[1])
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return Shape("model", annotation)
    if annotation is bool:
        return Shape("flag")
    return Shape("number" if annotation in (int, float) else "text")


shape_of: Callable[[Any], Shape] = cache(_shape)


def _fields(model: type[Model]) -> Mapping[str, FieldInfo]:
    """The fields that a GM writes. An id is not one of them."""
    return {name: field for name, field in model.model_fields.items() if not field.exclude}


fields_of: Callable[[type[Model]], Mapping[str, FieldInfo]] = cache(_fields)


class Key(NamedTuple):
    name: str
    field: FieldInfo
    shape: Shape


def _keys(model: type[Model]) -> Mapping[str, Key]:
    """All of a model's fields, by what `normalize_key` makes of their names."""
    fields = model.model_fields.items()
    return {normalize_key(name): Key(name, field, shape_of(field.annotation)) for name, field in fields}


keys_of: Callable[[type[Model]], Mapping[str, Key]] = cache(_keys)


def is_section(field: FieldInfo) -> bool:
    """A model or a list of them. At the top of a scenario, it gets a page of the editor to itself."""
    kind, of = shape_of(field.annotation)
    return kind == "model" or (kind == "list" and shape_of(of).kind == "model")


def is_one_line(model: type[Model]) -> bool:
    """Whether the shorthand is all that there is to it."""
    return list(fields_of(model)) == [model.shorthand]


def field_label(name: str, field: FieldInfo) -> str:
    return field.title or humanize(name)


def field_extra(field: FieldInfo, key: str) -> Any:
    return field.json_schema_extra.get(key) if isinstance(field.json_schema_extra, dict) else None


def is_doodle(field: FieldInfo) -> bool:
    return bool(field_extra(field, "format") == "doodle")


def is_picture(field: FieldInfo) -> bool:
    return bool(field_extra(field, "format") == "picture")


def option_label(field: FieldInfo, option: object) -> str:
    """One of a field's options, as the GM reads it."""
    return str((field_extra(field, "labels") or {}).get(option) or humanize(str(option)))


def as_stated(annotation: Any, value: Any) -> Any:
    """Data for a file. Outside a list's items a default value is written too, since it beats an included one."""
    kind, of = shape_of(annotation)
    if kind != "model" or not isinstance(value, dict):
        return without_defaults(annotation, value)
    kept = {}
    for name, field in fields_of(of).items():
        plain = as_stated(field.annotation, value.get(name))
        if plain not in BLANK or (plain == {} and shape_of(field.annotation).kind == "model"):
            kept[name] = plain
    return kept


def without_defaults(annotation: Any, value: Any) -> Any:
    """Data as a person would write it: no defaults, and plain text where that will do."""
    kind, of = shape_of(annotation)
    if kind == "list" and isinstance(value, list):
        return [without_defaults(of, item) for item in value]
    if kind == "map" and shape_of(of).kind == "text" and isinstance(value, dict) and list(value) == ["1-6"]:
        return value["1-6"]
    if kind != "model" or not isinstance(value, dict):
        return value
    kept = {}
    for name, field in fields_of(of).items():
        plain = without_defaults(field.annotation, value.get(name))
        if plain not in (*BLANK, field.default) or (plain == {} and field.is_required()):
            kept[name] = plain
    return kept[of.shorthand] if list(kept) == [of.shorthand] else kept
