"""What a scenario has from other files, as the editor shows it. Those parts are edited in their own files."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import htpy as h
from htpy import Node

from gmkit.engine.errors import GmkitError, KeyPath, printable
from gmkit.engine.model import Model
from gmkit.engine.words import truncate
from gmkit.report.printout import fact_list, is_notable
from gmkit.scenario import includes
from gmkit.scenario.joining import Inherited
from gmkit.session import catalog
from gmkit.ui.actions import CLOSE_DIALOG, Action, call, go_to, open_dialog
from gmkit.ui.controls import button, dialog
from gmkit.ui.draw import badge, cached_view, markup, quiet_text, row, titled_box
from gmkit.ui.forms import form, text_field

from ..addresses import route_to
from ..file_lists import page_of_files
from ..search import search_box, search_status
from .form_page import FormPage


class Included(NamedTuple):
    """A part from another file, in few enough words to key a cached drawing."""

    where: KeyPath
    text: str  # an item's name, or else the value
    file: Path
    where_in_file: KeyPath

    @classmethod
    def of(cls, where: KeyPath, part: Inherited) -> "Included":
        value = part.value
        if isinstance(value, dict):
            value = value.get("name") or next(iter(value.values()), "")
        return cls(where, str(value), part.layer.path, part.where)


def open_at(file: Path, where: KeyPath = ()) -> Action:
    """Open a file in the editor, at one of its sections or at an item of one."""
    query = "/".join(map(str, where[:2]))
    return go_to(route_to("prepare", file) + (f"?{query}" if query else ""))


def name_of(file: Path) -> str:
    return printable(file.name)


def included_lines(parts: list[Included], kind: str) -> Node:
    """Under a field of that kind: what each other file adds to it. A number, a menu or a flag shows its own value."""
    if parts and kind in ("number", "option", "flag"):
        edit = open_at(parts[0].file, parts[0].where_in_file)
        return h.div(".included")[button(f"From {name_of(parts[0].file)}", edit, classes="ghost small")]

    def line(file: Path) -> Node:
        own = [part for part in parts if part.file == file]
        texts = [f"{part.where[-1]} {part.text}" if kind == "map" else part.text for part in own]
        return h.div(".included", data_id=name_of(file))[
            h.span[badge(f"From {name_of(file)}", "cool"), " ", truncate(", ".join(texts), 300)],
            button(
                "Edit there",
                open_at(file, own[0].where_in_file),
                classes="ghost small",
                name=f"Edit in {name_of(file)}",
            ),
        ]

    return [line(file) for file in dict.fromkeys(part.file for part in parts)]


def included_item(model: type[Model], where: KeyPath, part: Inherited) -> Node:
    """In place of the form, for an item that is another file's."""
    file = name_of(part.layer.path)
    return h.div(".stack.included-item")[
        h.p[badge(f"From {file}", "cool"), " A change there is for every scenario that includes it."],
        row(
            button(f"Edit in {file}", open_at(part.layer.path, part.where)),
            button("Change it here only", call(FormPage.on_override, where), classes="ghost"),
        ),
        fact_list(model.model_validate(part.value), {"name"}, is_notable),
    ]


def include_field(page: FormPage) -> Node:
    faults = tuple(fault.message for fault in page.draft.now.own_faults if fault.where[:1] == ("include",))
    opens = tuple((name, markup(open_button(name, page.draft.file))) for name in page.items_at(["include"]))
    return include_list(opens, faults)


@cached_view
def include_list(files: tuple[tuple[str, str], ...], faults: tuple[str, ...]) -> Node:
    """Each file is a name, and the button that opens it."""

    def line(place: int, name: str, opens: str) -> Node:
        remove = call(FormPage.on_remove, ("include", place))
        return h.div(".included")[
            h.span[name],
            opens,
            button("Remove", remove, classes="ghost small danger", name=f"Stop including {name}"),
        ]

    return h.div(".fields", data_id="include")[
        h.fieldset(".slot.wide")[
            h.legend["Included files"],
            [line(place, *file) for place, file in enumerate(files)],
            [h.p(".fault")["⚠ ", fault] for fault in faults],
            button("+ Include a file", open_dialog(include_file), classes="small"),
            h.small["Keep a party or a bestiary in one file, for several scenarios to share."],
        ]
    ]


def open_button(name: str, written_in: Path) -> Node:
    try:
        file = includes.find_include(name, written_in, includes.allowed_folders(written_in))
    except GmkitError:
        return None
    return button("Open", open_at(file), classes="ghost small", name=f"Open {name}")


def include_file(page: FormPage) -> Node:
    own = page.draft.file
    taken = {own, *includes.included_files(own, page.items_at(["include"]))}
    offered = {}
    for path in catalog.own_scenarios():
        with suppress(GmkitError):
            parts = catalog.shared_parts(path)
            if parts and parts.game is page.game and path not in taken:
                offered[path] = parts
    shown, pager = page_of_files(page, list(offered), 12, "files")
    buttons = [
        button(
            name_of(path),
            call(FormPage.on_include, printable(path_from(own, path))).then(CLOSE_DIALOG),
            under=offered[path].contents,
            classes="big",
        )
        for path in shown
    ]
    return dialog(
        "Include a file",
        h.div(".choices")[buttons]
        if offered
        else quiet_text("You have no other shared parts for this game."),
        search_status(page, found_any=bool(shown)) if offered else None,
        row(search_box(page.choices), pager) if len(offered) > len(shown) else None,
        form(
            call(FormPage.on_include_new).then(CLOSE_DIALOG),
            text_field("Name of a new file, such as bestiary", "name"),
            submit="Make it, and save",
        ),
    )


def path_from(scenario: Path, file: Path) -> str:
    return Path(os.path.relpath(file, scenario.parent)).as_posix()


def shared_parts_box(file: Path) -> Node:
    """In place of the odds, which need a whole scenario."""
    users = [button(name_of(path), open_at(path)) for path in catalog.includers_of(file)]
    return titled_box(
        "Shared parts",
        h.p[
            "This file is not played by itself. Once you save it, each scenario that includes it has its parts."
        ],
        [h.p["It is included by:"], row(users)]
        if users
        else quiet_text("No saved scenario includes it yet."),
    )


def defaults_box() -> Node:
    return titled_box(
        "Your defaults",
        h.p["Every scenario has what is under its game's name here, unless it says otherwise itself."],
        quiet_text("To add a house rule without typing, open Rules on the board and keep it for every game."),
    )


def parts_under(page: FormPage, where: KeyPath) -> tuple[Included, ...]:
    inherited = page.draft.now.inherited
    return tuple(Included.of(at, part) for at, part in inherited.items() if at[: len(where)] == where)
