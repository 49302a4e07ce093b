"""The form keeps what is typed in it, and fills in nothing that would hide something else."""

import re

import pytest

import gmkit
from gmkit import games
from gmkit.games.rogue_game import odds
from gmkit.pages.prepare.form_page import SECTION
from gmkit.pages.prepare.page import Editor
from gmkit.pages.prepare.start import ScenarioList
from gmkit.pages.routes import open_page
from gmkit.report.printout import printout
from gmkit.session import catalog
from gmkit.testing.presses import ParsedPage
from gmkit.ui.actions import call

from . import HANDWRITTEN, SAVE, UNDO, blank, editor, faults, presses, typed


def test_a_blank_number_steps_from_the_value_that_it_stands_for():
    page = editor(catalog.locate("witchmother"))
    presses(
        page,
        call(Editor.on_nudge, ["zones", 0, "light_dice"], -1),
        call(Editor.on_nudge, ["party", "shadow_dice"], 1),
    )
    assert (page.draft.scenario().zones[0].light_dice, page.draft.scenario().party.pool) == (4, 8)


def test_a_party_s_form_has_only_the_scores_that_its_system_reads_and_any_at_fault():
    page = editor(catalog.locate("witchmother"))

    def scores():
        return [score for score in ("wisdom", "savvy", "dexterity") if f'data-id="{score}"' in page.html()]

    presses(page, SECTION.set("party"))
    assert scores() == ["wisdom"]
    presses(page, typed("5e", "party", "system"))
    assert scores() == ["dexterity"]
    assert page.draft.scenario().party.members[0].wisdom == 1
    presses(page, typed("999", "party", "members", 0, "savvy"))
    assert scores() == ["savvy", "dexterity"]


def test_the_sheet_prints_the_figures_that_the_file_leaves_unsaid():
    page = printout(gmkit.load("witchmother"))
    for fact in ["Shadow Dice</dt><dd><b>7<", "OSR: add up", "Gargoyles <small>1 in a patrol<", "<td>78%<"]:
        assert fact in page
    assert "Rope Bridge</h3><dl><dt>Doors</dt><dd>North, South<" in printout(gmkit.load("underwhelm"))


def test_the_yaml_view_gives_lines_and_undo_brings_the_form_back(file):
    page = editor(file)
    presses(
        page,
        call(Editor.on_toggle_yaml),
        call(Editor.on_yaml, HANDWRITTEN.replace("Light Dice", "Light Dise")),
    )
    assert "Line 5: " in page.html()
    assert page.press(call(Editor.on_toggle_yaml)) is False
    presses(page, call(Editor.on_undo), call(Editor.on_toggle_yaml))
    assert "Basics" in page.html()


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_a_blank_scenario_can_be_played_at_once(game):
    page = open_page(open_page("prepare").press(call(ScenarioList.on_new, game.name)).route)
    assert open_page(page.press(call(Editor.on_play)).route).session.scene.game is game


def test_the_zone_chart_falls_to_the_run_s_chance_and_a_suggestion_is_what_it_says():
    scenario = gmkit.load("witchmother")
    assert odds.chances_by_zone(odds.opening_of(scenario))[0] == pytest.approx(1)
    assert odds.chances_by_zone(odds.opening_of(scenario))[-1] == pytest.approx(0.782000425, abs=1e-9)
    assert odds.suggest_stocks(odds.opening_of(scenario), 0.75) == (
        (3, 3, 3),
        pytest.approx(0.782000425, abs=1e-9),
    )


def type_out(page, text, *where):
    presses(page, *(typed(text[:end], *where) for end in range(len(text) + 1)))


def test_a_name_that_is_taken_stays_in_its_box_until_it_is_fixed(file):
    page = editor(file)
    presses(page, typed("Hall", "zones", 0, "name"))
    type_out(page, "Hall", "zones", 1, "name")
    presses(page, typed("Dark", "zones", 1, "notes"))
    page = editor(file)
    assert [zone["name"] for zone in page.data["zones"]] == ["Hall", "Hall"]
    assert faults(page) == ["“Hall” is here twice. Give each its own name."]
    assert page.press(SAVE) is False
    presses(page, typed("Porch", "zones", 0, "name"), SAVE)
    assert [zone.name for zone in gmkit.load(file).zones] == ["Porch", "Hall"]


