"""The editor: a scenario's sections, the form for one of them, and the game's advice beside it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.errors import Fault, KeyPath
from gmkit.engine.model import Model
from gmkit.engine.words import pluralize
from gmkit.scenario import includes
from gmkit.scenario.shape import field_label, fields_of, shape_of
from gmkit.session.latest_party import with_latest_party
from gmkit.ui.actions import Action, call, go_to
from gmkit.ui.context import AdviceContext
from gmkit.ui.controls import button, undo_redo
from gmkit.ui.draw import cached_view, markup, quiet_text, titled_box
from gmkit.ui.game_ui import ui_of
from gmkit.ui.page import DialogFunction

from . import fields, form_data, included
from .draft_page import AS_YAML
from .draft_version import Version
from .form_page import ITEM, SECTION, FormPage
from .picking import pick_items
from .picture_field import previews

MAX_REMARKS = 5


class Editor(FormPage):
    last_advice = markup(None)

    def dialogs(self) -> Mapping[DialogFunction, object]:
        return {fields.draw_doodle: self, included.include_file: self, pick_items: self}

    def view(self) -> Node:
        now, in_yaml = self.draft.now, self.choices[AS_YAML] or not self.draft.now.data
        steps = self.draft.steps
        state = "unsaved draft" if self.draft.file_version else self.draft.file_name
        return [
            self.top_bar(
                self.draft.title,
                tools(can_undo=bool(steps.done), can_redo=bool(steps.undone), in_yaml=in_yaml),
                under="" if state == self.draft.title else state,
            ),
            clash_banner(self.draft.file_name) if self.clashing else None,
            h.main(class_=["editor", in_yaml and "in-yaml"], data_id="editor")[
                yaml_box(now.yaml) if in_yaml else self.forms(),
                h.aside(aria_label="Advice")[
                    self.fault_list(in_yaml=in_yaml) if now.faults else self.advice()
                ],
            ],
        ]

    def shown_path(self) -> KeyPath:
        """The section, or the item of one, that the form shows."""
        name, n = self.choices[SECTION], self.choices[ITEM]
        if name not in self.sections:
            return ()
        items = self.all_items(name) if shape_of(self.sections[name].annotation).kind == "list" else []
        return (name, min(n, len(items) - 1)) if items else (name,)

    def all_items(self, section: str) -> list[Any]:
        """The scenario's own, and then those that it includes."""
        inherited = self.draft.now.inherited.items()
        return [*self.items_at([section]), *(part.value for at, part in inherited if at[0] == section)]

    def forms(self) -> Node:
        where, titles = (
            self.shown_path(),
            {name: field_label(name, info) for name, info in self.sections.items()},
        )
        lists = {
            name: fields.names_of(info, self.all_items(name))
            for name, info in self.sections.items()
            if shape_of(info.annotation).kind == "list"
        }
        menus = [
            menu(
                self.model, name, lists.get(name), self.own_count(name), where if where[:1] == (name,) else ()
            )
            for name in titles
        ]
        match where:
            case (str(name), int(n)) if where in self.draft.now.inherited:
                heading: Node = h.h2[lists[name][n]]
            case (str(name), int(n)):
                heading = [h.h2[lists[name][n]], fields.item_buttons(where, lists[name][n])]
            case _:
                heading = h.h2[titles[str(where[0])] if where else "Basics"]
        return [
            h.nav(aria_label="Sections")[button("Basics", show(), on=not where), menus],
            h.section(".panel.item-form", data_id=str(where))[
                h.header[heading], h.div(".body")[self.form_at(where, lists)]
            ],
        ]

    def own_count(self, section: str) -> int:
        return len(self.items_at([section]))

    def form_at(self, where: KeyPath, lists: dict[str, tuple[str, ...]]) -> Node:
        kind, of = shape_of(form_data.type_at(self.model, where))
        if kind != "model":
            return quiet_text("None yet.")
        if part := self.draft.now.inherited.get(where):
            return included.included_item(of, where, part)
        faults = tuple((fault.where, fault.message) for fault in self.draft.now.own_faults)
        parts = included.parts_under(self, where)
        pictures = previews(self.draft.now, where)
        context = fields.FormContext(faults, tuple(lists.items()), self.focus, parts, pictures).under(where)
        return [
            fields.model_fields_view(of, form_data.value_at(self.data, where) or {}, where, context),
            None if where else included.include_field(self),
        ]

    def fault_list(self, *, in_yaml: bool) -> Node:
        now = self.draft.now
        if in_yaml:
            lines = now.yaml.split("\n")
            items = [
                fault_at_line(fault, lines) for fault in Version(text=now.yaml, file=now.file).own_faults
            ]
        else:
            items = [h.li[button(f.message, self.way_to(f.where), classes="stop")] for f in now.own_faults]
        items += [fault_elsewhere(fault) for fault in now.faults if fault not in now.own_faults]
        return titled_box(f"{pluralize(len(items), 'thing')} to fix", h.ul(".stack.to-fix")[items])

    def way_to(self, where: KeyPath) -> Action:
        if not where or where[0] not in self.sections:
            return show()
        return show(str(where[0]), *(n for n in where[1:2] if isinstance(n, int)))

    def advice(self) -> Node:
        """While new odds are being worked out the last ones stay, dimmed, so that nothing flickers."""
        if includes.is_defaults(self.draft.file):
            return included.defaults_box()
        if self.draft.now.is_shared_parts:
            return included.shared_parts_box(self.draft.file)
        draw = ui_of(self.game).advice
        scenario = self.draft.scenario()
        context = AdviceContext(scenario, self.choices, self.deferred, lambda: with_latest_party(scenario))
        new = markup(draw(context) if draw else None)
        busy = bool(self.deferred.waiting)
        if not busy or not self.last_advice:
            self.last_advice = new
        box = h.div(
            class_=["advice", f"{self.game.name}-advice"], data_id="advice", aria_busy=str(busy).lower()
        )
        remarks = [
            h.li[button(f"⚠ {remark.message}", self.way_to(remark.where), classes="stop")]
            for remark in self.draft.scenario().remarks()[:MAX_REMARKS]
        ]
        return titled_box(
            self.game.title,
            h.ul(".stack.to-fix")[remarks] if remarks else None,
            box[self.last_advice],
            quiet_text(self.game.credit),
        )


