"""Keeping a house rule for every game, from the board."""

import pytest

import gmkit
from gmkit.games.blacksad.ui.dialogs import edit_chart
from gmkit.pages.board import BoardPage
from gmkit.pages.table.page import TablePage
from gmkit.session import catalog
from gmkit.ui.actions import call, open_dialog
from gmkit.ui.house_rules import house_rules_of
from gmkit.ui.rulebook import rules_page

from .playing import session_of, write_files

MINE = """\
# Fridays
The Rogue Game:
  light_dice: 5  # we like it hard

blacksad:
  # From the book
  Damage:
    Pistol: 9  # page 80
    chair: 3
# The end
"""


def keep(page, *where):
    return page.press(call(BoardPage.on_keep, list(where))) is not False


def fight(**damage):
    session = gmkit.start("last-call-at-the-blue-heron")
    for kind, value in damage.items():
        session.do("set_damage", kind=kind, damage=value)
    return TablePage(session)


def test_a_kept_chart_is_used_by_the_bundled_fights_and_our_lines_stay_marked():
    assert keep(fight(pistol=8, rifle=9), "damage")
    page = TablePage(gmkit.start("fog-on-pier-nine"))
    chart = {"fists": 2, "club": 3, "knife": 4, "pistol": 8, "shotgun": 7, "rifle": 9}
    assert list(page.session.scenario.damage.items()) == list(chart.items())
    page.press(open_dialog(edit_chart))
    assert page.html().count(">House value<") == 4


def test_a_few_lines_in_the_defaults_go_over_the_game_s_chart_but_not_a_scenario_s_own(home):
    write_files(home, defaults=MINE)
    damage = gmkit.load("fog-on-pier-nine").damage
    assert list(damage.values()) == [2, 3, 4, 9, 7, 3, 6]
    own = catalog.from_data({"game": "blacksad", "damage": {"pistol": 1, "whip": 2}})
    assert own.damage == {"pistol": 1, "whip": 2, "chair": 3}


def test_the_file_is_edited_in_place_and_undo_puts_it_back(home):
    write_files(home, defaults=MINE)
    page = TablePage(session_of(game="blacksad", damage={"pistol": 8, "whip": 2}))
    assert keep(page, "damage")
    edited = MINE.replace("9", "8").replace("chair: 3\n", "chair: 3\n    whip: 2\n")
    assert (home / "defaults.yaml").read_text("utf-8") == edited
    assert keep(page, "damage")
    assert page.press(call(BoardPage.on_unkeep)) is not False
    assert (home / "defaults.yaml").read_text("utf-8") == MINE


@pytest.mark.parametrize(
    "before", ["", "# Mine", MINE, "blackguard:\n", "Blackguard: {house_rules: {bribes: no}} # Mine"]
)
def test_one_rule_is_kept_whatever_the_file_had(home, before):
    write_files(home, defaults=before)
    assert keep(TablePage(gmkit.start("the-midnight-mail")), "house_rules", "bribes")
    rules = gmkit.load("the-drowned-bell").house_rules
    assert (rules.bribes, rules.equipment) == (True, False)
    assert (home / "defaults.yaml").read_text("utf-8").count("#") == before.count("#") or not before


def test_a_kept_rule_can_be_set_back_to_the_game_s_own(home):
    write_files(home, defaults="blackguard:\n  house_rules:\n    bribes: yes\n")
    session = gmkit.start("the-drowned-bell")
    session.do("house_rule", name="bribes", on=False)
    assert keep(TablePage(session), "house_rules", "bribes")
    assert not gmkit.load("the-drowned-bell").house_rules.bribes


@pytest.mark.parametrize("path", catalog.bundled_scenarios(), ids=lambda path: path.stem)
def test_every_house_rule_is_offered_in_the_rules_and_can_be_kept(path):
    page = TablePage(gmkit.start(path))
    page.press(open_dialog(rules_page))
    rules = house_rules_of(page.session.scenario)
    assert page.html().count('aria-label="Keep for every game') == len(rules)
    assert all(keep(page, *where) for where in rules), page.notice
    game = page.session.scene.game
    assert house_rules_of(catalog.from_data({"game": game.name, **game.blank})) == rules


def test_the_bundled_scenarios_leave_house_rules_to_the_gm_unless_they_need_them():
    stating = [
        path.stem
        for path in catalog.bundled_scenarios()
        if set(catalog.read_own_file(path).own.data) & set(catalog.load(path).house_rule_keys)
    ]
    assert stating == ["the-midnight-mail", "underwhelm"]


def test_broken_defaults_are_left_alone(home):
    page = fight(pistol=8)
    write_files(home, defaults="blacksad: [")
    assert not keep(page, "damage")
    assert "defaults.yaml:1" in page.notice
    assert (home / "defaults.yaml").read_text("utf-8") == "blacksad: ["
