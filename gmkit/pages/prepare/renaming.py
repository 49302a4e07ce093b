"""What refers to an item by name, as a guard does to its stat block, follows when the item is renamed.

A name being typed may be blank for a moment, or the same as another. Until it is the item's own, whatever
refers to the item goes on using its former name, which the item keeps under the key FORMER_NAME.
"""

from typing import Any

from gmkit.engine.model import Model
from gmkit.engine.words import normalize_name
from gmkit.scenario.references import rename_references
from gmkit.scenario.shape import fields_of, is_section

FORMER_NAME = "former name"
Item = dict[str, Any]


def renamed(item: Item, name: str) -> Item:
    return {FORMER_NAME: item.get("name", "")} | item | {"name": name}


def without_former_name(item: Item) -> Item:
    return {key: value for key, value in item.items() if key != FORMER_NAME}


def has_own_name(item: Item, items: list[Item]) -> bool:
    others = [other for other in items if other is not item]
    taken = {normalize_name(other.get(key, "")) for other in others for key in ("name", FORMER_NAME)}
    return normalize_name(item["name"]) not in {"", *taken}


def removed_names(items: list[Item], place: int) -> dict[str, None]:
    """The name that nothing can refer to once this item has gone, unless another has it too."""
    names = [str(item.get(FORMER_NAME, item.get("name", ""))) for item in items]
    return {names[place]: None} if names.count(names[place]) == 1 else {}


def follow_renames(
    model: type[Model], data: dict[str, Any], *, even_if_refused: bool = False
) -> dict[str, Any]:
    for section, field in fields_of(model).items():
        items = data.get(section)
        if not is_section(field) or not isinstance(items, list):
            continue
        new_names, settled = {}, list(items)
        for place, item in enumerate(items):
            if FORMER_NAME in item and (even_if_refused or has_own_name(item, items)):
                new_names[item[FORMER_NAME]] = item["name"]
                settled[place] = without_former_name(item)
        if new_names:
            data = rename_references(model, data | {section: settled}, section, new_names)
    return data
