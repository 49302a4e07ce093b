"""Preparing a scenario that is read from several files."""

import shutil

import pytest

import gmkit
from gmkit.engine import files
from gmkit.pages.addresses import address_of
from gmkit.pages.prepare.page import Editor, show
from gmkit.pages.prepare.picking import pick_items
from gmkit.pages.prepare.start import ScenarioList
from gmkit.pages.routes import open_page
from gmkit.scenario.pictures import map_pictures
from gmkit.session import catalog
from gmkit.ui.actions import call, edit_draft, open_dialog
from tests.playing import write_files

from . import SAVE, UNDO, blank, editor, faults, presses, typed

KEEP = """\
game: rogue-game
title: Keep
include: [shared.yaml]
zones:
  # the way in
  - {name: Gate, guards: [{kind: Warden}]}
"""
SHARED = """\
game: rogue-game
party:
  members: [Ash, Bo]  # Fridays
guards:
  - name: Dog
  - {name: Warden, number: 2}
"""


@pytest.fixture
def keep(home):
    write_files(home / "scenarios" / "winter", keep=KEEP, shared=SHARED)
    write_files(home, defaults="rogue-game:\n  light_dice: 5\n  house_rules: {ties: win}\n")
    return home / "scenarios" / "winter" / "keep.yaml"


def test_save_writes_only_what_was_edited(keep):
    page = editor(keep)
    presses(page, typed("Gatehouse", "zones", 0, "name"), call(Editor.on_add, ["party", "members"]), SAVE)
    added = "party:\n  members:\n    - New member\n"
    assert keep.read_text("utf-8") == KEEP.replace("Gate,", "Gatehouse,") + added
    assert [pc.name for pc in gmkit.load(keep).party.members] == ["New member", "Ash", "Bo"]


def test_the_game_s_own_default_can_be_chosen_over_the_gm_s(keep):
    page = editor(keep)
    presses(page, typed("stand", "house_rules", "ties"), call(Editor.on_nudge, ["light_dice"], -2), SAVE)
    assert keep.read_text("utf-8") == KEEP + "light_dice: 3\nhouse_rules:\n  ties: stand\n"


def test_a_new_scenario_leaves_the_defaults_where_they_are(keep):
    page = blank()
    presses(page, SAVE)
    assert "ties" not in page.draft.name.read_text("utf-8")
    assert page.draft.scenario().house_rules.ties == "win"


def test_an_included_part_is_shown_as_such_and_edited_in_its_own_file(keep):
    page = editor(keep)
    assert "From defaults.yaml" in page.html()
    presses(page, show("guards", 1))
    route = "prepare/scenarios/winter/shared.yaml?guards/1"
    assert "From shared.yaml" in page.html()
    assert route in page.html()
    there = open_page(route)
    assert there.shown_path() == ("guards", 1)
    assert "It is included by" in there.html()
    assert there.press(call(Editor.on_play)) is False
    presses(there, typed("7", "guards", 1, "number"), SAVE)
    assert keep.with_name("shared.yaml").read_text("utf-8") == SHARED.replace("2", "7")
    assert page.poll()
    assert page.draft.scenario().guards[1].number == 7
    assert not page.draft.path.exists()


def test_an_included_part_can_be_changed_for_one_scenario(keep):
    page = editor(keep)
    presses(page, call(Editor.on_override, ["guards", 1]), typed("9", "guards", 0, "number"), SAVE)
    assert [(each.name, each.number) for each in gmkit.load(keep).guards] == [("Warden", 9), ("Dog", 1)]
    assert keep.with_name("shared.yaml").read_text("utf-8") == SHARED


def test_advice_does_not_edit_an_included_item(keep):
    page = editor(keep)
    assert page.press(edit_draft((("guards", 0, "number"), 3))) is False
    assert page.notice == "That part is in shared.yaml. Edit it there."


def test_a_fault_that_an_included_file_causes_is_fixed_with_the_comments_in_place(keep):
    page = editor(keep)
    write_files(keep.parent, shared=SHARED.replace("2", "two"))
    assert page.poll()
    assert "shared.yaml, line 6: number must be a whole number" in page.html()
    write_files(keep.parent, shared=SHARED.replace("Warden", "Watchman"))
    assert page.poll()
    assert "No stat block is called “Warden”" in faults(page)[0]
    presses(page, typed("Watchman", "zones", 0, "guards", 0, "kind"), SAVE)
    assert keep.read_text("utf-8") == KEEP.replace("Warden", "Watchman")


