"""Bringing a file's changes into a scenario that has been edited in play. It is the same for every game.

Three versions are compared: the file as it was `read`, the scenario as it is being `played`, and the file as it
is now, `saved`. Where the file and the table have changed the same thing, the table's version stays.
"""

from collections.abc import Callable, Collection, Sequence
from difflib import SequenceMatcher
from typing import Any, Generic, NamedTuple

from gmkit.engine.errors import GmkitError
from gmkit.engine.model import Model, Part
from gmkit.engine.move import ScenarioT
from gmkit.engine.party import is_same_name, pair_up
from gmkit.engine.picture import picture_key, written_path
from gmkit.engine.words import humanize, normalize_name, truncate

from .edits import revise
from .references import rename_references

ABSENT: Any = object()
ALIKE = 0.7  # the share of two names that must agree for one to be a respelling of the other
Where = tuple[str, ...]


class Difference(NamedTuple):
    """One change between the file as it was and as it is."""

    what: str
    removes: bool


class Update(NamedTuple, Generic[ScenarioT]):
    scenario: ScenarioT
    taken: list[str]
    left: list[str]  # each with the reason


def label_of(item: Any) -> str:
    return item.label if isinstance(item, Part) else str(getattr(item, "name", item))


def without_ids(value: Any) -> Any:
    """And without the keys of pictures, so that one whose file has gone is no change."""
    if isinstance(value, str):
        return written_path(value)
    return value.model_dump() if isinstance(value, Model) else value


def is_renamed(one: Any, other: Any) -> bool:
    """Whether they have the same details under different names. Two bare names have no details to go by."""
    if not isinstance(one, Model):
        return False
    details = [each.model_dump(exclude={"name"}, exclude_defaults=True) for each in (one, other)]
    return bool(details[0]) and details[0] == details[1]


def is_respelt(one: Any, other: Any) -> bool:
    first, second = (normalize_name(label_of(each))[:200] for each in (one, other))
    return SequenceMatcher(a=first, b=second).ratio() >= ALIKE


def same_items(ones: Sequence[Any], others: Sequence[Any]) -> dict[int, int]:
    return pair_up(
        ones,
        others,
        lambda one, other: one == other,
        lambda one, other: is_same_name(label_of(one), label_of(other)),
        lambda one, other: isinstance(one, Part) and one.id == other.id,
        is_renamed,
        is_respelt,
    )


def weave(order: list[Any], other_order: list[Any]) -> list[Any]:
    """The first list, with whatever only the second has put after the item that it follows there."""
    woven, place = list(order), 0
    for item in other_order:
        if item not in woven:
            woven.insert(place, item)
        place = woven.index(item) + 1
    return woven


def new_names(rows: dict[int, list[Any]], merged: dict[int, Any]) -> dict[str, str | None]:
    """From each name that is no longer in use to its item's name in the merged list."""
    now: dict[int, str] = {}
    for n, item in merged.items():
        if item is not ABSENT:
            now[n] = item.get("name", "") if isinstance(item, dict) else label_of(item)
    former = {label_of(item): now.get(n) for n, row in rows.items() for item in row if item is not ABSENT}
    return {old: new for old, new in former.items() if old not in now.values()}


