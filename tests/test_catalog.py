"""Finding the GM's files, whatever they are called and wherever in the folder they are."""

import csv
import io
import os
import sys

import pytest

import gmkit
from gmkit import GmkitError
from gmkit.engine.files import slug
from gmkit.pages.addresses import address_of, path_at, route_to
from gmkit.pages.prepare.page import Editor
from gmkit.pages.routes import open_page
from gmkit.pages.search import SEARCH
from gmkit.report.tables import as_csv
from gmkit.session import catalog
from gmkit.testing.presses import ParsedPage
from gmkit.ui.actions import call, edit_draft

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names or links")


@pytest.fixture
def write(home):
    def write(name, title="Mine", encoding="utf-8"):
        path = home / "scenarios" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(
            f"game: rogue-game\ntitle: {title}\nparty: {{shadow_dice: 5}}\nzones: [Hall]\n", encoding
        )
        return path

    return write


def sent(page):
    """A page as it goes to the browser, which takes only valid text."""
    html = page.html().encode().decode()
    assert "could not be drawn" not in html
    return html


def follow(page, method, part):
    """Press the first button of a kind whose action mentions `part`, and open the page that it leads to."""
    actions = [control.action for control in ParsedPage(sent(page)).controls]
    action = next(each for each in actions if each.parts().method == method and part in each.json)
    return open_page(page.press(action).route)


@linux_only
def test_a_latin_1_name_is_listed_played_and_edited(write):
    path = write(os.fsdecode(b"caf\xe9/caf\xe9.yaml"), "Café")
    write(os.fsdecode(b"cass\xe9.yaml"), "[")
    assert "cass\ufffd.yaml" in sent(open_page(""))
    assert "Café" in sent(open_page("prepare"))
    assert "Café begins" in sent(follow(open_page(""), "play", "caf"))
    editor = follow(open_page(""), "go", "prepare/scenarios/caf")
    editor.press(edit_draft((("title",), "Bistro")))
    assert "Changes to caf\ufffd.yaml" in sent(open_page("prepare"))
    editor = open_page(editor.route)
    editor.press(call(Editor.on_save))
    assert "Saved as caf\ufffd.yaml" in sent(editor)
    assert gmkit.load(path).title == "Bistro"
    assert "to fix" in sent(follow(open_page(""), "go", "cass"))


@linux_only
def test_a_log_with_a_latin_1_name_is_resumed_and_replayed():
    session = gmkit.start("witchmother")
    session.do("note", text="A session with no move has no card.")
    session.path.rename(session.path.with_name(os.fsdecode(b"caf\xe9.jsonl")))
    for page in ("table/", "replay/"):
        assert "begins" in sent(follow(open_page(""), "go", page))


@linux_only
def test_links_that_loop_hide_nothing(write):
    path = write("winter/mine.yaml")
    path.with_name("loop.yaml").symlink_to("loop.yaml")
    path.with_name("nowhere.yaml").symlink_to("gone.yaml")
    path.with_name("up").symlink_to("..")
    assert catalog.own_scenarios() == [path]
    assert "Mine" in sent(open_page(""))
    with pytest.raises(GmkitError, match="symbolic links"):
        gmkit.load(path.with_name("loop.yaml"))


@pytest.mark.parametrize("name", ["who?move=1.yaml", "100%25.yaml", "a#b.yaml", "Страж.yaml"])
def test_an_address_leads_back_to_its_file(home, name):
    assert path_at(address_of(home / name)) == home / name
    assert "?" not in route_to("prepare", home / name)


def test_scenarios_in_sub_folders_are_listed_searched_and_loaded(write):
    write("winter/act-1/keep.yaml", "The Keep")
    write(".trash/old.yaml", "Thrown away")
    lobby = open_page("")
    assert "Thrown away" not in sent(lobby)
    lobby.press(SEARCH.set("winter"))
    assert "winter/act-1" in sent(lobby)
    for name in ("keep", "Keep.yaml", "winter/act-1/keep", "winter/act-1/keep.yaml"):
        assert gmkit.load(name).title == "The Keep"


def test_a_name_that_two_files_share_is_never_a_guess(write):
    for name in ("dup.yaml", "dup.yml", "a/keep.yaml", "b/keep.yaml", "a/inn.yaml", "inn.yaml"):
        write(name, name)
    for name in ("dup.yaml", "dup.yml", "a/keep.yaml", "b/keep.yaml", "a/inn.yaml", "inn.yaml"):
        assert gmkit.load(name).title == name
    with pytest.raises(GmkitError, match=r"Say which: dup\.yaml or dup\.yml"):
        gmkit.load("dup")
    with pytest.raises(GmkitError, match=r"Say which: a/keep\.yaml or b/keep\.yaml"):
        gmkit.load("keep")


def test_fix_it_opens_a_file_that_is_not_utf_8_and_save_fixes_it(write):
    path = write("old.yaml", "Zoë’s café", "cp1252")
    editor = follow(open_page(""), "go", "old.yaml")
    assert "Zoë’s café" in sent(editor)
    assert "not UTF-8" in sent(editor)
    editor.press(call(Editor.on_save))
    assert "not UTF-8" not in sent(editor)
    assert gmkit.load(path).title == "Zoë’s café"


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("नमक की मीनार", "नमक-की-मीनार"),
        ("หอคอยเกลือ ที่สอง", "หอคอยเกลือ-ที่สอง"),
        ("Zoe\u0308’s Cafe\u0301!", "zoës-café"),
        ("⚔\ufe0f Duel_2: a/b", "duel_2-a-b"),
    ],
)
def test_a_title_keeps_its_vowels_in_a_file_name(title, name):
    assert slug(title) == name


def test_csv_holds_no_control_character_and_none_hides_a_formula():
    text = as_csv([{"a\x07": "red\x1b[31m\x00\x9b"}, {"a\x07": "\x01=1+1"}, {"a\x07": "two\nlines"}])
    assert list(csv.reader(io.StringIO(text))) == [["a "], ["red [31m "], ["' =1+1"], ["two\nlines"]]
