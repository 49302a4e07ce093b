"""Where preparing starts: a blank scenario, a copy, pasted notes, an upload or an unsaved draft."""

from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games, library
from gmkit.engine.errors import require
from gmkit.engine.model import Scenario
from gmkit.kit.acts import act, go, sheet
from gmkit.kit.controls import button, dialog, form, upload
from gmkit.kit.draw import drawn, quiet, row, tag
from gmkit.kit.page import Go, Page

from .. import cards, shelf
from . import draft
from .draft import Draft, Version

LONGEST_NOTES = 100_000


class Scenarios(Page):
    route, title = "prepare", "Prepare · gmkit"

    def view(self) -> Node:
        drafts, more_drafts = shelf.leaf(library.files(draft.folder(), ".json"), self.choices, "drafts", 4)
        files, more = shelf.leaf([*library.own(), *library.bundled()], self.choices, "scenarios", 12)
        return [
            self.bar(
                "Prepare a scenario",
                shelf.finder(self.choices),
                upload("Upload", act("upload"), ".yaml,.yml", 1),
            ),
            h.main(".lobby")[
                h.section[h.header[h.h2["Start a new one"]], blanks()],
                cards.section("Unsaved drafts", [unsaved(path) for path in drafts], more_drafts),
                cards.section("Edit or copy", [copyable(path, shelf.scenario(path)) for path in files], more),
            ],
        ]

    def sheet(self, name: str) -> Node:
        game = self.choices["game"]
        box = h.textarea(
            name="text",
            rows=16,
            aria_label="Your notes",
            autofocus=True,
            placeholder=games.find(game).part("prep").EXAMPLE_NOTES,
        )
        return dialog(
            "Paste your notes",
            quiet("Any line that gmkit cannot place is kept in the scenario's notes."),
            form(act("notes", game), box, submit="Make a draft"),
            look="wide",
        )

    def begin(self, start: Version) -> Go:
        return Go(shelf.route("prepare", Draft.new(start).name))

    def on_new(self, game: str) -> Go:
        blank = library.from_data({"game": game} | games.find(game).part("prep").BLANK)
        return self.begin(Version(data=blank.model_dump(mode="json")))

    def on_notes(self, game: str, text: str = "") -> Go:
        require(text.strip(), "Paste some notes first.")
        require(len(text) <= LONGEST_NOTES, f"Notes can be up to {LONGEST_NOTES:,} characters long.")
        return self.begin(Version(data={"game": game} | games.find(game).part("prep").from_notes(text)))

    def on_upload(self, name: str, content: bytes = b"") -> Go:
        return self.begin(Version.typed(draft.text_of(content, name)))

    def on_copy(self, address: str) -> Go:
        path = shelf.located(address)
        same = Version.typed(draft.text_of(library.content(path), path.name))
        return self.begin(
            Version(text=same.text, data=same.data and same.data | {"title": f"{same.data['title']}, a copy"})
        )

    def on_discard(self, name: str) -> None:
        self.discarded = Draft.of(draft.folder() / name)
        self.discarded.discard()
        self.notice = ["The draft is discarded. ", button("Undo", act("restore"), look="small")]

    def on_restore(self) -> None:
        self.discarded.change(self.discarded.now)


@drawn
def blanks() -> Node:
    return row(
        [
            button(
                game.title, act("new", game.name), look=f"big blank of-{game.name}", name=f"New: {game.title}"
            )
            for game in games.every()
        ],
        [
            button(
                "Paste notes", sheet("notes", game=game.name), under=f"for {game.title}", look="big primary"
            )
            for game in games.every()
            if hasattr(game.part("prep"), "from_notes")
        ],
    )


def unsaved(path: Path) -> Node:
    found = shelf.peek(Draft.of, path)
    if isinstance(found, str):
        return cards.broken(path, found)
    origin = found.stored.origin
    return cards.card(
        str((found.now.data or {}).get("game")),
        tag("Draft", "warm"),
        found.title,
        f"Changes to {origin.name}" if origin else "Not saved yet",
        button(
            "Carry on", go(shelf.route("prepare", path)), look="start", name=f"Carry on with {found.title}"
        ),
        button("Discard", act("discard", path.name), look="ghost danger", name=f"Discard {found.title}"),
    )


@drawn
def copyable(path: Path, found: Scenario | str) -> Node:
    return cards.scenario(
        path,
        found,
        button(
            "Copy", act("copy", shelf.address(path)), name=f"Copy {getattr(found, 'title', '')}", look="start"
        ),
    )