def show(section: str = "", item: int = 0) -> Action:
    return SECTION.set(section).then(ITEM.set(item))


@cached_view
def tools(*, can_undo: bool, can_redo: bool, in_yaml: bool) -> Node:
    return [
        undo_redo(call(Editor.on_undo), call(Editor.on_redo), can_undo=can_undo, can_redo=can_redo),
        button("YAML", call(Editor.on_toggle_yaml), on=in_yaml, classes="ghost"),
        button("Print", call(Editor.on_print), classes="ghost", opens_window=True),
        button("Download", call(Editor.on_download), classes="ghost"),
        button("Scenarios", go_to("prepare"), classes="ghost"),
        button("Save", call(Editor.on_save), key="s", with_ctrl=True),
        button("Play", call(Editor.on_play), key="p", classes="primary"),
    ]


def clash_banner(file: str) -> Node:
    advice = "Choose one. Undo brings back the other."
    return h.div(".clash", data_id="clash", role="status")[
        h.p[f"⚠ {file} was changed elsewhere, in a way that does not fit your draft. ", advice],
        button("Use the file", call(Editor.on_use_file)),
        button("Keep my draft", call(Editor.on_keep_draft)),
    ]


@cached_view
def menu(
    model: type[Model], name: str, items: tuple[str, ...] | None, own_count: int, where: KeyPath
) -> Node:
    """A section's button and, while it is open, its items."""
    info = fields_of(model)[name]
    title = field_label(name, info)
    head = button(title if items is None else f"{title} · {len(items)}", show(name), on=len(where) == 1)
    if items is None or not where:
        return head
    listed = [
        button(
            item,
            show(name, n),
            on=where[1:] == (n,),
            classes="ghost small sub",
            under="" if n < own_count else "included",
        )
        for n, item in enumerate(items)
    ]
    return [
        head,
        listed,
        fields.add_button(title, (name,), classes="ghost small sub"),
        fields.pick_button(title, info, (name,), classes="ghost small sub"),
    ]


def fault_elsewhere(fault: Fault) -> Node:
    file = Path(fault.file)
    label = f"{included.name_of(file)}, line {fault.line}: {fault.message}"
    return h.li[button(label, included.open_at(file), classes="stop")]


def fault_at_line(fault: Fault, lines: list[str]) -> Node:
    line = "".join(lines[fault.line - 1 : fault.line])
    return h.li[h.b[f"Line {fault.line}: "], fault.message, h.pre[line[:200]]]


def yaml_box(text: str) -> Node:
    numbers = "\n".join(map(str, range(1, text.count("\n") + 2)))
    box = h.textarea(
        name="text",
        aria_label="The scenario as YAML",
        spellcheck="false",
        wrap="off",
        rows=text.count("\n") + 3,
        data_action=call(Editor.on_yaml).json,
        data_eager=True,
    )
    return h.div(".panel.source")[h.pre(aria_hidden="true")[numbers], box["\n", text]]
