"""The difference between two JSON values. docs/logs.md lists the forms that a patch takes.

No value is ever changed in place, so a patched value shares all that it can with the old one.
"""

from typing import Any

from pydantic_core import to_json


def is_same(old: Any, new: Any) -> bool:
    """Stricter than `==`, which ignores the order of a map and takes 1 for true."""
    return old is new or (old == new and to_json(old) == to_json(new))


def make_patch(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return map_patch(old, new)
    if isinstance(old, list) and isinstance(new, list):
        return ["list", *list_pieces(old, new)]
    return ["new", new] if isinstance(new, dict | list) else new


def map_patch(old: dict[str, Any], new: dict[str, Any]) -> Any:
    changes = {
        key: make_patch(old.get(key), value)
        for key, value in new.items()
        if key not in old or not is_same(old[key], value)
    }
    if list(new)[: len(old)] == list(old):
        return changes
    return ["map", make_patch(list(old), list(new)), changes]


def list_pieces(old: list[Any], new: list[Any]) -> list[list[Any]]:
    """The new list as runs of old items, old items edited, and new items."""
    pieces: list[list[Any]] = []
    expected = 0  # the place of the old item that would come next if nothing had moved
    for item in new:
        last_kind = pieces[-1][0] if pieces else None
        place = find_item(old, item, expected)
        if place is not None:
            if last_kind == "keep" and place == expected:
                pieces[-1][2] += 1
            else:
                pieces.append(["keep", place, place + 1])
            expected = place + 1
        elif expected < len(old) and isinstance(item, dict | list):
            pieces.append(["edit", expected, make_patch(old[expected], item)])
            expected += 1
        elif last_kind == "add":
            pieces[-1].append(item)
        else:
            pieces.append(["add", item])
    return pieces


def find_item(items: list[Any], item: Any, expected: int) -> int | None:
    if expected < len(items) and is_same(items[expected], item):
        return expected
    if item in items and is_same(items[place := items.index(item)], item):
        return place
    return None


def apply_patch(old: Any, patch: Any) -> Any:
    if isinstance(patch, dict):
        new = old | patch
        for key, change in patch.items():
            if isinstance(change, (dict, list)):
                new[key] = apply_patch(old.get(key), change)
        return new
    if not isinstance(patch, list):
        return patch
    if patch[0] == "new":
        return patch[1]
    if patch[0] == "list":
        return join_pieces(old, patch[1:])
    _, keys, changes = patch
    changed = apply_patch(old, changes)
    return {key: changed[key] for key in apply_patch(list(old), keys)}


def join_pieces(old: list[Any], pieces: list[list[Any]]) -> list[Any]:
    new = []
    for piece in pieces:
        if piece[0] == "keep":
            new += old[piece[1] : piece[2]]
        elif piece[0] == "edit":
            new.append(apply_patch(old[piece[1]], piece[2]))
        else:
            new += piece[1:]
    return new
