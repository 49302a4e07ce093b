"""A field may refer to another list's items by name, as a guard does to its stat block, or a zone to its exits."""

from collections.abc import Mapping
from typing import Any

from gmkit.engine.model import Model

from .shape import field_extra, fields_of, shape_of


def rename_references(annotation: Any, data: Any, section: str, new_names: Mapping[str, str | None]) -> Any:
    """The data, following some renamed items of a section. A list drops an item whose new name is None."""
    kind, of = shape_of(annotation)
    if kind == "list" and isinstance(data, list | tuple):
        return [rename_references(of, item, section, new_names) for item in data]
    if kind != "model" or not isinstance(data, dict | Model):
        return data
    changed = dict(data)
    for name, field in fields_of(of).items():
        if not (value := changed.get(name)):
            continue
        if field_extra(field, "refers") != section:
            changed[name] = rename_references(field.annotation, value, section, new_names)
        elif isinstance(value, str):
            changed[name] = new_names.get(value) or value
        else:
            changed[name] = [new for old in value if (new := new_names.get(old, old)) is not None]
    return changed
