"""What the presses in the editor do."""

from typing import Any

from pydantic.fields import FieldInfo

from gmkit import games
from gmkit.engine import files
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.game import AnyGame
from gmkit.report.printout import printout
from gmkit.scenario.shape import field_extra, fields_of, is_section, shape_of
from gmkit.session.writer import start
from gmkit.ui.choices import Choice
from gmkit.ui.page import Download, Navigate, Page

from ..addresses import route_to
from . import edits
from .draft import Data, Draft, Version
from .edits import DataPath

MAX_UNDOS = 200
AS_YAML = Choice("yaml", default=False)
SECTION = Choice("section", default="")  # blank for the basics
ITEM = Choice("item", default=0)


class Editing(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.typing_in: object = None  # the box that the last change was typed in
        self.undone: list[Version] = []
        self.done: list[Version] = []
        self.open(draft)

    def open(self, draft: Draft) -> None:
        self.draft, self.route = draft, route_to("prepare", draft.name)
        self.title = f"Preparing {draft.title} · gmkit"
        if not draft.now.data:
            self.choices[AS_YAML] = True

    @property
    def data(self) -> Data:
        require(self.draft.now.data, "Mend the YAML first, and the form will come back.")
        return self.draft.now.data or {}

    @property
    def game(self) -> AnyGame:
        return games.find(self.data["game"])

    @property
    def sections(self) -> dict[str, FieldInfo]:
        return {name: info for name, info in fields_of(self.game.scenario).items() if is_section(info)}

    def poll(self) -> bool:
        """Follow the same draft in another window."""
        if files.file_version(self.draft.path) == self.draft.file_version:
            return False
        self.draft.file_version = files.file_version(self.draft.path)
        self.open(Draft.of(self.draft.name))
        self.stamp += 1
        return True

    def change(self, after: Version, *, typing_in: object = None) -> None:
        """Typing in one box is one step to undo."""
        before = self.draft.now
        if (after.text, after.data) == (before.text, before.data):
            return
        self.draft.change(after)
        if not typing_in or typing_in != self.typing_in:
            self.done = [*self.done[-MAX_UNDOS:], before]
        self.undone, self.typing_in = [], typing_in

    def change_data(self, data: Data, *, typing_in: object = None) -> None:
        self.change(Version(text=self.draft.now.text, data=data), typing_in=typing_in)

    def on_edit(self, where: DataPath, value: Any = "") -> None:
        data = edits.edit(self.game.scenario, self.data, where, value)
        self.change_data(data, typing_in=where if isinstance(value, str) else None)

    def on_put(self, *changes: tuple[DataPath, Any]) -> None:
        data = self.data
        for where, value in changes:
            data = edits.with_value_at(data, where, value)
        self.change_data(data)

    def on_nudge(self, where: DataPath, by: int) -> None:
        """A blank number steps from the value that it stands for."""
        value = edits.value_at(self.data, where)
        if value is None and not self.draft.now.faults:
            value = edits.value_at(
                self.game.fill_blanks(self.draft.scenario()).model_dump(mode="json"), where
            )
        info = fields_of(shape_of(edits.type_at(self.game.scenario, where[:-1])).of)[where[-1]]
        if value is None:
            value = 1 - by if info.is_required() or info.default is None else info.default
        try:
            self.on_put((where, int(value) + by * (field_extra(info, "multipleOf") or 1)))
        except ValueError:
            raise GmkitError(f"“{value}” is not a number.") from None

    def on_add(self, where: DataPath) -> None:
        kind = edits.type_at(self.game.scenario, [*where, 0])
        items = edits.value_at(self.data, where) or []
        self.replace_list(where, [*items, edits.new_item(kind, items)], len(items))

    def on_copy(self, where: DataPath) -> None:
        *holder, n = where
        items = list(edits.value_at(self.data, holder))
        items.insert(n + 1, edits.copy_of(items[n], items))
        self.replace_list(holder, items, n + 1)

    def on_shift(self, where: DataPath, by: int) -> None:
        *holder, n = where
        items = list(edits.value_at(self.data, holder))
        to = min(max(n + by, 0), len(items) - 1)
        items.insert(to, items.pop(n))
        self.replace_list(holder, items, to)

    def on_remove(self, where: DataPath) -> None:
        *holder, n = where
        items = edits.value_at(self.data, holder)
        self.replace_list(holder, items[:n] + items[n + 1 :], n)

    def replace_list(self, where: DataPath, items: list[Any], shown: int) -> None:
        """If the list is a section, the form turns to its item number `shown`."""
        self.on_put((where, items))
        if len(where) == 1 and where[0] in self.sections:
            self.choices[SECTION], self.choices[ITEM] = where[0], shown

    def on_yaml(self, text: str = "") -> None:
        if text != self.draft.now.yaml:
            self.change(Version.from_text(text), typing_in="yaml")

    def on_toggle_yaml(self) -> None:
        if self.choices[AS_YAML]:
            require(self.draft.now.data, "Mend the YAML first, and the form will come back.")
        self.choices[AS_YAML] = not self.choices[AS_YAML]

    def on_undo(self) -> None:
        self.restore(out_of=self.done, into=self.undone)

    def on_redo(self) -> None:
        self.restore(out_of=self.undone, into=self.done)

    def restore(self, out_of: list[Version], into: list[Version]) -> None:
        if out_of:
            before, self.typing_in = self.draft.now, None
            self.draft.change(out_of[-1])
            into.append(before)
            out_of.pop()

    def on_save(self) -> None:
        path, why = self.draft.save()
        self.open(Draft.of(path))
        self.notice = f"Saved as {path.name}. {why}"

    def on_play(self) -> Navigate:
        return Navigate(route_to("table", start(self.draft.scenario()).path))

    def on_download(self) -> Download:
        return Download(f"{files.slug(self.draft.title)}.yaml", self.draft.now.yaml.encode())

    def on_print(self) -> Download:
        return Download("sheet.html", printout(self.draft.scenario()).encode(), "text/html")
