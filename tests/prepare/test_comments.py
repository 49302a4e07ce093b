"""Each comment stays with the thing that it is about."""

import json
from dataclasses import dataclass, field

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import gmkit
from gmkit.pages.prepare.form_page import SECTION
from gmkit.pages.prepare.page import Editor
from gmkit.ui.actions import call
from tests.released import copy_home

from . import COMMENTED, HANDWRITTEN, SAVE, UNDO, editor, presses, typed


def lines_between(first, after):
    return COMMENTED[COMMENTED.index(first) : COMMENTED.index(after)].rstrip("\n") + "\n"


CAUSEWAY = lines_between("# --- outside", "# --- inside")
STAIR = lines_between("# --- inside", "- Lamp room")
REACTION = ("guards", 0, "reaction")
TABLE = "1–2: Calls out\n3, 4, 5: Rings the bell\n6: Runs"


def saved(file, text, *acts):
    file.write_text(text, "utf-8")
    presses(editor(file), *acts, SAVE)
    return file.read_text("utf-8")


def test_a_zone_that_is_renamed_and_moved_is_the_same_lines_moved(file):
    text = saved(file, COMMENTED, typed("Dock", "zones", 0, "name"), call(Editor.on_shift, ["zones", 0], 1))
    dock = CAUSEWAY.replace("Causeway", "Dock")
    assert text == COMMENTED.replace(f"{CAUSEWAY}\n{STAIR}", f"{STAIR}\n{dock}")


def test_a_renamed_zone_does_not_inherit_from_a_removed_one(file):
    text = saved(file, COMMENTED, call(Editor.on_remove, ["zones", 0]), typed("Steps", "zones", 0, "name"))
    assert text == COMMENTED.replace(f"{CAUSEWAY}\n", "").replace("Stair", "Steps")


@pytest.mark.parametrize(
    ("does", "old", "new"),
    [
        (typed(f"{TABLE} away", *REACTION), "6: Runs ", "6: Runs away "),
        (typed(TABLE.replace("1–2", "1: Naps\n2"), *REACTION), "1–2:", "1: Naps\n    2:"),
        (
            typed("1–2: Calls out\n3-6: Runs", *REACTION),
            "3, 4, 5: Rings the bell   # ends the run\n    6:",
            "3-6:",
        ),
        (typed("Crabs", "zones", 0, "obstacles", 0, "name"), "Tide pools", "Crabs"),
        (typed("Sand, wet", "zones", 0, "obstacles", 0, "name"), "Tide pools", "'Sand, wet'"),
        (
            call(Editor.on_shift, ["zones", 0, "obstacles", 0], 1),
            'Tide pools, "Loose stones"',
            '"Loose stones", Tide pools',
        ),
        (call(Editor.on_nudge, ["zones", 0, "guards", 0, "patrols"], 1), "patrols: 2", "patrols: 3"),
        (typed("Asleep", "zones", 0, "guards", 0, "note"), "patrols: 2", "patrols: 2, note: Asleep"),
        (call(Editor.on_toggle, ["party", "factors"], "chased"), "[armor]", "[armor, chased]"),
        (call(Editor.on_toggle, ["party", "factors"], "armor"), "[armor]", "[]"),
        (typed("", "party", "shadow_dice"), "shadow_dice: 6", "shadow_dice:"),
        (typed("", "guards", 0, "movement"), "  movement: Along the causeway\n", ""),
        (call(Editor.on_copy, ["zones", 2]), "# the goal\n", "# the goal\n- Lamp room 2\n"),
        (
            typed("Dark", "zones", 2, "notes"),
            "- Lamp room   # the goal\n",
            "- name: Lamp room   # the goal\n  notes: Dark\n",
        ),
    ],
)
def test_one_edit_changes_one_place(file, does, old, new):
    assert saved(file, COMMENTED, does) == COMMENTED.replace(old, new)


def test_the_form_shows_a_table_as_it_is_written(file):
    file.write_text(COMMENTED, "utf-8")
    page = editor(file)
    presses(page, SECTION.set("guards"))
    assert TABLE in page.html()


@pytest.mark.parametrize(
    ("written", "table"),
    [
        ("\n  - 1 to 5: Waits  # a\n  - 6: Runs  # b\n", "1 to 5: Waits\n6: Flees"),
        (" {1 to 5: Waits, 6: Runs}  # a\n", "1 to 5: Waits\n6: Flees"),
        (
            "\n" + "  - Waits  # a\n" * 5 + "  - Runs  # b\n",
            "1: Waits\n2: Waits\n3: Waits\n4: Waits\n5: Waits\n6: Flees",
        ),
    ],
)
def test_a_table_in_any_style_is_edited_in_place(file, written, table):
    text = HANDWRITTEN.replace(" Rings the bell\n", written)
    assert saved(file, text, typed(table, *REACTION)) == text.replace("Runs", "Flees")


def test_two_items_with_one_name_keep_their_own_comments(file):
    text = HANDWRITTEN.replace('"Sign # 2"', "Tide pools  # deep")
    assert "# deep\n     - Tide pools  # splash" in saved(
        file, text, call(Editor.on_shift, ["zones", 0, "obstacles", 0], 1)
    )


