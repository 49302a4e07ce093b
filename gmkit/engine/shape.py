"""What a model's field holds, for code that walks any scenario: the reader, the editor and the printed sheet."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from .model import Model
from .words import spoken


class Shape(NamedTuple):
    """`of` is a part's model, the type of a list's or a map's items, or a choice's options."""

    kind: Literal["part", "list", "map", "choice", "flag", "number", "text"]
    of: Any = None


def _shape(annotation: Any) -> Shape:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        return shape(next(arg for arg in args if arg is not NoneType))
    if origin is Literal:
        return Shape("choice", args)
    if origin in (tuple, list):
        return Shape("list", args[0])
    if origin is dict:
        return Shape("map", args[1])
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return Shape("part", annotation)
    return Shape("flag" if annotation is bool else "number" if annotation in (int, float) else "text")


shape: Callable[[Any], Shape] = cache(_shape)


def label(name: str, field: FieldInfo) -> str:
    return field.title or spoken(name)


def extra(field: FieldInfo, key: str) -> Any:
    return field.json_schema_extra.get(key) if isinstance(field.json_schema_extra, dict) else None


def is_doodle(field: FieldInfo) -> bool:
    return bool(extra(field, "format") == "doodle")


def worded(field: FieldInfo, option: object) -> str:
    """One of a choice's options, as the GM reads it."""
    return str((extra(field, "labels") or {}).get(option) or spoken(str(option)))
