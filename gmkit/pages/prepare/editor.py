"""The editor: a scenario's sections, the form for one of them, and the game's advice beside it."""

from functools import partial
from typing import Any

import htpy as h
from htpy import Node
from pydantic.fields import FieldInfo

from gmkit import games, session
from gmkit.engine import files
from gmkit.engine.errors import Fault, GmkitError, Where, require
from gmkit.engine.game import Game
from gmkit.engine.odds import soon
from gmkit.engine.shape import extra, label, shape
from gmkit.engine.words import counted
from gmkit.kit import doodle
from gmkit.kit.acts import Act, act, choose, go
from gmkit.kit.controls import button, dialog, form, undo_redo
from gmkit.kit.draw import drawn, markup, panel, quiet
from gmkit.kit.page import SLICE, Download, Go, Page
from gmkit.report.sheet import filled, sheet

from .. import shelf
from . import edits, fields
from .draft import Data, Draft, Version

MOST_UNDOS = 200


class Editor(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.advice = markup(None)
        self.typing: object = None
        self.undone: list[Version] = []
        self.done: list[Version] = []
        self.open(draft)

    def open(self, draft: Draft) -> None:
        self.draft, self.route = draft, shelf.route("prepare", draft.name)
        self.title = f"Preparing {draft.title} · gmkit"
        if not draft.now.data:
            self.choices["yaml"] = True

    @property
    def data(self) -> Data:
        require(self.draft.now.data, "Mend the YAML first, and the form will come back.")
        return self.draft.now.data or {}

    @property
    def game(self) -> Game[Any, Any]:
        return games.find(self.data["game"])

    @property
    def sections(self) -> dict[str, FieldInfo]:
        everything = self.game.scenario.model_fields
        return {name: info for name, info in everything.items() if fields.is_section(info)}

    def view(self) -> Node:
        now, in_yaml = self.draft.now, bool(self.choices.get("yaml") or not self.draft.now.data)
        state = "unsaved draft" if self.draft.stamp else self.draft.name.name
        return [
            self.bar(self.draft.title, tools(bool(self.done), bool(self.undone), in_yaml), under=state),
            h.main(class_=["editor", in_yaml and "in-yaml"])[
                source(now.yaml) if in_yaml else self.forms(),
                h.aside(aria_label="Advice")[self.to_mend(in_yaml) if now.faults else self.advise()],
            ],
        ]

    def place(self) -> Where:
        """The section, or the item of one, that the form shows."""
        name, n = self.choices.get("section", ""), self.choices.get("item", 0)
        if name not in self.sections:
            return ()
        items = self.data.get(name)
        return (name, min(n, len(items) - 1)) if items and isinstance(items, list) else (name,)

    def forms(self) -> Node:
        where, titles = self.place(), {name: label(name, info) for name, info in self.sections.items()}
        lists = {
            name: tuple(fields.name_of(item, n) for n, item in enumerate(self.data.get(name) or []))
            for name, info in self.sections.items()
            if shape(info.annotation).kind == "list"
        }
        menus = [
            menu(name, title, lists.get(name), where if where[:1] == (name,) else ())
            for name, title in titles.items()
        ]
        match where:
            case (str(name), int(n)):
                heading: Node = [h.h2[lists[name][n]], fields.handles(where, lists[name][n])]
            case _:
                heading = h.h2[titles[str(where[0])] if where else "Basics"]
        return [
            h.nav(aria_label="Sections")[button("Basics", show(), on=not where), menus],
            h.section(".panel.sheet-of-fields", data_id=str(where))[
                h.header[heading], h.div(".body")[self.form_at(where, lists)]
            ],
        ]

    def form_at(self, where: Where, lists: dict[str, tuple[str, ...]]) -> Node:
        kind, of = shape(edits.type_at(self.game.scenario, where))
        if kind != "part":
            return quiet("None yet.")
        faults = tuple((fault.where, fault.message) for fault in self.draft.now.faults)
        context = fields.Context(faults, tuple(lists.items())).under(where)
        return fields.part(of, edits.at(self.data, where) or {}, where, context)

    def to_mend(self, in_yaml: bool) -> Node:
        now = self.draft.now
        if in_yaml:
            lines = now.yaml.split("\n")
            items = [at_its_line(fault, lines) for fault in Version(text=now.yaml).faults]
        else:
            items = [h.li[button(f.message, self.way_to(f.where), look="stop")] for f in now.faults]
        return panel(f"{counted(len(items), 'thing')} to mend", h.ul(".stack.to-mend")[items])

    def way_to(self, where: Where) -> Act:
        if not where or where[0] not in self.sections:
            return show()
        return show(where[0], *(n for n in where[1:2] if isinstance(n, int)))

    def advise(self) -> Node:
        """While new odds are being worked out the last ones stay, dimmed, so that nothing flickers."""
        advice = getattr(self.game.part("prep"), "advice", None)
        when_ready = partial(soon, patience=SLICE / 2, pending=self.pending)
        new = markup(advice and advice(self.draft.scenario(), self.choices, when_ready))
        self.advice = self.advice if self.pending and self.advice else new
        busy = str(bool(self.pending)).lower()
        inside = h.div(class_=["advice", f"{self.game.name}-advice"], aria_busy=busy)[self.advice]
        return panel(self.game.title, inside, quiet(self.game.credit))

    def sheet(self, name: str) -> Node:
        where = self.choices["at"]
        pad = doodle.pad("value", "Doodle", edits.at(self.data, where) or "")
        return dialog("Doodle", form(act("edit", where).then(sheet=None), pad, submit="Keep it"))

    def changed(self) -> bool:
        """Follow the same draft in another window."""
        if self.draft.on_disk() == self.draft.stamp:
            return False
        self.draft.stamp = self.draft.on_disk()
        self.open(Draft.of(self.draft.name))
        self.stamp += 1
        return True

    def change(self, to: Version | Data, typing: object = None) -> None:
        """Typing in one box is one step to undo."""
        before = self.draft.now
        after = to if isinstance(to, Version) else Version(text=before.text, data=to)
        if (after.text, after.data) != (before.text, before.data):
            self.draft.change(after)
            self.done = [*self.done[-MOST_UNDOS:], *([] if typing and typing == self.typing else [before])]
            self.undone, self.typing = [], typing

    def on_edit(self, where: edits.Path, value: Any = "") -> None:
        self.change(
            edits.edit(self.game.scenario, self.data, where, value), typing=isinstance(value, str) and where
        )

    def on_put(self, *changes: tuple[edits.Path, Any]) -> None:
        data = self.data
        for where, value in changes:
            data = edits.put(data, where, value)
        self.change(data)

    def on_nudge(self, where: edits.Path, by: int) -> None:
        value = edits.at(self.data, where)
        if value is None and not self.draft.now.faults:
            value = edits.at(filled(self.draft.scenario()).model_dump(mode="json"), where)
        info = shape(edits.type_at(self.game.scenario, where[:-1])).of.model_fields[where[-1]]
        if value is None:
            value = 1 - by if info.is_required() or info.default is None else info.default
        try:
            self.on_put((where, int(value) + by * (extra(info, "multipleOf") or 1)))
        except ValueError:
            raise GmkitError(f"“{value}” is not a number.") from None

    def on_add(self, where: edits.Path) -> None:
        kind = edits.type_at(self.game.scenario, [*where, 0])
        items = edits.at(self.data, where) or []
        self.relist(where, [*items, edits.fresh(kind, items)], len(items))

    def on_copy(self, where: edits.Path) -> None:
        *holder, n = where
        items = list(edits.at(self.data, holder))
        items.insert(n + 1, edits.copied(items[n], items))
        self.relist(holder, items, n + 1)

    def on_shift(self, where: edits.Path, by: int) -> None:
        *holder, n = where
        items = list(edits.at(self.data, holder))
        to = min(max(n + by, 0), len(items) - 1)
        items.insert(to, items.pop(n))
        self.relist(holder, items, to)

    def on_remove(self, where: edits.Path) -> None:
        *holder, n = where
        items = edits.at(self.data, holder)
        self.relist(holder, items[:n] + items[n + 1 :], n)

    def relist(self, where: edits.Path, items: list[Any], shown: int) -> None:
        """Replace a list and, if it is a section, turn to one of its items."""
        self.on_put((where, items))
        if len(where) == 1 and where[0] in self.sections:
            self.choices |= {"section": where[0], "item": shown}

    def on_yaml(self, text: str) -> None:
        if text != self.draft.now.yaml:
            self.change(Version.typed(text), typing="yaml")

    def on_toggle(self) -> None:
        self.choices["yaml"] = not (self.choices.get("yaml") and self.data)

    def on_undo(self) -> None:
        self.step(self.done, self.undone)

    def on_redo(self) -> None:
        self.step(self.undone, self.done)

    def step(self, out_of: list[Version], into: list[Version]) -> None:
        if out_of:
            before, self.typing = self.draft.now, None
            self.draft.change(out_of[-1])
            into.append(before)
            out_of.pop()

    def on_save(self) -> None:
        path, why = self.draft.save()
        self.open(Draft.of(path))
        self.notice = f"Saved as {path.name}. {why}"

    def on_play(self) -> Go:
        return Go(shelf.route("table", session.start(self.draft.scenario()).path))

    def on_download(self) -> Download:
        return Download(f"{files.slug(self.draft.title)}.yaml", self.draft.now.yaml.encode())

    def on_print(self) -> Download:
        return Download("sheet.html", sheet(self.draft.scenario()).encode(), "text/html", opens=True)


def show(section: object = "", item: object = 0) -> Act:
    return choose(section=section, item=item)


@drawn
def tools(can_undo: bool, can_redo: bool, in_yaml: bool) -> Node:
    return [
        undo_redo(can_undo, can_redo),
        button("YAML", act("toggle"), on=in_yaml, look="ghost"),
        button("Print", act("print"), look="ghost"),
        button("Download", act("download"), look="ghost"),
        button("Scenarios", go("prepare"), look="ghost"),
        button("Save", act("save"), key="s"),
        button("Play", act("play"), key="p", look="primary"),
    ]


@drawn
def menu(name: str, title: str, items: tuple[str, ...] | None, where: Where) -> Node:
    """A section's button and, while it is open, its items."""
    head = button(title if items is None else f"{title} · {len(items)}", show(name), on=len(where) == 1)
    if items is None or not where:
        return head
    listed = [
        button(item, show(name, n), on=where[1:] == (n,), look="ghost small sub")
        for n, item in enumerate(items)
    ]
    return [head, listed, button("+ Add", act("add", [name]), name=f"Add to {title}", look="ghost small sub")]


def at_its_line(fault: Fault, lines: list[str]) -> Node:
    line = "".join(lines[fault.line - 1 : fault.line])
    return h.li[h.b[f"Line {fault.line}: "], fault.message, h.pre[line[:200]]]


def source(text: str) -> Node:
    numbers = "\n".join(map(str, range(1, text.count("\n") + 2)))
    box = h.textarea(
        name="text",
        aria_label="The scenario as YAML",
        spellcheck="false",
        wrap="off",
        rows=text.count("\n") + 3,
        data_act=act("yaml").json,
        data_eager=True,
    )
    return h.div(".panel.source")[h.pre(aria_hidden="true")[numbers], box["\n", text]]
