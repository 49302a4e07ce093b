"""The manual's examples work, and the example logs open."""

import doctest
import re

import pytest

import gmkit
from gmkit import games
from gmkit.games.rogue_game.notes import from_notes
from gmkit.session import catalog

from .harness import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EVERY_PAGE = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)


@EVERY_PAGE
def test_examples_run_and_links_lead_somewhere(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0
    for text in blocks(page, "yaml"):
        assert catalog.from_yaml(text.encode(), page.name).game in games.names()
    names = {}
    for code in blocks(page, "python"):  # one after another, as a notebook's cells
        exec(code, names)
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_pasted_notes_are_all_placed():
    (notes,) = blocks(ROOT / "docs" / "prepare-and-replay.md", "text")
    draft = catalog.from_data({"game": "rogue-game"} | from_notes(notes))
    assert (draft.notes, draft.party.pool, draft.zones[0].guards[0].patrols) == ("", 6, 2)


def test_playing_on_from_an_example_leaves_it_as_it_is(home):
    assert gmkit.resume(gmkit.EXAMPLES / "rogue-game.jsonl").path.is_relative_to(home)
