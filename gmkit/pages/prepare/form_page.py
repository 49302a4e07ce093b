"""The presses in the editor's form: typing in a box, and adding, moving or removing an item."""

from collections.abc import Mapping
from functools import cache
from secrets import token_hex
from typing import Any, NamedTuple

from pydantic.fields import FieldInfo

from gmkit import games
from gmkit.engine import files
from gmkit.engine.errors import GmkitError, KeyPath, require
from gmkit.engine.game import AnyGame
from gmkit.engine.model import Scenario
from gmkit.scenario.changes import Order
from gmkit.scenario.joining import parts_model
from gmkit.scenario.pictures import map_pictures
from gmkit.scenario.references import rename_references
from gmkit.scenario.shape import field_extra, fields_of, is_section, shape_of
from gmkit.session import catalog
from gmkit.session.loading import ScenarioLoader
from gmkit.ui.actions import Action
from gmkit.ui.choices import Choice

from ..addresses import path_at
from . import form_data
from .draft import Draft
from .draft_page import FIX_THE_YAML, DraftPage
from .draft_version import Data, written_data
from .form_data import DataPath
from .picture_files import add_picture, brought_along
from .renaming import follow_renames, removed_names

SECTION = Choice("section", default="")  # blank for the basics
ITEM = Choice("item", default=0)
SAVE_FIRST = "A bundled scenario cannot include your files. Save it first, and it becomes your own."


class Focus(NamedTuple):
    """The box that is to be typed in next. The browser goes to it once for each token."""

    where: KeyPath
    token: str


@cache
def sections_of(model: type[Scenario]) -> dict[str, FieldInfo]:
    """The game's own come before those that every game has."""
    fields = sorted(fields_of(model).items(), key=lambda field: field[0] in fields_of(Scenario))
    return {name: info for name, info in fields if is_section(info)}


