"""Where preparing starts: a blank scenario, a copy, pasted notes, an upload or an unsaved draft."""

from collections.abc import Mapping
from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.errors import GmkitError
from gmkit.engine.files import file_version, read_cached
from gmkit.scenario.includes import defaults_file
from gmkit.scenario.reading import parse
from gmkit.scenario.text import read_bytes
from gmkit.session import catalog
from gmkit.session.pasted_notes import notes_as_data
from gmkit.ui.actions import call, go_to, open_dialog
from gmkit.ui.controls import button
from gmkit.ui.draw import badge, cached_view, row
from gmkit.ui.forms import upload_button
from gmkit.ui.page import DialogFunction, Navigate, Page

from ..addresses import path_at, route_to
from ..cards import broken_card, card, defaults_warning, scenario_card, section
from ..file_lists import page_of_files, scenarios_in_use
from ..search import search_box, search_status
from .draft import Draft, decode_file, drafts_folder
from .draft_version import Version, data_for_form, in_full
from .paste import paste_dialog
from .picture_files import MAX_ZIP_MEGABYTES, from_zip


class ScenarioList(Page):
    route, title = "prepare", "Prepare · gmkit"
    notes_read = ""

    def view(self) -> Node:
        all_drafts = catalog.list_files(drafts_folder(), ".json")
        drafts, drafts_pager = page_of_files(self, all_drafts, 4, "drafts", describe_draft)
        scenarios, pager = page_of_files(self, scenarios_in_use(), 12, "scenarios")
        upload = upload_button("Upload", call(ScenarioList.on_upload), ".yaml,.yml,.zip", MAX_ZIP_MEGABYTES)
        return [
            self.top_bar("Prepare a scenario", search_box(self.choices), upload, defaults_button()),
            h.main(".lobby")[
                defaults_warning(),
                h.section[h.header[h.h2["Start a new one"]], new_scenario_buttons()],
                section("Unsaved drafts", [draft_card(path) for path in drafts], drafts_pager),
                section("Edit or copy", [copy_card(path) for path in scenarios], pager),
                search_status(self, found_any=bool(drafts or scenarios)),
            ],
        ]

    @property
    def is_waiting(self) -> bool:
        """Notes that have only been read are not used up, so the browser keeps them."""
        return bool(self.notes_read)

    def dialogs(self) -> Mapping[DialogFunction, object]:
        return {paste_notes: self}

    def begin(self, start: Version, copy_of: Path | None = None) -> Navigate:
        return Navigate(route_to("prepare", Draft.new(start, copy_of).name))

    def on_new(self, game: str) -> Navigate:
        blank = {"game": game, **games.find(game).blank}
        return self.begin(Version(data=data_for_form(parse(games.find(game).scenario, blank), blank)))

    def on_read_notes(self, game: str, text: str = "") -> None:
        notes_as_data(text, game)  # which refuses notes that are empty or too long
        self.notes_read = text

    def on_notes(self, game: str, text: str = "") -> Navigate:
        data = notes_as_data(text, game)
        return self.begin(Version(data=in_full(games.find(game).scenario, data)))

    def on_upload(self, name: str = "", content: bytes = b"") -> Navigate:
        if name.lower().endswith(".zip"):
            return self.begin(from_zip(content, name))
        return self.begin(Version.from_text(decode_file(content, name)))

    def on_copy(self, address: str) -> Navigate:
        path = path_at(address)
        same = Version.from_text(decode_file(read_bytes(path), path.name), path)
        if same.data:
            same = same.with_data(same.data | {"title": f"{same.data['title'] or 'Untitled'}, a copy"})
        return self.begin(same, copy_of=path)

    def on_discard(self, name: str) -> None:
        self.discarded = Draft.of(drafts_folder() / name)
        self.discarded.discard()
        self.notice = [
            "The draft is discarded. ",
            button("Undo", call(ScenarioList.on_restore), classes="small"),
        ]

    def on_restore(self) -> None:
        self.discarded.restore()


def paste_notes(page: ScenarioList, *, game: str) -> Node:
    read, make_draft = call(ScenarioList.on_read_notes, game), call(ScenarioList.on_notes, game)
    return paste_dialog(game, page.notes_read, read, make_draft)


@cached_view
def new_scenario_buttons() -> Node:
    blanks = [
        button(
            game.title,
            call(ScenarioList.on_new, game.name),
            classes=f"big blank of-{game.name}",
            name=f"New: {game.title}",
        )
        for game in games.every()
    ]
    pastes = [
        button(
            "Paste notes",
            open_dialog(paste_notes, game=game.name),
            under=f"for {game.title}",
            classes="big primary",
        )
        for game in games.every()
        if game.notes_reader
    ]
    return row(blanks, pastes)


def defaults_button() -> Node:
    if not file_version(defaults_file()):
        return None
    return button("Your defaults", go_to(route_to("prepare", defaults_file())), classes="ghost")


def describe_draft(path: Path) -> str:
    draft = read_cached(Draft.of, path)
    return f"draft {draft.title} {draft.file_name}"


def draft_card(path: Path) -> Node:
    try:
        draft = read_cached(Draft.of, path)
    except GmkitError as error:
        return broken_card(path, error)
    origin, title = draft.source.origin, draft.title
    return card(
        str((draft.now.data or {}).get("game")),
        badge("Draft", "warm"),
        title,
        f"Changes to {draft.file_name}" if origin else "Not saved yet",
        button("Carry on", go_to(route_to("prepare", path)), classes="start", name=f"Carry on with {title}"),
        button(
            "Discard",
            call(ScenarioList.on_discard, path.name),
            classes="ghost danger",
            name=f"Discard {title}",
        ),
    )


def copy_card(path: Path) -> Node:
    return scenario_card(path, "Copy", lambda address: call(ScenarioList.on_copy, address))
