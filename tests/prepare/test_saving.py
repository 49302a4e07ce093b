"""Save changes only what was edited."""

import pytest

import gmkit
from gmkit.engine.model import Scenario
from gmkit.pages.prepare.draft_version import Version
from gmkit.pages.prepare.page import Editor
from gmkit.session import catalog
from gmkit.testing.presses import RandomPlayer
from gmkit.ui.actions import call

from . import HANDWRITTEN, editor, presses, typed


@pytest.mark.parametrize(
    ("does", "old", "new"),
    [
        (call(Editor.on_nudge, ["light_dice"], 1), "Light Dice: 3 ", "Light Dice: 4 "),
        (call(Editor.on_edit, ["title"], "Salt: II"), "Salt  ", "'Salt: II'  "),
        (call(Editor.on_edit, ["party", "shadow_dice"], "8"), "shadow_dice: 6", "shadow_dice: 8"),
        (call(Editor.on_edit, ["zones", 0, "obstacles", 0, "name"], "Crabs"), "Tide pools", "Crabs"),
        (
            call(Editor.on_edit, ["zones", 1, "light_dice"], "1"),
            "- Lamp room\n",
            "- name: Lamp room\n  light_dice: 1\n",
        ),
        (call(Editor.on_edit, ["guards", 0, "name"], "Keeper"), "Warden", None),
        (call(Editor.on_add, ["zones"]), "- Lamp room\n", "- Lamp room\n- New zone\n"),
        (call(Editor.on_remove, ["zones", 1]), "\n# the dry one\n- Lamp room\n", ""),
    ],
)
def test_saving_changes_only_what_was_edited(file, does, old, new):
    presses(editor(file), does, call(Editor.on_save))
    expected = (
        HANDWRITTEN.replace(old, new)
        if new is not None
        else HANDWRITTEN.replace("[Warden]", "[{kind: Keeper}]").replace(old, "Keeper")
    )
    assert file.read_text("utf-8") == expected


PARTY = "game: rogue-game  # mine\nparty:\n  shadow_dice: 6\n"
RETITLE = call(Editor.on_edit, ["title"], "U")


@pytest.mark.parametrize(
    ("text", "does", "old", "new"),
    [
        ("%YAML 1.2\n--- # hi\ntitle: T\n{}zones: A\n...\n", RETITLE, ": T", ": U"),
        ("title: T\n{}zones: [\n  A,  # first\n  B\n]\n", RETITLE, ": T", ": U"),
        (
            "{}notes: |  # 衛兵\n  Room #4\n\n  # Later\nzones: A\n",
            call(Editor.on_edit, ["notes"], "One\n\nTwo"),
            "|  # 衛兵\n  Room #4\n\n  # Later",
            "|-  # 衛兵\n  One\n\n  Two",
        ),
        ("{}zones: A\nnotes: x\n", call(Editor.on_edit, ["notes"], "a\u2028b\nc"), ": x", r': "a\Lb\nc"'),
        ("{}zones:\n  -\n    name: A\n", call(Editor.on_edit, ["zones", 0, "name"], "B"), ": A", ": B"),
        (
            "{}zones:\n- name: A\n  obstacles:\n  - Moat\n  # - Wall\n- B\n",
            call(Editor.on_shift, ["zones", 1], -1),
            "- name: A\n  obstacles:\n  - Moat\n  # - Wall\n- B\n",
            "- B\n- name: A\n  obstacles:\n  - Moat\n  # - Wall\n",
        ),
        (
            "{}  factors:\n  - chased\n  - Armour  # Bram\nzones: A\n",
            call(Editor.on_toggle, ["party", "factors"], "chased"),
            "  - chased\n",
            "",
        ),
        (
            "{}zones: A\nguards:\n- name: G\n  reaction: Runs  # fast\n",
            call(Editor.on_edit, ["guards", 0, "reaction"], "Shouts: thief!"),
            "Runs",
            "'Shouts: thief!'",
        ),
    ],
)
def test_other_styles_of_yaml_are_edited_in_place(file, text, does, old, new):
    file.write_text(text.format(PARTY), "utf-8")
    presses(editor(file), does, call(Editor.on_save))
    assert file.read_text("utf-8") == text.format(PARTY).replace(old, new)


def test_a_comment_moves_with_its_zone_and_line_ends_are_kept(file):
    file.write_bytes(HANDWRITTEN.replace("\n", "\r\n").encode())
    presses(editor(file), call(Editor.on_shift, ["zones", 1], -1), call(Editor.on_save))
    assert (
        b"zones:\r\n# the dry one\r\n- Lamp room\r\n\r\n# the wet one\r\n- name: Causeway\r\n"
        in file.read_bytes()
    )


ALIASES = """\
game: rogue-game
title: Salt  # working title
light_dice: &Few 3  # was 5
party: {shadow_dice: *Few}
zones:
- name: Quay  # wet
  obstacles: &wet [Tide, "Weed, green"]
- {name: Stair, obstacles: *wet}  # dry
guards:
- &warden {name: Warden, number: 2}
- <<: *warden  # but bigger
  name: Captain
"""


@pytest.mark.parametrize(
    ("press", "changes"),
    [
        (typed("4", "light_dice"), {"&Few 3": "4", "*Few": "3"}),
        (typed("5", "party", "shadow_dice"), {"&Few ": "", "*Few": "5"}),
        (
            call(Editor.on_remove, ["zones", 0]),
            {
                '- name: Quay  # wet\n  obstacles: &wet [Tide, "Weed, green"]\n': "",
                "*wet": "[Tide, 'Weed, green']",
            },
        ),
        (
            typed("3", "guards", 0, "number"),
            {
                "&warden {name: Warden, number: 2}": "name: Warden\n  number: 3",
                "*warden": "{name: Warden, number: 2}",
            },
        ),
    ],
)
def test_editing_a_value_that_an_alias_repeats_changes_no_other_value_or_comment(file, press, changes):
    file.write_text(expected := ALIASES, "utf-8")
    presses(editor(file), press, call(Editor.on_save))
    for old, new in changes.items():
        expected = expected.replace(old, new)
    assert file.read_text("utf-8") == expected


def test_save_says_so_if_it_cannot_keep_the_layout(file):
    file.write_text("game: rogue-game\n? 'title'\n: Salt  # mine\nparty: {}\nzones: [Quay]\n", "utf-8")
    page = editor(file)
    presses(page, typed("Pepper", "title"), call(Editor.on_save))
    assert "written anew" in page.notice
    assert file.read_text("utf-8").startswith("# mine\n")
    assert gmkit.load(file).title == "Pepper"


@pytest.mark.parametrize("path", catalog.bundled_scenarios(), ids=lambda path: path.stem)
def test_random_edits_are_written_back_exactly(path):
    page, player = editor(path), RandomPlayer(0)
    for n in range(80):
        player.press(page)
        now = page.draft.now
        if not isinstance(now.outcome, Scenario):
            assert "to fix" in page.html()
            page.press(call(Editor.on_undo))
        elif n % 8 == 0:
            assert Version.from_text(now.yaml, now.file).outcome == now.outcome
    assert page.draft.now.yaml != path.read_text("utf-8")
