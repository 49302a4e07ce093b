"""A scenario from a GM's pasted notes."""

from typing import Any

from gmkit import games
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.model import Scenario

from . import catalog

MAX_LENGTH, MAX_LINES = 100_000, 4000


def notes_as_data(text: str, game: str | None = None) -> dict[str, Any]:
    """It may still have faults. With no game named, the notes are for the first game that can read any."""
    require(isinstance(text, str) and text.strip(), "Paste some notes first.")
    require(len(text) <= MAX_LENGTH, f"Notes can be up to {MAX_LENGTH:,} characters long.")
    require(len(text.splitlines()) <= MAX_LINES, f"Notes can have up to {MAX_LINES:,} lines.")
    for each in [games.find(game)] if game else games.every():
        if each.notes_reader:
            return {"game": each.name} | each.notes_reader.read(text)
    raise GmkitError("That game cannot read notes.")


def from_notes(text: str, game: str | None = None) -> Scenario:
    """A scenario from notes in Markdown or plain text. Its `notes` has whatever could not be placed."""
    return catalog.from_data(notes_as_data(text, game))
