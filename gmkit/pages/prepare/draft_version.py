"""A scenario at one moment of its editing."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import Field
from pydantic_core import from_json, to_json

from gmkit import games
from gmkit.engine.errors import Fault, GmkitError, KeyPath, ScenarioError
from gmkit.engine.files import read_cached
from gmkit.engine.model import Model, Scenario
from gmkit.scenario import includes, writing
from gmkit.scenario.changes import Order
from gmkit.scenario.joining import Inherited, parts_model
from gmkit.scenario.reading import Tidier
from gmkit.scenario.shape import BLANK, fields_of, shape_of
from gmkit.session import catalog
from gmkit.session.loading import ScenarioLoader, check_defaults

from .checked_items import with_checked_items
from .fault_words import in_form_words
from .form_data import DataPath, value_at, with_value_at
from .renaming import follow_renames

Data = dict[str, Any]


class Version(Model):
    """YAML as it was last read or typed, and the form's data since. There is no data while the YAML has faults.

    `orders` records how the form's lists differ from the text's, so that each item keeps its own lines.
    The data is the file's own and no more: a key that it leaves to another file, or to the game, is None.
    """

    text: str = ""
    data: Data | None = None
    orders: dict[str, Order] = {}  # noqa: RUF012  (a model copies its defaults)
    # Where its includes are found from. The draft knows that, so it is not stored.
    file: Path = Field(default_factory=includes.unsaved_file, exclude=True)

    @classmethod
    def from_text(cls, text: str, file: Path | None = None) -> "Version":
        typed = cls(text=text, file=file or includes.unsaved_file())
        if isinstance(typed.outcome, list):
            return typed
        version = typed.with_data(data_for_form(typed.outcome, typed.loader.own_data))
        vars(version)["edited_text"] = text  # or each key typed in the YAML would have it read twice
        return version

    def read_again(self, file: Path) -> "Version":
        """As it is in that place, with the files that it includes as they are now."""
        if not self.data:
            return Version.from_text(self.text, file)
        return Version(text=self.text, data=self.data, orders=self.orders, file=file)

    def with_data(self, data: Data) -> "Version":
        return Version(text=self.text, data=data, orders=self.orders, file=self.file)

    def rearranged(self, where: DataPath, order: Order, new_item: Any = None) -> "Version":
        """With a list's items in a new order, and `new_item` wherever that has None."""
        items, orders = value_at(self.data, where), dict(self.orders)
        arranged = [new_item if place is None else items[place] for place in order]
        if path := self.path_in_text(where):
            orders[path] = [None if place is None else self.place_in_text(path, place) for place in order]
        data = with_value_at(self.data, where, arranged)
        return Version(text=self.text, data=data, orders=orders, file=self.file)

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
        return parts_model(games.find(self.data["game"]).scenario)

    @cached_property
    def meant(self) -> Data:
        """The form's data, with every renaming carried through even if the new name is refused."""
        assert self.data
        data = follow_renames(self.model, self.data, even_if_refused=True)
        tables = [
            name for name, info in fields_of(self.model).items() if shape_of(info.annotation).kind == "map"
        ]
        return data | {name: None for name in tables if not data.get(name)}

    @cached_property
    def loader(self) -> ScenarioLoader:
        if self.data:
            return ScenarioLoader(with_checked_items(self.model, self.meant), self.file)
        return catalog.with_game(ScenarioLoader.of_yaml(self.text.encode(), self.file))

    @cached_property
    def is_shared_parts(self) -> bool:
        if self.data and all(self.data.get(key) is not None for key in keys_for_play(self.data["game"])):
            return False  # known without checking the whole scenario a second time
        return catalog.is_shared_parts(self.loader)

    @property
    def is_defaults(self) -> bool:
        """The GM's defaults have no form."""
        return not self.data and includes.is_defaults(self.file)

    @cached_property
    def outcome(self) -> Scenario | list[Fault]:
        """The GM's defaults are no scenario, so theirs is a list even if they have no faults."""
        try:
            if self.is_defaults:
                check_defaults(self.text.encode())
                return []
            return self.loader.parts() if self.is_shared_parts else self.loader.scenario()
        except ScenarioError as error:
            return error.faults
        except GmkitError as error:
            return [Fault(str(error))]

    @property
    def faults(self) -> list[Fault]:
        return self.outcome if isinstance(self.outcome, list) else []

    def is_own(self, fault: Fault) -> bool:
        return fault.file in ("", str(self.file))

    @cached_property
    def own_faults(self) -> list[Fault]:
        """In the form's words, if there is a form."""
        own = list(filter(self.is_own, self.faults))
        return [in_form_words(self.model, fault) for fault in own] if self.data else own

    @cached_property
    def inherited(self) -> dict[KeyPath, Inherited]:
        """What other files add to the form's data, by its place in the whole scenario."""
        with suppress(GmkitError):
            if not self.loader.stands_alone:
                return self.loader.joined.inherited
        return {}

    @cached_property
    def include_names(self) -> list[str]:
        with suppress(GmkitError):
            return includes.names_under_include(self.loader.typed)
        return []

    def data_of_text(self) -> Data | None:
        """What the text says, even if a change in a file that it includes has since given it a fault."""
        written = Version.from_text(self.text, self.file)
        with suppress(GmkitError):
            return written.data or data_for_form(written.loader.own_parts(), written.loader.own_data)
        return None

    @cached_property
    def data_to_write(self) -> Data:
        return data_for_form(self.outcome, self.meant) if isinstance(self.outcome, Scenario) else self.meant

    @cached_property
    def edited_text(self) -> str | None:
        """The text with the form's changes in it. None if they cannot be made without changing its layout."""
        if not self.data:
            return self.text
        old = self.data_of_text()
        if to_json(old) == to_json(self.data) and not self.orders:
            return self.text
        text = writing.edit_yaml(self.text, self.model, old, self.data_to_write, self.orders) if old else None
        if text and (self.faults or Version(text=text, file=self.file).outcome == self.outcome):
            return text
        return None

    @cached_property
    def yaml(self) -> str:
        if self.edited_text is None:
            return writing.rewrite_yaml(self.text, self.model, self.data_to_write)
        return self.edited_text

    def standing_alone(self) -> "Version":
        """With all that other files give it written in, so that it needs none of them."""
        whole = self.with_data(self.meant | {"include": None})
        for where, part in self.inherited.items():
            if isinstance(place := where[-1], int):
                whole = whole.rearranged(where[:-1], [*range(place), None], part.value)
            else:
                whole = whole.with_data(with_value_at(whole.data, where, part.value))
        return whole