def test_guards_follow_their_stat_block_through_a_blank_name_and_another_s(file):
    page = editor(file)
    presses(page, call(Editor.on_add, ["guards"]), call(Editor.on_add, ["zones", 0, "guards"]))
    presses(page, typed("New stat block", "zones", 0, "guards", 1, "kind"))
    type_out(page, "Warden", "guards", 1, "name")
    assert faults(page) == ["“Warden” is here twice. Give each its own name."]
    presses(page, call(Editor.on_shift, ["guards", 1], -1), typed("Warden's dog", "guards", 0, "name"), SAVE)
    assert [guard.kind for guard in gmkit.load(file).zones[0].guards] == ["Warden", "Warden's dog"]


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ("1-3: Runs\n1-3: Hides", "gives one of its lines twice"),
        ("1-3: Runs\n4-6 Hides", "cannot be empty"),
        ("1-3: Runs\n4-7: Hides", "is not a range on a d6"),
    ],
)
def test_a_refused_table_stays_in_its_box(file, table, fault):
    type_out(editor(file), table, "guards", 0, "reaction")
    page = editor(file)
    presses(page, SECTION.set("guards"))
    assert f"\n{table}</textarea>" in page.html()
    assert fault in faults(page)[0]
    presses(page, call(Editor.on_toggle_yaml))
    assert "to fix" in page.html()


def test_a_guard_added_by_its_stat_block_has_that_name(file):
    add = call(Editor.on_add, ["zones", 1, "guards"])
    presses(editor(file), add, typed("Warden", "zones", 1, "guards", 0, "kind"), SAVE)
    assert [guard.label for guard in gmkit.load(file).zones[1].guards] == ["Warden"]


def test_a_blank_scenario_s_pool_comes_from_its_members_once_they_have_scores():
    page = blank()
    presses(page, SAVE, call(Editor.on_add, ["party", "members"]))
    assert page.draft.scenario().party.pool == 6
    presses(
        page, typed("2", "party", "members", 0, "wisdom"), typed("1", "party", "members", 0, "charisma"), SAVE
    )
    assert gmkit.load("a-new-run").party.pool == 3


@pytest.mark.parametrize(
    "text", ["Boxer +2\nOld soldier: 1", "Boxer +2 · Old soldier +1", "Boxer 2, Old soldier: +1"]
)
def test_traits_are_typed_as_the_board_writes_them(text):
    page = blank("blacksad")
    type_out(page, text, "cast", 0, "traits")
    presses(page, SAVE)
    assert gmkit.load(page.draft.name).cast[0].traits == {"Boxer": 2, "Old soldier": 1}


@pytest.mark.parametrize("written", ["Boxer +2, Liar +1", "[Boxer +2, Liar +1]", "{Boxer: +2, Liar: 1}"])
def test_a_file_gives_traits_as_the_board_writes_them(file, written):
    file.write_text(f"game: blacksad\ncast:\n- name: Jo  # mine\n  traits: {written}\n", "utf-8")
    assert gmkit.load(file).cast[0].traits == {"Boxer": 2, "Liar": 1}
    presses(editor(file), typed("Boxer +3\nLiar +1", "cast", 0, "traits"), SAVE)
    assert gmkit.load(file).cast[0].traits == {"Boxer": 3, "Liar": 1}
    assert "- name: Jo  # mine\n" in file.read_text("utf-8")


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_whatever_is_added_asks_for_the_focus(game):
    page = blank(game.name)
    for section in ["", *page.sections]:
        presses(page, SECTION.set(section))
        for control in ParsedPage(page.html()).controls:
            if control.action.parts().method == "add":
                presses(page, control.action)
                assert page.html().count("data-focus=") == 1, control.action
                presses(page, UNDO, SECTION.set(section))


@pytest.mark.parametrize(
    ("game", "press", "message", "place"),
    [
        (
            "rogue-game",
            typed("six", "counters", 0, "of"),
            "“Out of” must be a whole number, not “six”.",
            "New counter",
        ),
        ("rogue-game", typed("0", "spend"), "“Light to spend” must be at least 1, not 0.", "Basics"),
        ("rogue-game", call(Editor.on_remove, ["zones", 0]), "“Zones” needs at least 1.", "Zones"),
        ("blacksad", typed("club: lots", "damage"), "“Damage chart: club” must be a whole number", "Basics"),
    ],
)
def test_a_fault_is_in_the_words_of_the_form(game, press, message, place):
    page = blank(game)
    presses(page, call(Editor.on_add, ["counters"]), press)
    assert re.search(f"<span>{message}[^<]*<small>{place}</small>", page.html())
    assert page.press(call(Editor.on_save)) is False
    assert page.notice.startswith(f"Fix this first. {message}")


def test_the_form_gives_no_advice_about_yaml(file):
    page = editor(file)
    presses(page, call(Editor.on_remove, ["guards", 0]))
    assert "No stat block is called “Warden”. There are none to choose from.<" in page.html()


def test_a_new_file_to_include_is_shared_parts_at_once_and_leads_back(home):
    page = blank("fight")
    presses(page, call(Editor.on_include_new, "Our party"))
    html = editor(home / "scenarios" / "our-party.yaml").html()
    assert "Shared parts" in html
    assert ">a-new-fight.yaml</button>" in html