class FormPage(DraftPage):
    def __init__(self, draft: Draft, opens_at: str = "") -> None:
        """`opens_at` is a section, or an item of one, such as `guards/2`."""
        super().__init__(draft)
        section, _, item = opens_at.partition("/")
        self.choices[SECTION], self.choices[ITEM] = section, int(item) if item.isdecimal() else 0
        self.focus: Focus | None = None

    @property
    def data(self) -> Data:
        require(self.draft.now.data, FIX_THE_YAML)
        return self.draft.now.data or {}

    @property
    def game(self) -> AnyGame:
        return games.find(self.data["game"])

    @property
    def model(self) -> type[Scenario]:
        return parts_model(self.game.scenario)

    @property
    def sections(self) -> dict[str, FieldInfo]:
        return sections_of(self.model)

    def press(
        self, action: Action, fields: Mapping[str, Any] | None = None, stamp: int | None = None
    ) -> object:
        self.focus = None
        return super().press(action, fields, stamp)

    def change_data(self, data: Data, *, typing_in: object = None) -> None:
        self.change(self.draft.now.with_data(follow_renames(self.model, data)), typing_in=typing_in)

    def on_edit(self, where: DataPath, value: Any = "") -> None:
        data = form_data.edit(self.model, self.data, where, value)
        self.change_data(data, typing_in=where if isinstance(value, str) else None)

    def on_picture(self, where: DataPath, name: str = "", content: bytes = b"") -> None:
        if self.is_among_bundled:  # a picture needs a folder of the GM's own to go in
            self.on_save()
        self.on_put((where, add_picture(content, name, self.draft.file)))

    @property
    def is_among_bundled(self) -> bool:
        return self.draft.file.is_relative_to(files.BUNDLED / "scenarios")

    def on_put(self, *changes: tuple[DataPath, Any]) -> None:
        data = self.data
        for where, value in changes:
            self.require_own(where)
            data = form_data.with_value_at(data, where, value)
        self.change_data(data)

    def require_own(self, where: DataPath) -> None:
        """The advice beside the form is about the whole scenario, and may offer to change another file's item."""
        for item, part in self.draft.now.inherited.items():
            if isinstance(item[-1], int) and tuple(where[: len(item)]) == item:
                raise GmkitError(f"That part is in {part.layer.path.name}. Edit it there.")

    def on_nudge(self, where: DataPath, by: int) -> None:
        """A blank number steps from the value that it stands for."""
        value = form_data.value_at(self.data, where)
        if value is None and (part := self.draft.now.inherited.get(tuple(where))):
            value = part.value
        if value is None and not self.draft.now.faults and not self.draft.now.is_shared_parts:
            filled = self.game.fill_blanks(self.draft.scenario())
            value = form_data.value_at(filled.model_dump(mode="json"), where)
        info = fields_of(shape_of(form_data.type_at(self.model, where[:-1])).of)[where[-1]]
        if value is None:
            value = 1 - by if info.is_required() or info.default is None else info.default
        try:
            self.on_put((where, int(value) + by * (field_extra(info, "multipleOf") or 1)))
        except ValueError:
            raise GmkitError(f"“{value}” is not a number.") from None

    def items_at(self, where: DataPath) -> list[Any]:
        return form_data.value_at(self.data, where) or []

    def on_add(self, where: DataPath) -> None:
        items, annotation = self.items_at(where), form_data.type_at(self.model, [*where, 0])
        self.insert(where, len(items), form_data.new_item(annotation, items))

    def on_copy(self, where: DataPath) -> None:
        *holder, place = where
        items = self.items_at(holder)
        self.insert(holder, place + 1, form_data.copy_of(items[place], items))

    def append(self, where: DataPath, item: Any) -> None:
        place = len(self.items_at(where))
        self.change(self.draft.now.rearranged(where, [*range(place), None], item))
        self.turn_to(where, place)

    def on_override(self, where: DataPath) -> None:
        """An item of the scenario's own takes the place of an included one with the same name."""
        part = self.draft.now.inherited.get(tuple(where))
        if not part:
            raise GmkitError("That is no longer in the included file.")
        self.append(where[:-1], part.value)

    def on_pick(self, where: DataPath, address: str, name: str) -> None:
        items = form_data.value_at(written_data(path_at(address)), where) or []
        item = next((item for item in items if item["name"] == name), None)
        require(item, f"{name} is no longer in that scenario.")
        if all(own["name"] != name for own in self.items_at(where)):
            annotation = form_data.type_at(self.model, [*where, 0])
            source = catalog.read_own_file(path_at(address))
            self.append(where, map_pictures(annotation, item, lambda path, _: self.bring(path, source)))

    def bring(self, picture: str, source: ScenarioLoader) -> str:
        if self.is_among_bundled:
            self.on_save()
        return brought_along(picture, catalog.with_game(source), self.draft.file)

    def on_include(self, name: str) -> None:
        require(not self.is_among_bundled, SAVE_FIRST)
        if name not in self.items_at(["include"]):
            self.append(["include"], name)

    def on_include_new(self, name: str = "") -> None:
        require(not self.is_among_bundled, SAVE_FIRST)
        require(name.strip(), "Give the new file a name.")
        self.draft.require_no_faults()
        stem = files.slug(name.strip().removesuffix(".yaml"))
        path = files.unused_path(self.draft.file.parent, stem, ".yaml")
        files.write_atomically(path, f"game: {self.game.name}\n".encode())
        self.on_include(path.name)
        self.on_save()  # or else the new file could pass for a scenario, with no way back to this one

    def insert(self, where: DataPath, place: int, item: Any) -> None:
        """The new item's name gets the focus."""
        order: Order = list(range(len(self.items_at(where))))
        order.insert(place, None)
        self.change(self.draft.now.rearranged(where, order, item))
        self.turn_to(where, place)
        kind, of = shape_of(form_data.type_at(self.model, [*where, place]))
        box = (*where, place, of.shorthand) if kind == "model" else (*where, place)
        self.focus = Focus(box, token_hex(4))

    def on_shift(self, where: DataPath, by: int) -> None:
        *holder, place = where
        order: Order = list(range(len(self.items_at(holder))))
        if 0 <= place + by < len(order):
            order.insert(place + by, order.pop(place))
            self.change(self.draft.now.rearranged(holder, order))
            self.turn_to(holder, place + by)

    def on_remove(self, where: DataPath) -> None:
        *holder, place = where
        order: Order = list(range(len(self.items_at(holder))))
        del order[place]
        after = self.draft.now.rearranged(holder, order)
        if len(holder) == 1 and holder[0] in self.sections:
            gone = removed_names(self.items_at(holder), place)
            after = after.with_data(rename_references(self.model, after.data, holder[0], gone))
        self.change(after)
        self.turn_to(holder, place)

    def on_toggle(self, where: DataPath, option: object) -> None:
        """Put an option into a list of them, or take it out."""
        items = self.items_at(where)
        order: Order = [place for place, item in enumerate(items) if item != option]
        if option not in items:
            order.append(None)
        self.change(self.draft.now.rearranged(where, order, option))

    def turn_to(self, where: DataPath, place: int) -> None:
        """If the list is a section, the form shows that item of it."""
        if len(where) == 1 and where[0] in self.sections:
            self.choices[SECTION], self.choices[ITEM] = where[0], place