def keys_for_play(game: str) -> list[str]:
    """A file that has all of these is a scenario, whatever includes it."""
    fields = fields_of(games.find(game).scenario)
    return ["title", *(name for name, info in fields.items() if info.is_required())]


def read_written_data(path: Path) -> Data:
    loader = catalog.with_game(catalog.read_own_file(path))
    return data_for_form(loader.own_parts(), loader.own_data)


def written_data(path: Path) -> Data:
    """What one saved file says itself, as the form would have it."""
    return read_cached(read_written_data, path)


def in_full(model: type[Scenario], data: Data) -> Data:
    """The same data with no shorthand in it, which is how the form needs it."""
    full: Data = Tidier().tidy(model, data, ())
    return full


def data_for_form(scenario: Scenario, typed: Data) -> Data:
    """A file's own data for the form, given what was typed in it and the scenario that came of that."""
    model = parts_model(games.find(scenario.game).scenario)
    spelt = only_stated(model, scenario.model_dump(mode="json"), in_full(model, typed))
    data: Data = from_json(to_json(spelt))  # plain text, without the reader's notes on where it stood
    return data


def only_stated(annotation: Any, checked: Any, typed: Any) -> Any:
    """The checked data, less whatever came from another file or from the game."""
    kind, of = shape_of(annotation)
    if typed in BLANK and (typed is None or kind != "model"):
        return typed
    if kind == "model":
        return {
            name: only_stated(field.annotation, checked.get(name, typed.get(name)), typed.get(name))
            for name, field in fields_of(of).items()
        }
    if kind == "list" and shape_of(of).kind == "option":
        return typed
    if kind == "list":
        checked = checked[: len(typed)]  # its own items come first
    return keep_spelling(annotation, checked, typed)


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
