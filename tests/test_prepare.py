import pytest
from hypothesis import given
from hypothesis import strategies as st

import gmkit
from gmkit import ScenarioError, games
from gmkit.engine.model import Scenario
from gmkit.games.rogue_game import odds
from gmkit.games.rogue_game.notes import from_notes
from gmkit.pages.addresses import route_to
from gmkit.pages.prepare.draft import Version
from gmkit.pages.prepare.editing import Editing
from gmkit.pages.prepare.start import ScenarioList
from gmkit.pages.routes import open_page
from gmkit.report.printout import printout
from gmkit.session import library
from gmkit.testing.presses import RandomPlayer
from gmkit.ui.actions import call

from .playing import DATA

HANDWRITTEN = """\
# My tower. Do not lose this.
Game: The Rogue Game
Title: Salt   # working title

Light Dice: 3  # was 5
party: {shadow_dice: 6}
zones:
# the wet one
- name: Causeway
  obstacles:
     - Tide pools  # splash
     - "Sign # 2"
  guards: [Warden]

# the dry one
- Lamp room
guards:
- name: Warden
  reaction: Rings the bell
# The end.
"""
NOTES = (DATA / "notes.txt").read_text("utf-8")


@pytest.fixture
def file(home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "salt.yaml").write_text(HANDWRITTEN, "utf-8")
    return home / "scenarios" / "salt.yaml"


def editor(path):
    return open_page(route_to("prepare", path))


def presses(page, *acts):
    for does in acts:
        assert page.press(does) is not False, page.notice


@pytest.mark.parametrize(
    ("does", "old", "new"),
    [
        (call(Editing.on_nudge, ["light_dice"], 1), "Light Dice: 3 ", "Light Dice: 4 "),
        (call(Editing.on_edit, ["title"], "Salt: II"), "Salt  ", "'Salt: II'  "),
        (call(Editing.on_edit, ["party", "shadow_dice"], "8"), "shadow_dice: 6", "shadow_dice: 8"),
        (call(Editing.on_edit, ["zones", 0, "obstacles", 0, "name"], "Crabs"), "Tide pools", "Crabs"),
        (
            call(Editing.on_edit, ["zones", 1, "light_dice"], "1"),
            "- Lamp room\n",
            "- name: Lamp room\n  light_dice: 1\n",
        ),
        (call(Editing.on_edit, ["guards", 0, "name"], "Keeper"), "Warden", None),
        (call(Editing.on_add, ["zones"]), "- Lamp room\n", "- Lamp room\n- New zone\n"),
        (call(Editing.on_remove, ["zones", 1]), "\n# the dry one\n- Lamp room\n", ""),
    ],
)
def test_saving_changes_only_what_was_edited(file, does, old, new):
    presses(editor(file), does, call(Editing.on_save))
    expected = (
        HANDWRITTEN.replace(old, new)
        if new is not None
        else HANDWRITTEN.replace("[Warden]", "[{kind: Keeper}]").replace(old, "Keeper")
    )
    assert file.read_text("utf-8") == expected


PARTY = "game: rogue-game  # mine\nparty:\n  shadow_dice: 6\n"
RETITLE = call(Editing.on_edit, ["title"], "U")


@pytest.mark.parametrize(
    ("text", "does", "old", "new"),
    [
        ("%YAML 1.2\n--- # hi\ntitle: T\n{}zones: A\n...\n", RETITLE, ": T", ": U"),
        ("title: T\n{}zones: [\n  A,  # first\n  B\n]\n", RETITLE, ": T", ": U"),
        (
            "{}notes: |  # 衛兵\n  Room #4\n\n  # Later\nzones: A\n",
            call(Editing.on_edit, ["notes"], "One\n\nTwo"),
            "|  # 衛兵\n  Room #4\n\n  # Later",
            "|-  # 衛兵\n  One\n\n  Two",
        ),
        ("{}zones: A\nnotes: x\n", call(Editing.on_edit, ["notes"], "a\u2028b\nc"), ": x", r': "a\Lb\nc"'),
        ("{}zones:\n  -\n    name: A\n", call(Editing.on_edit, ["zones", 0, "name"], "B"), ": A", ": B"),
        (
            "{}zones:\n- name: A\n  obstacles:\n  - Moat\n  # - Wall\n- B\n",
            call(Editing.on_shift, ["zones", 1], -1),
            "- name: A\n  obstacles:\n  - Moat\n  # - Wall\n- B\n",
            "- B\n- name: A\n  obstacles:\n  - Moat\n  # - Wall\n",
        ),
        (
            "{}  factors:\n  - chased\n  - Armour  # Bram\nzones: A\n",
            call(Editing.on_edit, ["party", "factors"], ["armor"]),
            "  - chased\n",
            "",
        ),
        (
            "{}zones: A\nguards:\n- name: G\n  reaction: Runs  # fast\n",
            call(Editing.on_edit, ["guards", 0, "reaction"], "Shouts: thief!"),
            "Runs",
            "'Shouts: thief!'",
        ),
    ],
)
def test_other_styles_of_yaml_are_edited_in_place(file, text, does, old, new):
    file.write_text(text.format(PARTY), "utf-8")
    presses(editor(file), does, call(Editing.on_save))
    assert file.read_text("utf-8") == text.format(PARTY).replace(old, new)


