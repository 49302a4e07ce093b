"""The manual's examples work, and the example logs open."""

import doctest
import re

import pytest

import gmkit
from gmkit import games, library
from gmkit.games.rogue_game.notes import from_notes
from gmkit.history import History
from gmkit.kit.acts import act, choose, do
from gmkit.pages import shelf
from gmkit.pages.app import open_page

from .harness import ROOT
from .playing import DATA

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EVERY_PAGE = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)


@EVERY_PAGE
def test_examples_run_and_links_lead_somewhere(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0
    for text in blocks(page, "yaml"):
        assert library.from_yaml(text.encode(), page.name).game in games.NAMES
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_pasted_notes_are_all_placed():
    (notes,) = blocks(ROOT / "docs" / "prepare-and-replay.md", "text")
    draft = library.from_data({"game": "rogue-game"} | from_notes(notes))
    assert (draft.notes, draft.party.pool, draft.zones[0].guards[0].patrols) == ("", 6, 2)


@pytest.mark.parametrize(
    "folder", [gmkit.EXAMPLES, *sorted((DATA / "logs").iterdir())], ids=lambda path: path.name
)
@pytest.mark.parametrize("game", games.NAMES)
def test_a_saved_log_opens_whole_at_every_move_and_plays_on(folder, game, home):
    """tests/data/logs holds logs of each released format. They are never written again."""
    path = home / "sessions" / f"{game}.jsonl"
    path.parent.mkdir(parents=True)
    path.write_bytes((folder / path.name).read_bytes())
    page = open_page(shelf.route("replay", path))
    for entry in page.line.entries:
        page.press(act("seek", entry.depth))
        page.press(choose(tab=["Moves", "Jump", "Luck", "Branches"][entry.depth % 4]))
        assert "could not be drawn" not in page.html()
        assert entry.meters.items() <= page.history.scene.meters.items()
    assert page.history.log.skipped == ""
    open_page(page.press(act("resume")).route).press(do("note", text="On we go"))
    assert History(path).last.says == "On we go"


def test_playing_on_from_an_example_leaves_it_as_it_is(home):
    assert gmkit.resume(gmkit.EXAMPLES / "rogue-game.jsonl").path.is_relative_to(home)
