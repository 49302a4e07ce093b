"""A scenario at one moment of its editing."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from pydantic_core import from_json, to_json

from gmkit import games
from gmkit.engine.errors import Fault, ScenarioError
from gmkit.engine.model import Model, Scenario
from gmkit.scenario import writing, yaml_tree
from gmkit.scenario.changes import Order
from gmkit.scenario.reading import Tidier
from gmkit.scenario.shape import fields_of, shape_of
from gmkit.session import library

from .edits import DataPath, value_at, with_value_at
from .renaming import follow_renames

Data = dict[str, Any]


class Version(Model):
    """YAML as it was last read or typed, and the form's data since. There is no data while the YAML has faults.

    `orders` records how the form's lists differ from the text's, so that each item keeps its own lines.
    """

    text: str = ""
    data: Data | None = None
    orders: dict[str, Order] = {}  # noqa: RUF012  (a model copies its defaults)

    @classmethod
    def from_text(cls, text: str) -> "Version":
        with suppress(ScenarioError):
            scenario = library.from_yaml(text.encode(), "")
            tree = yaml_tree.read(text.encode()).tree
            return cls(text=text, data=form_data(scenario, tree.plain()))
        return cls(text=text)

    def with_data(self, data: Data) -> "Version":
        return Version(text=self.text, data=data, orders=self.orders)

    def rearranged(self, where: DataPath, order: Order, new_item: Any = None) -> "Version":
        """With a list's items in a new order, and `new_item` wherever that has None."""
        items, orders = value_at(self.data, where), dict(self.orders)
        arranged = [new_item if place is None else items[place] for place in order]
        if path := self.path_in_text(where):
            orders[path] = [None if place is None else self.place_in_text(path, place) for place in order]
        return Version(text=self.text, data=with_value_at(self.data, where, arranged), orders=orders)

    def place_in_text(self, path: str, place: int) -> int | None:
        return self.orders[path][place] if path in self.orders else place

    def path_in_text(self, where: DataPath) -> str | None:
        """None if it is inside an item that the text does not have."""
        path = ""
        for key in where:
            written = self.place_in_text(path, key) if isinstance(key, int) else key
            if written is None:
                return None
            path += f"/{written}"
        return path

    @property
    def model(self) -> type[Scenario]:
        assert self.data
        model: type[Scenario] = games.find(self.data["game"]).scenario
        return model

    @cached_property
    def meant(self) -> Data:
        """The form's data, with every renaming carried through even if the new name is refused."""
        assert self.data
        return follow_renames(self.model, self.data, even_if_refused=True)

    @cached_property
    def outcome(self) -> Scenario | list[Fault]:
        try:
            return library.from_data(self.meant) if self.data else library.from_yaml(self.text.encode(), "")
        except ScenarioError as error:
            return error.faults

    @property
    def faults(self) -> list[Fault]:
        return self.outcome if isinstance(self.outcome, list) else []

    @cached_property
    def yaml(self) -> str:
        """The text with the form's changes in it."""
        if not self.data:
            return self.text
        old = Version.from_text(self.text).data
        if to_json(old) == to_json(self.data) and not self.orders:
            return self.text
        new = form_data(self.outcome, self.meant) if isinstance(self.outcome, Scenario) else self.meant
        text = writing.edit_yaml(self.text, self.model, old, new, self.orders) if old else None
        if text and (self.faults or Version(text=text).outcome == self.outcome):
            return text
        return writing.rewrite_yaml(self.text, self.model, new)


def in_full(model: type[Scenario], data: Data) -> Data:
    """The same data with no shorthand in it, which is how the form needs it."""
    full: Data = Tidier().tidy(model, data, ())
    return full


def form_data(scenario: Scenario, typed: Data) -> Data:
    """A scenario's data for the form, given the data that it was read from."""
    model = type(scenario)
    spelt = keep_spelling(model, scenario.model_dump(mode="json"), in_full(model, typed))
    data: Data = from_json(to_json(spelt))  # plain text, without the reader's notes on where it stood
    return data


def keep_spelling(annotation: Any, checked: Any, typed: Any) -> Any:
    """The checked data, but with a table's rows and a list's options as the GM wrote them."""
    kind, of = shape_of(annotation)
    match kind, typed:
        case "model", dict():
            return {
                name: keep_spelling(field.annotation, checked[name], typed.get(name))
                for name, field in fields_of(of).items()
            }
        case "list", list() if shape_of(of).kind == "option" and set(typed) == set(checked):
            return typed
        case "list", list() if len(typed) == len(checked):
            return [keep_spelling(of, *pair) for pair in zip(checked, typed, strict=True)]
        case "map", dict():
            return typed
        case "map", [_, _, *_] if shape_of(of).kind == "text":  # a result for each face of a die
            return {str(face): result for face, result in enumerate(typed, 1)}
    return checked
