"""A draft outlasts a reload, and keeps in step with other windows and with its file."""

import pytest

import gmkit
from gmkit.pages.prepare import undo_history
from gmkit.pages.prepare.page import Editor
from gmkit.pages.prepare.start import ScenarioList
from gmkit.pages.routes import open_page
from gmkit.scenario.merging import merge
from gmkit.session import catalog
from gmkit.ui.actions import call
from tests.released import copy_home

from . import HANDWRITTEN, SAVE, UNDO, editor, presses, typed


def test_a_draft_survives_a_refresh_and_the_file_waits_for_save(file):
    presses(
        editor(file),
        call(Editor.on_edit, ["title"], "Unsaved"),
        call(Editor.on_edit, ["light_dice"], "lots"),
    )
    assert "Unsaved" in editor(file).html()
    assert "must be a whole number" in editor(file).html()
    assert editor(file).press(call(Editor.on_save)) is False
    assert file.read_text("utf-8") == HANDWRITTEN


def test_a_bundled_scenario_is_saved_as_a_copy():
    page = editor(catalog.locate("the-toll-house"))
    presses(page, call(Editor.on_nudge, ["light_dice"], 1), call(Editor.on_save))
    assert [gmkit.load(name).light_dice for name in ("the-toll-house", "the-toll-house-copy")] == [3, 4]


def test_two_windows_share_a_draft(file):
    one, other = editor(file), editor(file)
    presses(one, call(Editor.on_edit, ["title"], "From the first"))
    assert other.poll()
    assert "From the first" in other.html()


def test_undo_and_redo_outlast_a_reload_and_a_save(file):
    presses(editor(file), call(Editor.on_remove, ["zones", 0]), SAVE)
    presses(editor(file), UNDO, SAVE)
    assert file.read_text("utf-8") == HANDWRITTEN
    presses(editor(file), call(Editor.on_redo), SAVE)
    assert "Causeway" not in file.read_text("utf-8")


def test_many_changes_are_undone_in_order_after_a_reload(file):
    page = editor(file)
    presses(page, *(typed(value, key) for value in ("One", "Two\u2028lines") for key in ("title", "about")))
    assert editor(file).draft.steps.done == page.draft.steps.done
    presses(editor(file), UNDO, UNDO)
    assert editor(file).draft.title == "One"


def test_a_torn_file_of_steps_costs_only_the_steps(file):
    page = editor(file)
    presses(page, typed("One", "title"), typed("Two", "about"))
    steps = undo_history.file_of(page.draft.path)
    steps.write_bytes(steps.read_bytes()[:-9])
    assert (editor(file).draft.title, editor(file).draft.steps.done) == ("One", ())


def test_undo_does_not_reach_back_past_a_hand_edit_to_a_saved_file(file):
    presses(editor(file), typed("Mine", "title"), SAVE)
    file.write_text(HANDWRITTEN + "about: Theirs\n", "utf-8")
    presses(editor(file), UNDO, SAVE)
    assert gmkit.load(file).about == "Theirs"


def test_a_discarded_draft_comes_back_with_its_undo(file, home):
    presses(editor(file), typed("Mine", "title"))
    page = open_page("prepare")
    presses(page, call(ScenarioList.on_discard, editor(file).draft.path.name))
    assert (editor(file).draft.title, editor(file).draft.steps.done) == ("Salt", ())
    presses(page, call(ScenarioList.on_restore))
    assert editor(file).draft.title == "Mine"
    presses(editor(file), UNDO)
    assert editor(file).draft.title == "Salt"
    assert list(home.glob("drafts/*")) == []


@pytest.mark.parametrize("noticed", ["on opening", "while open", "on saving"])
def test_a_hand_edit_to_the_file_joins_the_draft(file, noticed):
    page = editor(file)
    presses(page, typed("Mine", "title"))
    by_hand = HANDWRITTEN.replace("Tide pools", "Crabs")
    file.write_text(by_hand, "utf-8")
    if noticed == "on opening":
        page = editor(file)
    elif noticed == "while open":
        assert (page.poll(), page.poll()) == (True, False)
    if noticed != "on saving":
        assert page.draft.scenario().zones[0].obstacles[0].name == "Crabs"
        assert "salt.yaml was changed elsewhere" in page.html()
    presses(page, SAVE)
    assert file.read_text("utf-8") == by_hand.replace("Salt", "Mine")
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("choice", "chosen", "other"),
    [(Editor.on_use_file, "Theirs", "Mine"), (Editor.on_keep_draft, "Mine", "Theirs")],
)
def test_edits_to_the_same_line_wait_for_a_choice_that_can_be_undone(file, choice, chosen, other):
    presses(editor(file), typed("Mine", "title"))
    file.write_text(HANDWRITTEN.replace("Salt", "Theirs"), "utf-8")
    page = editor(file)
    assert "Use the file" in page.html()
    assert page.press(SAVE) is False
    assert gmkit.load(file).title == "Theirs"
    presses(page, call(choice), SAVE)
    assert gmkit.load(file).title == chosen
    presses(page, UNDO, SAVE)
    assert gmkit.load(file).title == other
    assert list(file.parent.iterdir()) == [file]


def test_a_file_that_cannot_be_read_any_more_leaves_the_draft_open_and_is_not_overwritten(file):
    presses(editor(file), typed("Mine", "title"))
    file.write_bytes(b"#" * 2_000_000)
    page = editor(file)
    assert (page.draft.title, page.press(SAVE), file.stat().st_size) == ("Mine", False, 2_000_000)


def test_a_released_draft_takes_in_a_hand_edit(home):
    copy_home(home)
    file = home / "scenarios" / "salt.yaml"
    file.write_text("# Added by hand.\n" + file.read_text("utf-8"), "utf-8")
    assert editor(file).draft.now.yaml.startswith("# Added by hand.\n# My tower.")
    assert editor(file).draft.title == "Salt: II"


@pytest.mark.parametrize(
    ("one", "other", "merged"),
    [("Abcd", "abcD", "AbcD"), ("Abcd", "aBcd", "ABcd"), ("Abcd", "Abcd", "Abcd"), ("bcd", "abcde", "bcde"),
     ("Abcd", "Xbcd", None), ("abcde", "abcdf", None), ("acd", "abxcd", None)],
)  # fmt: skip
def test_edits_are_merged_unless_they_meet(one, other, merged):
    """Each letter is a line."""
    assert merge("\n".join("abcd"), "\n".join(one), "\n".join(other)) == (merged and "\n".join(merged))


def test_a_released_draft_is_found_however_its_name_starts(home):
    copy_home(home)
    (draft,) = home.glob("drafts/salt-*.json")
    draft.rename(draft.with_name(draft.name.replace("salt", "slt")))
    assert editor(home / "scenarios" / "salt.yaml").draft.title == "Salt: II"