def test_a_released_draft_that_moved_a_zone_moves_its_comments(home):
    copy_home(home)
    (path,) = home.glob("drafts/salt-*.json")
    stored = json.loads(path.read_bytes())
    stored["data"]["zones"].reverse()
    path.write_text(json.dumps(stored), "utf-8")
    assert "zones:\n- Lamp room\n# the wet one\n- name: Causeway\n" in editor(path).draft.now.yaml


@dataclass
class Item:
    """What the test knows of an item: its comments are “above TAG” and “beside TAG”. A new one has no tag."""

    tag: str = ""
    lists: dict = field(default_factory=dict)

    def everything(self, where=()):
        for key, items in self.lists.items():
            for place, item in enumerate(items):
                yield (*where, key, place), item
                yield from item.everything((*where, key, place))


LEVEL_DASHES = """\
  KEY:
  # above {0}
  - Rat  # beside {0}
  # above {1}
  - Rat  # beside {1}
"""
INDENTED = """\
  KEY:
    # above {0}
    - name: Rat # beside {0}

    # above {1}
    - {{name: 'Bat'}} # beside {1}
"""
BRACKETS = """\
  KEY: [
    # above {0}
    "Rat",  # beside {0}
    # above {1}
    {{name: Bat}}  # beside {1}
  ]
"""
STYLES = st.sampled_from([LEVEL_DASHES, INDENTED, BRACKETS])
NAMES = [
    "Rat",
    "Bat",
    "a: b",
    "#2",
    "x # y",
    "[x], y",
    "'q'",
    "衛兵",
    "007",
    "null",
    "- x",
    "• x",
    "*x",
    "Tom’s",
]
EDITS = ["rename", "up", "down", "remove", "copy", "add", "describe", "remove and undo", "reload", "save"]


def commented_scenario(styles):
    text, zones = "# the top\ngame: rogue-game\nparty: {shadow_dice: 6}\nzones:\n", []
    for n, pair in enumerate(styles):
        zones.append(Item(f"z{n}"))
        text += f"# above z{n}\n- name: Zone {n}  # beside z{n}\n"
        for key, style in zip(("guards", "obstacles"), pair, strict=True):
            tags = [f"z{n}-{key}-{place}" for place in range(2)]
            zones[-1].lists[key] = [Item(tag) for tag in tags]
            text += style.replace("KEY", key).format(*tags)
    return text + "# the end\n", Item(lists={"zones": zones})


def make_edit(page, known, edit, where, name):
    """Make one edit on the page, and the same one to what the test knows."""
    *holder, key, place = where
    items = dict(known.everything()).get(tuple(holder), known).lists[key]
    if edit == "rename":
        presses(page, typed(name, *where, "name"))
    elif edit == "describe" and key != "obstacles":
        presses(page, typed(f"{name}\n{name}", *where, "notes" if key == "zones" else "note"))
    elif edit in ("up", "down"):
        by = -1 if edit == "up" else 1
        presses(page, call(Editor.on_shift, where, by))
        items.insert(max(0, place + by), items.pop(place))
    elif edit == "remove" and (holder or items[1:]):
        presses(page, call(Editor.on_remove, where))
        del items[place]
    elif edit == "remove and undo":
        presses(page, call(Editor.on_remove, where), UNDO)
    elif edit == "copy":
        presses(page, call(Editor.on_copy, where))
        items.insert(place + 1, Item())
    elif edit == "add":
        presses(page, call(Editor.on_add, where[:-1]), typed(name, *holder, key, len(items), "name"))
        items.append(Item())
    elif edit == "save":
        presses(page, SAVE)


def line_of(root, where):
    node = root
    for key in where:
        node = node.value[key] if isinstance(key, int) else {k.value: v for k, v in node.value}[key]
    return node.start_mark.line


@given(
    styles=st.lists(st.tuples(STYLES, STYLES), min_size=2, max_size=3),
    edits=st.lists(
        st.tuples(st.sampled_from(EDITS), st.integers(0, 40), st.sampled_from(NAMES)), min_size=3, max_size=12
    ),
)
def test_after_any_edits_every_comment_is_with_its_own_item(tmp_path_factory, styles, edits):
    file = tmp_path_factory.mktemp("scenarios") / "any.yaml"
    text, known = commented_scenario(styles)
    file.write_text(text, "utf-8")
    page = editor(file)
    for n, (edit, pick, name) in enumerate(edits):
        paths = [where for where, _ in known.everything()]
        where = paths[pick % len(paths)]
        make_edit(page, known, edit, where, name if where[2:] else f"{name} {n}0")
        if edit == "reload":
            page = editor(file)
    scenario = page.draft.scenario()
    presses(page, SAVE)
    assert gmkit.load(file) == scenario

    text = file.read_text("utf-8")
    lines, root = text.splitlines(), yaml.compose(text)
    tagged = {where: item.tag for where, item in known.everything() if item.tag}
    for where, tag in tagged.items():
        line = line_of(root, where)
        assert lines[line - 1].strip() == f"# above {tag}"
        assert lines[line].endswith(f" # beside {tag}")
    assert (text.count("# above"), text.count("# beside")) == (len(tagged), len(tagged))
    assert (lines[0], lines[-1]) == ("# the top", "# the end")