def test_a_blank_number_steps_from_the_value_that_it_stands_for():
    page = editor(library.locate("witchmother"))
    presses(
        page,
        call(Editing.on_nudge, ["zones", 0, "light_dice"], -1),
        call(Editing.on_nudge, ["party", "shadow_dice"], 1),
    )
    assert (page.draft.scenario().zones[0].light_dice, page.draft.scenario().party.pool) == (4, 8)


def test_the_sheet_prints_the_figures_that_the_file_leaves_unsaid():
    page = printout(gmkit.load("witchmother"))
    for fact in ["Shadow Dice</dt><dd>7<", "<dd>OSR<", "Gargoyles</h3><dl><dt>Number</dt><dd>1<", "<td>78%<"]:
        assert fact in page
    assert "Rope Bridge</h3><dl><dt>Doors</dt><dd>North, South<" in printout(gmkit.load("underwhelm"))
    assert "<th>Resistance</th>" in printout(gmkit.load("fog-on-pier-nine"))


def test_a_comment_moves_with_its_zone_and_line_ends_are_kept(file):
    file.write_bytes(HANDWRITTEN.replace("\n", "\r\n").encode())
    presses(editor(file), call(Editing.on_shift, ["zones", 1], -1), call(Editing.on_save))
    assert b"# the dry one\r\n- Lamp room\r\n# the wet one\r\n- name: Causeway\r\n" in file.read_bytes()


def test_a_file_with_aliases_is_written_anew_with_its_comments(file):
    file.write_text(HANDWRITTEN.replace("Dice: 3", "Dice: &n 3").replace("dice: 6", "dice: *n"), "utf-8")
    presses(editor(file), call(Editing.on_nudge, ["light_dice"], 1), call(Editing.on_save))
    assert (gmkit.load(file).light_dice, gmkit.load(file).party.pool) == (4, 3)
    assert all(comment in file.read_text("utf-8") for comment in ["Do not lose this", "# was 5", "# splash"])


def test_a_draft_survives_a_refresh_and_the_file_waits_for_save(file):
    presses(
        editor(file),
        call(Editing.on_edit, ["title"], "Unsaved"),
        call(Editing.on_edit, ["light_dice"], "lots"),
    )
    assert "Unsaved" in editor(file).html()
    assert "must be a whole number" in editor(file).html()
    assert editor(file).press(call(Editing.on_save)) is False
    assert file.read_text("utf-8") == HANDWRITTEN


def test_a_file_that_changed_meanwhile_is_not_overwritten(file):
    page = editor(file)
    presses(page, call(Editing.on_edit, ["title"], "Mine"))
    file.write_text(HANDWRITTEN + "about: Theirs\n", "utf-8")
    presses(page, call(Editing.on_save))
    assert (gmkit.load(file).about, gmkit.load("mine").title) == ("Theirs", "Mine")


def test_a_bundled_scenario_is_saved_as_a_copy():
    page = editor(library.locate("the-toll-house"))
    presses(page, call(Editing.on_nudge, ["light_dice"], 1), call(Editing.on_save))
    assert [gmkit.load(name).light_dice for name in ("the-toll-house", "the-toll-house-copy")] == [3, 4]


def test_the_yaml_view_gives_lines_and_undo_brings_the_form_back(file):
    page = editor(file)
    presses(
        page,
        call(Editing.on_toggle_yaml),
        call(Editing.on_yaml, HANDWRITTEN.replace("Light Dice", "Light Dise")),
    )
    assert "Line 5: " in page.html()
    assert page.press(call(Editing.on_toggle_yaml)) is False
    presses(page, call(Editing.on_undo), call(Editing.on_toggle_yaml))
    assert "Basics" in page.html()


def test_two_windows_share_a_draft(file):
    one, other = editor(file), editor(file)
    presses(one, call(Editing.on_edit, ["title"], "From the first"))
    assert other.poll()
    assert "From the first" in other.html()


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_a_blank_scenario_can_be_played_at_once(game):
    page = open_page(open_page("prepare").press(call(ScenarioList.on_new, game.name)).route)
    assert open_page(page.press(call(Editing.on_play)).route).session.scene.game is game


