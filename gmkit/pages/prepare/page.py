"""The editor: a scenario's sections, the form for one of them, and the game's advice beside it."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import htpy as h
from htpy import Node
from pydantic.fields import FieldInfo

from gmkit.engine.deferred import PENDING
from gmkit.engine.errors import Fault, KeyPath
from gmkit.engine.game import AnyGame
from gmkit.engine.model import Scenario
from gmkit.engine.words import pluralize
from gmkit.scenario.shape import field_label, shape_of
from gmkit.session.latest_party import with_latest_party
from gmkit.session.parties import AnySnapshot
from gmkit.ui.actions import Action, call, go_to
from gmkit.ui.context import AdviceContext
from gmkit.ui.controls import button, undo_redo
from gmkit.ui.draw import cached_view, markup, quiet_text, titled_box
from gmkit.ui.game_ui import ui_of
from gmkit.ui.page import DialogFunction

from . import fields, form_data, included
from .draft_page import AS_YAML
from .draft_version import Version
from .form_page import ITEM, SECTION, FormPage, sections_of
from .picking import pick_items
from .picture_field import previews

MAX_REMARKS = 5
UNDO, REDO = call(FormPage.on_undo), call(FormPage.on_redo)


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
                undo_redo(UNDO, REDO, can_undo=bool(steps.done), can_redo=bool(steps.undone)),
                tools(in_yaml=in_yaml),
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

    def item_names(self) -> dict[str, tuple[str, ...]]:
        """For each section that is a list."""
        return {
            name: fields.names_of(info, self.all_items(name))
            for name, info in self.sections.items()
            if shape_of(info.annotation).kind == "list"
        }

    def title_of(self, where: KeyPath, lists: dict[str, tuple[str, ...]]) -> str:
        """Of the section, or the item of one, that a path leads into."""
        match where:
            case (str(name), int(n), *_) if name in lists:
                return lists[name][n]
            case (str(name), *_) if name in self.sections:
                return field_label(name, self.sections[name])
        return "Basics"

    def forms(self) -> Node:
        where, lists = self.shown_path(), self.item_names()
        title = self.title_of(where, lists)
        is_own_item = len(where) == 2 and where not in self.draft.now.inherited
        own_count = len(self.items_at(where[:1])) if len(where) == 2 else 0
        return [
            section_menu(self.model, tuple(lists.items()), own_count, where),
            h.section(".panel.item-form", data_id=str(where))[
                form_heading(where, title, is_own_item=is_own_item),
                h.div(".body")[self.form_at(where, lists)],
            ],
        ]

    def form_at(self, where: KeyPath, lists: dict[str, tuple[str, ...]]) -> Node:
        kind, of = shape_of(form_data.type_at(self.model, where))
        if kind != "model":
            return quiet_text(self.sections[str(where[0])].description, " None yet: press + Add.")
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
            lists = self.item_names()
            items = [
                h.li[button(message, self.way_to(where), under=self.title_of(where, lists), classes="stop")]
                for message, where, *_ in now.own_faults
            ]
        items += [fault_elsewhere(fault) for fault in now.faults if not now.is_own(fault)]
        return titled_box(f"{pluralize(len(items), 'thing')} to fix", h.ul(".stack.to-fix")[items])

    def way_to(self, where: KeyPath) -> Action:
        if not where or where[0] not in self.sections:
            return show()
        return show(str(where[0]), *(n for n in where[1:2] if isinstance(n, int)))

    def advice(self) -> Node:
        """While new odds are being worked out the last ones stay, dimmed, so that nothing flickers."""
        if self.draft.now.is_defaults:
            return included.defaults_box()
        if self.draft.now.is_shared_parts:
            return included.shared_parts_box(self.draft.file)
        draw = ui_of(self.game).advice
        scenario = self.draft.scenario()
        context = AdviceContext(scenario, self.choices, self.deferred, self.with_latest_party)
        new = markup(draw(context) if draw else None)
        busy = bool(self.deferred.waiting)
        if not busy or not self.last_advice:
            self.last_advice = new
        remarks = tuple((each.message, self.way_to(each.where)) for each in scenario.remarks()[:MAX_REMARKS])
        return advice_box(self.game, remarks, self.last_advice, busy=busy)

    def with_latest_party(self) -> AnySnapshot | None:
        """None while the logs are being opened, when the last advice stays on show."""
        found = self.deferred.result_or_defer(partial(with_latest_party, self.draft.scenario()))
        return None if found is PENDING else found


def show(section: str = "", item: int = 0) -> Action:
    return SECTION.set(section).then(ITEM.set(item))


@cached_view
def tools(*, in_yaml: bool) -> Node:
    return h.div(".editor-tools")[
        button("YAML", call(Editor.on_toggle_yaml), on=in_yaml, classes="ghost"),
        button("Print", call(Editor.on_print), classes="ghost", opens_window=True),
        button("Download", call(Editor.on_download), classes="ghost"),
        button("Scenarios", go_to("prepare"), classes="ghost"),
        button("Save", call(Editor.on_save), key="s", with_ctrl=True),
        button("Play", call(Editor.on_play), key="p", classes="primary"),
    ]


@cached_view
def advice_box(game: AnyGame, remarks: tuple[tuple[str, Action], ...], advice: str, *, busy: bool) -> Node:
    """Each remark comes with the way to the part that it is about."""
    buttons = [h.li[button(f"⚠ {message}", way, classes="stop")] for message, way in remarks]
    return titled_box(
        game.title,
        h.ul(".stack.to-fix")[buttons] if buttons else None,
        h.div(class_=["advice", f"{game.name}-advice"], data_id="advice", aria_busy=str(busy).lower())[
            advice
        ],
        quiet_text(game.credit),
    )


@cached_view
def form_heading(where: KeyPath, title: str, *, is_own_item: bool) -> Node:
    return h.header[h.h2[title], fields.item_buttons(where, title) if is_own_item else None]


def clash_banner(file: str) -> Node:
    advice = "Choose one. Undo brings back the other."
    return h.div(".clash", data_id="clash", role="status")[
        h.p[f"⚠ {file} was changed elsewhere, in a way that does not fit your draft. ", advice],
        button("Use the file", call(Editor.on_use_file)),
        button("Keep my draft", call(Editor.on_keep_draft)),
    ]


@cached_view
def section_menu(
    model: type[Scenario], lists: tuple[tuple[str, tuple[str, ...]], ...], own_count: int, where: KeyPath
) -> Node:
    """`lists` has the names in each list. The first `own_count` in the open one are the scenario's own."""
    sections = [
        section_buttons(name, info, dict(lists).get(name), own_count, where if where[:1] == (name,) else ())
        for name, info in sections_of(model).items()
    ]
    return h.nav(aria_label="Sections")[button("Basics", show(), on=not where), sections]


def section_buttons(
    name: str, info: FieldInfo, items: tuple[str, ...] | None, own_count: int, where: KeyPath
) -> Node:
    """A section's button and, while it is open, its items."""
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