class Merge:
    """One walk over the three versions. It numbers the changes as it meets them, and makes those that are wanted."""

    def __init__(self, wanted: Collection[int]) -> None:
        self.wanted = wanted
        self.changes: list[Difference] = []
        self.clashes: list[str] = []
        # For each list, what every name that its items have had now stands for. None is an item that has gone.
        self.names: dict[Where, dict[str, str | None]] = {}

    def scenario(self, read: Model, played: Model, saved: Model) -> dict[str, Any]:
        """One side may refer to an item by a name that the other side has changed."""
        model, merged = type(played), self.fields(read, played, saved, ())
        for section, field in model.model_fields.items():
            if names := self.names.get((field.title or humanize(section),)):
                merged = rename_references(model, merged, section, names)
        return merged

    def takes(self, what: str, *, removes: bool = False) -> bool:
        self.changes.append(Difference(what, removes))
        return len(self.changes) - 1 in self.wanted

    def value(self, read: Any, played: Any, saved: Any, where: Where) -> Any:
        if saved in (read, played):
            return played
        if all(value is not ABSENT for value in (read, played, saved)):
            if isinstance(played, Model):
                return self.fields(read, played, saved, where)
            if isinstance(played, dict):
                return self.map(read, played, saved, where)
            if isinstance(played, tuple):
                return self.items(read, played, saved, where)
        is_new_picture = isinstance(saved, str) and picture_key(saved)
        if without_ids(saved) in (without_ids(read), without_ids(played)) and not is_new_picture:
            return played
        what = " › ".join(where)
        if without_ids(played) != without_ids(read):
            self.clashes.append(f"{what} ({'not in this scene' if played is ABSENT else 'changed in play'})")
            return played
        if saved is ABSENT:
            return ABSENT if self.takes(f"{what} removed", removes=True) else played
        if played is ABSENT:
            new = saved.replace(id="") if isinstance(saved, Part) else saved
            return new if self.takes(f"{what} added") else ABSENT
        return saved if self.takes(what) else played

    def fields(self, read: Model, played: Model, saved: Model, where: Where) -> dict[str, Any]:
        merged = dict(played)
        for name, field in type(played).model_fields.items():
            if name != "id":
                as_read, in_play, in_file = (getattr(each, name) for each in (read, played, saved))
                merged[name] = self.value(as_read, in_play, in_file, (*where, field.title or humanize(name)))
        return merged

    def map(self, read: dict[Any, Any], played: dict[Any, Any], saved: dict[Any, Any], where: Where) -> Any:
        merged = {}
        for key in played | saved:
            as_read, in_play, in_file = (each.get(key, ABSENT) for each in (read, played, saved))
            merged[key] = self.value(as_read, in_play, in_file, (*where, str(key)))
        return {key: value for key, value in merged.items() if value is not ABSENT}

    def items(self, read: Sequence[Any], played: Sequence[Any], saved: Sequence[Any], where: Where) -> Any:
        """Each item gets a number, which is its place in `read` if it was there."""
        rows: dict[int, list[Any]] = {n: [item, ABSENT, ABSENT] for n, item in enumerate(read)}
        orders = []
        for column, items in ((1, played), (2, saved)):
            numbers = {place: n for n, place in same_items(read, items).items()}
            # Something may have been added in play, and typed into the file as well.
            added = {normalize_name(label_of(row[1])): n for n, row in rows.items() if row[0] is ABSENT}
            for place, item in enumerate(items):
                if place not in numbers:
                    numbers[place] = added.pop(normalize_name(label_of(item)), len(rows))
                rows.setdefault(numbers[place], [ABSENT] * 3)[column] = item
            orders.append([numbers[place] for place in range(len(items))])
        merged = {}
        for n, (as_read, in_play, in_file) in rows.items():
            label = label_of(next(item for item in (in_play, in_file, as_read) if item is not ABSENT))
            merged[n] = self.value(as_read, in_play, in_file, (*where[:-1], truncate(label, 40)))
        self.names[where] = new_names(rows, merged)
        order = self.order(orders[0], orders[1], len(read), " › ".join((*where, "the order")))
        return [merged[n] for n in order if merged[n] is not ABSENT]

    def order(self, played: list[int], saved: list[int], size_as_read: int, what: str) -> list[int]:
        in_play = [n for n in played if n in saved and n < size_as_read]
        in_file = [n for n in saved if n in played and n < size_as_read]
        if in_file not in (sorted(in_file), in_play):
            if in_play != sorted(in_play):
                self.clashes.append(f"{what} (changed in play)")
            elif self.takes(what):
                return weave(saved, played)
        return weave(played, saved)


def update(
    read: ScenarioT, played: ScenarioT, saved: ScenarioT, check: Callable[[ScenarioT], object]
) -> Update[ScenarioT]:
    """Take every change that leaves a sound scenario, and that `check` does not refuse."""
    survey = Merge(wanted=())
    survey.fields(read, played, saved, ())
    changes = dict(enumerate(survey.changes))
    scenario, taken, reasons = played, set[int](), dict[int, str]()

    def take(batch: Sequence[int]) -> bool:
        nonlocal scenario
        try:
            merged = revise(played, **Merge(taken.union(batch)).scenario(read, played, saved))
            check(merged)
        except GmkitError as refused:
            reasons.update(dict.fromkeys(batch, str(refused).partition("\n")[0].rstrip(".")))
            return False
        scenario = merged
        taken.update(batch)
        return True

    def take_by_halves(batch: Sequence[int]) -> None:
        """Each try checks the whole scenario, so a hundred changes are not tried one by one."""
        if batch and not take(batch) and len(batch) > 1:
            take_by_halves(batch[: len(batch) // 2])
            take_by_halves(batch[len(batch) // 2 :])

    # Some changes are sound only together, such as a stat block's new name and the guards that use it.
    if changes and not take(list(changes)):
        take_by_halves([n for n, change in changes.items() if not change.removes])
        # Others are sound only after a later one, so what is left is tried twice.
        for _ in range(2):
            take_by_halves([n for n in changes if n not in taken])
    return Update(
        scenario,
        [change.what for n, change in changes.items() if n in taken],
        survey.clashes + [f"{change.what} ({reasons[n]})" for n, change in changes.items() if n not in taken],
    )