@pytest.mark.parametrize("path", library.bundled_scenarios(), ids=lambda path: path.stem)
def test_random_edits_are_written_back_exactly(path):
    page, player = editor(path), RandomPlayer(0)
    for n in range(80):
        player.press(page)
        now = page.draft.now
        if not isinstance(now.outcome, Scenario):
            assert "to mend" in page.html()
            page.press(call(Editing.on_undo))
        elif n % 8 == 0:
            assert Version.from_text(now.yaml).outcome == now.outcome
    assert page.draft.now.yaml != path.read_text("utf-8")


def test_pasted_notes_become_a_draft():
    draft = library.from_data({"game": "rogue-game"} | from_notes(NOTES))
    assert (draft.title, draft.light_dice) == ("The Drowned Mint", 5)
    assert [zone.name for zone in draft.zones] == ["Quay", "Smelting Hall + Stairs", "Vault"]
    assert [(g.kind, g.name, g.patrols) for g in draft.zones[0].guards] == [
        ("Mint Watchmen", "", 4),
        ("", "Herons that shriek at strangers.", 1),
    ]
    assert draft.zones[1].guards[0].kind == "Slaghounds"
    assert [len(zone.obstacles) for zone in draft.zones] == [2, 1, 2]
    assert draft.guards[1].reaction == {"1-2": "Howl.", "3-4": "Circle and wait.", "5-6": "Charge."}
    assert (draft.guards[0].number, draft.guards[0].movement) == (3, "Quay; stairs.")
    assert draft.notes.split("\n") == [
        "IDEA FOR FRIDAY:",
        "Time of Day: Dusk",
        "Zone #: 3 (quay, hall, vault)",
        "Guard Stats",
        "Ask Sam about the key.",
    ]


def test_notes_with_no_bullets_or_gaps():
    data = from_notes("Yard\nGuards:\nDogs\nObstacles:\nWall\nMoat\nHall\nGuards: Cook; Cat")
    assert [(zone["name"], len(zone["guards"]), zone.get("obstacles")) for zone in data["zones"]] == [
        ("Yard", 1, ["Wall", "Moat"]),
        ("Hall", 2, None),
    ]


@pytest.mark.parametrize(
    ("line", "kind"),
    [("Pirates", None), ("Rattling bones", None), ("2 rats", "Rat"), ("A blink dog", "The Blinkdogs")],
)
def test_a_guard_takes_a_stat_block_only_by_whole_words(line, kind):
    data = from_notes(f"Yard\nGuards:\n- {line}\nName: Rat\nName: The Blinkdogs")
    assert data["zones"][0]["guards"][0].get("kind") == kind


def test_notes_with_a_described_zone_and_looser_reactions():
    data = from_notes(
        "Tower\n\nYard\nIt is dark.\nGuards:\n- Dog\n\n"
        "Name: Dog\nReaction:\n1 - 2 Howls\n3-6 Bites\nName: Cat\nReaction:\nHides"
    )
    assert [(zone["name"], zone["notes"]) for zone in data["zones"]] == [("Yard", "It is dark.")]
    assert [block["reaction"] for block in data["guards"]] == [{"1 - 2": "Howls", "3-6": "Bites"}, "Hides"]


STARTS = [
    "",
    "",
    "• ",
    "- ",
    "Name: ",
    "Number: ",
    "Reaction: ",
    "1-6: ",
    "Guards: ",
    "Zone: ",
    "LD: ",
    "Title: ",
]


@given(
    st.lists(
        st.sampled_from(STARTS)
        | st.sampled_from(["\n", "Guards:", "Obstacles", "Reaction:"]).map(str.upper)
        | st.text(max_size=6),
        max_size=25,
    )
)
def test_no_line_of_any_notes_is_dropped(starts):
    lines = [start if start.isupper() else f"{start}word{n}x" for n, start in enumerate(starts)]
    data = from_notes("\n".join(lines))
    assert [n for n, line in enumerate(lines) if f"word{n}x" in line and f"word{n}x" not in str(data)] == []
    try:
        assert library.from_data({"game": "rogue-game"} | data).zones
    except ScenarioError as error:
        assert error.faults


def test_the_zone_chart_falls_to_the_run_s_chance_and_a_suggestion_is_what_it_says():
    scenario = gmkit.load("witchmother")
    assert odds.chances_by_zone(scenario, 3)[0] == pytest.approx(1)
    assert odds.chances_by_zone(scenario, 3)[-1] == pytest.approx(0.782000425, abs=1e-9)
    assert odds.suggest_stocks(scenario, 0.75) == ((3, 3, 3), pytest.approx(0.782000425, abs=1e-9))