def test_a_download_works_alone(keep, home):
    whole = gmkit.load(keep)
    content = editor(keep).press(call(Editor.on_download)).content
    for path in (keep.with_name("shared.yaml"), home / "defaults.yaml"):
        path.unlink()
    assert catalog.from_yaml(content, "elsewhere.yaml") == whole
    assert b"zones:\n  # the way in\n" in content


def test_a_copy_is_saved_where_its_includes_are_found(keep):
    page = open_page(open_page("prepare").press(call(ScenarioList.on_copy, address_of(keep))).route)
    presses(page, SAVE, UNDO)
    assert len(gmkit.load(keep.with_name("keep-a-copy.yaml")).guards) == 2


def test_a_bundled_scenario_is_saved_with_copies_of_the_files_that_it_includes(home, tmp_path, monkeypatch):
    for module in (files, catalog):
        monkeypatch.setattr(module, "BUNDLED", tmp_path)
    write_files(tmp_path / "scenarios", keep=KEEP.replace("shared", "parts/shared"))
    write_files(tmp_path / "scenarios" / "parts", shared=SHARED)
    presses(editor(tmp_path / "scenarios" / "keep.yaml"), SAVE)
    assert (home / "scenarios" / "parts" / "shared.yaml").read_text("utf-8") == SHARED
    assert "Dog" not in (home / "scenarios" / "keep-copy.yaml").read_text("utf-8")


def test_files_are_included_and_made_from_the_form(keep):
    page = blank()
    presses(
        page, call(Editor.on_include, "winter/shared.yaml"), call(Editor.on_include_new, "Old foes"), SAVE
    )
    assert "include:\n  - winter/shared.yaml\n  - old-foes.yaml\n" in page.draft.name.read_text("utf-8")
    foes = editor(page.draft.name.with_name("old-foes.yaml"))
    presses(foes, call(Editor.on_add, ["guards"]), SAVE)
    assert [each.name for each in gmkit.load(page.draft.name).guards] == ["Dog", "Warden", "New stat block"]


def test_parts_are_picked_from_any_scenario_of_the_game(keep):
    write_files(keep.parent, broken="game: [")
    page, address = blank(), address_of(keep.with_name("shared.yaml"))
    presses(page, open_dialog(pick_items, where=("guards",)))
    assert "Warden<small>shared.yaml" in page.html()
    pick = call(Editor.on_pick, ["guards"], address, "Warden")
    presses(page, pick, pick, call(Editor.on_pick, ["party", "members"], address, "Bo"))
    scenario = page.draft.scenario()
    assert [(each.name, each.number) for each in scenario.guards] == [("Warden", 2)]
    assert [pc.name for pc in scenario.party.members] == ["Bo"]


def test_broken_defaults_are_fixed_in_prepare(home):
    write_files(home, defaults="# Mine\nrogue-game:\n  light_dice: lots\n")
    page = editor(home / "defaults.yaml")
    assert "Line 3: " in page.html()
    assert page.press(SAVE) is False
    presses(page, call(Editor.on_yaml, "# Mine\nrogue-game:\n  light_dice: 1\n"), SAVE)
    assert "Your defaults" in page.html()
    assert catalog.from_data({"game": "rogue-game", "party": {}, "zones": ["Gate"]}).light_dice == 1


def test_a_member_has_the_scores_of_an_included_system(keep):
    write_files(keep.parent, shared=SHARED.replace("party:", "party:\n  system: 5e"))
    page = editor(keep)
    presses(page, call(Editor.on_add, ["party", "members"]), show("party"))
    assert ('data-id="proficiency"' in page.html(), 'data-id="wisdom"' in page.html()) == (True, False)


@pytest.mark.parametrize("path", catalog.bundled_scenarios(), ids=lambda path: path.stem)
def test_each_bundled_scenario_is_the_same_downloaded_and_saved(path, tmp_path):
    page = editor(path)
    download, folder = page.press(call(Editor.on_download)), tmp_path / "downloads"
    folder.mkdir()
    (folder / download.name).write_bytes(download.content)
    if download.name.endswith(".zip"):
        shutil.unpack_archive(folder / download.name, folder)
    presses(page, SAVE)
    assert gmkit.load(page.draft.name) == gmkit.load(path)

    def with_pictures_found(file):
        """A download gives its pictures new names."""
        scenario = gmkit.load(file)
        return map_pictures(
            type(scenario), scenario.model_dump(), lambda name, _: (file.parent / name).is_file()
        )

    assert with_pictures_found(next(folder.glob("*.yaml"))) == with_pictures_found(path)
    assert page.draft.name.read_text("utf-8") == path.read_text("utf-8")
    assert "Cannot be opened" not in open_page("").html()
