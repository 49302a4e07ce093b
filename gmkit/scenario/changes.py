"""What became of each entry in a file, as data. An entry is a key with its value, or an item of a list."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import eq, itemgetter
from typing import Any, NamedTuple

from pydantic_core import to_json

from gmkit.engine.party import pair_up
from gmkit.engine.words import normalize_key

from .shape import BLANK, as_stated, fields_of, shape_of, without_defaults
from .tables import rows_of

# For each item that a list has now, the place that it had before, or None if it is new.
Order = list[int | None]
# The order of each list that has been rearranged, by its path in the file, such as "/zones/0/guards".
Orders = Mapping[str, Order]


@dataclass(frozen=True)
class Change:
    """One value: as it is `written` in the file, as the editor first had it, and as the editor has it now."""

    annotation: Any
    written: Any
    old: Any
    new: Any
    orders: Orders
    path: str = ""
    is_in_list: bool = False

    def child(self, key: str | int, annotation: Any, written: Any, old: Any, new: Any) -> "Change":
        is_in_list = self.is_in_list or isinstance(key, int)
        return Change(annotation, written, old, new, self.orders, f"{self.path}/{key}", is_in_list)

    @property
    def is_untouched(self) -> bool:
        is_rearranged = any(f"{path}/".startswith(f"{self.path}/") for path in self.orders)
        # As JSON, because the order of a map's rows counts.
        return to_json(self.old) == to_json(self.new) and not is_rearranged

    @property
    def new_value(self) -> Any:
        spell = without_defaults if self.is_in_list else as_stated
        return spell(self.annotation, self.new)


class Kept(NamedTuple):
    """The entry at this place in the file. It has a `new_key` if it is a row whose key was changed."""

    place: int
    change: Change
    new_key: str | None = None
    is_optional: bool = False  # a key that can be left out when it is blank

    @property
    def is_cleared(self) -> bool:
        return self.is_optional and self.change.new in BLANK and not self.change.is_untouched


class Added(NamedTuple):
    """A new entry, as a list of one item or a map of one key."""

    data: list[Any] | dict[str, Any]


Fate = Kept | Added


def fates_of(change: Change) -> list[Fate] | None:
    """The entries that a value is to have, in order. None if it has to be written afresh."""
    match shape_of(change.annotation).kind, change.written, change.new:
        case "model", dict(), dict():
            return fates_of_keys(change)
        case "list", list(), list():
            return fates_of_items(change)
        case "map", dict() | list(), dict() | list():
            return fates_of_rows(change)
    return None


def fates_of_keys(change: Change) -> list[Fate] | None:
    fields = fields_of(shape_of(change.annotation).of)
    unwritten = {normalize_key(name): name for name in fields}
    fates: list[Fate] = []
    for place, (key, written) in enumerate(change.written.items()):
        name = unwritten.pop(normalize_key(key), None)
        if name is None:  # it is text with a colon in it
            return None
        field, old = fields[name], change.old.get(name)
        if written and old == "":  # the reader gave this text to another key
            return None
        child = change.child(name, field.annotation, written, old, change.new.get(name))
        fates.append(Kept(place, child, is_optional=not field.is_required()))
    for name in unwritten.values():
        new = change.new.get(name)
        if new not in BLANK and to_json(new) != to_json(change.old.get(name)):
            added = change.child(name, fields[name].annotation, None, None, new)
            fates.append(Added({name: added.new_value}))
    return fates


def fates_of_items(change: Change) -> list[Fate] | None:
    of = shape_of(change.annotation).of
    # The reader passes over a dash that has nothing after it.
    places = [place for place, item in enumerate(change.written) if item is not None]
    order = change.orders.get(change.path, range(len(places)))
    if len(places) != len(change.old) or len(order) != len(change.new):
        return None
    fates: list[Fate] = []
    for was, new in zip(order, change.new, strict=True):
        if was is None:
            fates.append(Added([without_defaults(of, new)]))
        else:
            written = change.written[places[was]]
            fates.append(Kept(places[was], change.child(was, of, written, change.old[was], new)))
    for place, item in enumerate(change.written):
        if item is None:
            fates.append(Kept(place, change.child("blank", of, None, None, None)))
    return fates


def fates_of_rows(change: Change) -> list[Fate] | None:
    """A table is typed as a whole, in one box. A row is known by its words, or else by its place."""
    of, old, new = shape_of(change.annotation).of, rows_of(change.old), rows_of(change.new)
    if len(change.written) != len(old):
        return None
    if isinstance(change.written, list) and not all(isinstance(item, dict) for item in change.written):
        return fates_of_results(change)
    # A comment on a d6 table is about a result, whichever faces give it.
    by_key, by_value = itemgetter(0), itemgetter(1)
    marks = (tuple, by_value, by_key) if shape_of(of).kind == "text" else (by_key,)
    order = match_up(old, new, *marks)
    has_dashes = isinstance(change.written, list)
    fates: list[Fate] = []
    for was, (key, value) in zip(order, new, strict=True):
        if was is None:
            fates.append(Added([{key: value}] if has_dashes else {key: value}))
        elif has_dashes:
            row = replace(change, written=change.written[was], old=dict([old[was]]), new={key: value})
            fates.append(Kept(was, row))
        else:
            old_key, old_value = old[was]
            child = change.child(old_key, of, old_value, old_value, value)
            fates.append(Kept(was, child, new_key=None if key == old_key else key))
    return fates


def fates_of_results(change: Change) -> list[Fate] | None:
    """A d6 table that is written as a list, with a result for each face."""
    if shape_of(shape_of(change.annotation).of).kind != "text" or list(change.new) != list(change.old):
        return None
    return [
        Kept(place, change.child(face, str, result, result, change.new[face]))
        for place, (face, result) in enumerate(change.old.items())
    ]


def match_up(old: Sequence[Any], new: Sequence[Any], *marks: Callable[[Any], object]) -> Order:
    """Each new item is the old one that shares a mark with it, trying them in turn, or else its place."""

    def sharing(mark: Callable[[Any], object]) -> Callable[[int, int], bool]:
        return lambda place, was: mark(new[place]) == mark(old[was])

    found = pair_up(range(len(new)), range(len(old)), *map(sharing, marks), eq)
    return [found.get(place) for place in range(len(new))]
