"""The Rogue Game at the table: what is picked, what is changed in play, and what the players are told."""

import pytest

import gmkit
from gmkit import GmkitError
from gmkit.games.rogue_game import GAME
from gmkit.games.rogue_game.ui import contests, dialogs, editors, zone_dialogs
from gmkit.games.rogue_game.ui.choices import ACTOR, BODIES, FACED, INTERRUPTED, SYSTEM
from gmkit.games.rogue_game.ui.party_editor import edit_party
from gmkit.pages.table.page import TablePage
from gmkit.report.recap import export
from gmkit.serve.players_view import players_view
from gmkit.testing.presses import ParsedPage
from gmkit.ui.actions import CLOSE_DIALOG, call, open_dialog

from .test_rogue_game import ALL_SIX, LOSE, WIN, run, shows


@pytest.fixture
def page():
    return TablePage(gmkit.start("witchmother", seed=1))


def control_for(page, move):
    """The first button or form that plays the move."""
    controls = ParsedPage(page.html()).controls
    return next(each for each in controls if each.action.parts().args[:1] == [move])


def told(session):
    return players_view(session) + export(session, "text", players=True)


def save_party(page, *rows, **fields):
    """Each row has a PC's fields as the form names them. A blank field is left out, as a browser leaves it."""
    page.press(open_dialog(edit_party))
    for number, row in enumerate(rows, 1):
        fields |= {f"members.{number}.{name}": value for name, value in row.items()}
    page.press(control_for(page, "change_party").action, {"order": "marching"} | fields)
    return page.session.scenario.party


@pytest.mark.parametrize(
    ("choice", "dialog", "move"),
    [(BODIES, dialogs.plan_ambush, "ambush"), (INTERRUPTED, zone_dialogs.leave_zone, "next_zone")],
)
def test_a_pick_lasts_until_its_move_and_undo_brings_it_back(page, choice, dialog, move):
    for action in (choice.set(True), CLOSE_DIALOG, open_dialog(dialog)):
        page.press(action)
    page.press(control_for(page, move).action)
    assert "bodies to hide" in page.session.last.says or "interrupted" in page.session.last.says
    assert not page.board().choices[choice]
    page.press(call(TablePage.on_undo))
    assert page.board().choices[choice]


def test_a_contest_records_who_faced_what_and_the_players_never_hear_the_obstacle(page):
    session = page.session
    page.press(ACTOR.set("bram").then(FACED.of("fields").set(session.scenario.zones[0].obstacles[1].id)))
    page.press(contests.contest_action(page.board(), free=False))
    assert (session.last.actor, session.last.target) == ("Bram", "A moat, twenty feet across")
    assert "moat" in session.last.says
    assert "moat" not in told(session)
    assert "Bram tries." in told(session)
    assert "Light Die" in players_view(session), "they still see the dice"
    page.press(contests.contest_action(page.board(), free=False))
    assert (session.last.actor, session.last.target) == (None, None)


def test_a_pick_of_something_that_has_gone_is_ignored(page):
    page.press(ACTOR.set("bram").then(FACED.of("fields").set(page.session.scenario.zones[0].obstacles[0].id)))
    page.session.do("remove_pc", who="Bram")
    page.session.do("remove_obstacle", obstacle=1)
    page.press(contests.contest_action(page.board(), free=False))
    assert (page.session.last.move, page.session.last.actor, page.session.last.target) == (
        "contest",
        None,
        None,
    )


def test_turns_reactions_and_ambushes_say_who_and_how_much(page):
    session = page.session
    session.do("turn", who="pike")
    session.do("react", guard=2)
    session.do("ambush", damage=True, dice=[6])
    assert [(each.actor, each.target, each.damage) for each in session.trail.entries[1:]] == [
        ("Pike", None, None),
        ("Blink Dogs", None, None),
        (None, "The party", 6),
    ]


def test_a_cleared_score_stops_counting_and_other_systems_scores_are_kept(page):
    party = save_party(page, {"name": "Ilsa", "scores.charisma": "1"})
    assert (party.pool, party.members[0].wisdom, party.members[0].savvy) == (6, 0, 24)


def test_only_the_final_pool_is_checked_and_the_whole_sample_party_can_go(page):
    leaves = {"leaves": True}
    newcomer = {"name": "Wren", "scores.wisdom": "−1", "scores.intelligence": "0", "scores.charisma": "+2"}
    party = save_party(page, leaves, leaves, leaves, leaves, newcomer, {"leaves": False})
    assert ([pc.name for pc in party.members], party.pool) == (["Wren"], 1)
    assert save_party(page, leaves).members == ()


def test_another_system_shows_its_own_scores_and_never_freezes_the_pool():
    page = TablePage(run(party={"members": [{"name": "Ann", "wisdom": 3}]}))
    page.press(SYSTEM.set("5e").then(open_dialog(edit_party)))
    scores = {
        name.rpartition(".")[2] for name in control_for(page, "change_party").fields if "scores" in name
    }
    assert scores == {"proficiency", "dexterity"}
    party = save_party(page, {"name": "Ann"})
    assert (party.system, party.shadow_dice, party.pool) == ("5e", None, 6)
    assert "Did you mean the system OSR?" in page.session.scenario.remarks()[0].message
    assert save_party(page, {"name": "Ann", "scores.proficiency": "2", "scores.dexterity": "3"}).pool == 5


def test_a_system_set_from_python_follows_the_scores_that_come_after():
    session = run(party={"members": [{"name": "Ann", "wisdom": 3}]})
    session.do("set_party", system="5e")
    session.do("edit_pc", who="Ann", proficiency=2)
    shows(session, shadow_dice=2)


@pytest.mark.parametrize(
    ("row", "fields", "message"),
    [
        ({"name": "Ilsa", "scores.wisdom": "-9"}, {}, "or give the number of Shadow Dice."),
        ({"name": "Ilsa", "scores.wisdom": "x"}, {}, "Wisdom must be a whole number"),
        ({"name": "Ilsa"}, {"shadow_dice": "0"}, "Shadow dice must be at least 1"),
        ({"name": "Bram"}, {}, "“Bram” is here twice."),
        ({"leaves": False}, {}, "PC 1 needs a name."),
    ],
)
def test_the_party_s_refusals_are_in_the_form_s_words(page, row, fields, message):
    assert save_party(page, row, **fields).pool == 7
    assert message in page.notice


def test_removing_the_last_pc_yet_to_act_ends_the_round_and_leaves_an_extra_die(page):
    for who in ("Ilsa", "Odile", "Pike"):
        page.session.do("turn", who=who)
    save_party(page, **{"members.2.leaves": True})
    shows(page.session, round=2, minutes=1, shadow_dice=7)
    assert "<b>7</b><small>1 extra</small>" in page.html()
    assert "Round 2 begins." in told(page.session)


def test_a_changed_guard_or_obstacle_keeps_its_marks_and_a_removed_one_leaves_none(page):
    session = page.session
    before = told(session)
    for move, args in [
        ("reveal", {"guard": 2}),
        ("reveal", {"obstacle": 2}),
        ("tick", {"obstacle": 2}),
        ("remove_guard", {"guard": 1}),
        ("remove_obstacle", {"obstacle": 1}),
        ("change_guard", {"guard": 1, "name": "Hounds", "kind": "Blink Dogs", "patrols": 2}),
        ("change_obstacle", {"obstacle": 1, "name": "A ditch"}),
    ]:
        session.do(move, **args)
    seen = GAME.public(session.scene_log())
    assert (seen.guards, seen.obstacles[0].name, seen.obstacles[0].passed) == (("Hounds",), "A ditch", True)
    assert session.do("react", guard=1).startswith("Hounds: Shriek")
    session.do("remove_guard", guard=1)
    session.do("remove_obstacle", obstacle=1)
    session.do("add_guard", name="Blink Dogs")
    assert told(session) == before


def test_a_stat_block_is_changed_for_every_guard_that_has_it():
    zones = [{"name": "Yard", "guards": ["Dog", "A goose"]}, {"name": "Hall", "guards": ["Dog"]}]
    page = TablePage(run(zones=zones, guards=[{"name": "Dog", "reaction": "Barks"}]))
    session = page.session
    session.do("reveal", guard=1)
    page.press(open_dialog(editors.edit_stat_block, id="dog"))
    save = control_for(page, "change_stat_block").action
    assert page.press(save, {"name": "Wolf", "reaction": "1-3: Howls"}) is False
    assert "4, 5 and 6 have no result" in page.notice
    page.press(save, {"name": "Wolf", "reaction": "1-3: Howls\n4-6: Bites", "hp": "2d8", "ac": "13"})
    assert [zone.guards[0].kind for zone in session.scenario.zones] == ["Wolf", "Wolf"]
    assert session.do("react", guard=1, dice=[4]) == "Wolf: Bites."
    assert GAME.public(session.scene_log()).guards == ("Wolf",)
    assert "Bites" not in told(session)
    session.do("change_stat_block", guard=2, name="Goose", reaction="Honks")
    assert session.do("react", guard=2) == "A goose: Honks."


@pytest.mark.parametrize(("stock", "left"), [(5, 4), (1, 0), (0, 0), (None, 2)])
def test_a_changed_zone_keeps_the_party_and_what_was_spent(stock, left):
    session = run()
    session.do("contest", dice=WIN)
    session.do("change_zone", zone="A", name="Yard", light_dice=stock)
    shows(session, zone="Yard", light_dice=left)


def test_any_zone_can_be_removed_but_the_one_that_the_party_is_in():
    session = run()
    for zone in "BAB":
        session.do("next_zone", to=zone)
    with pytest.raises(GmkitError, match="The party is in B"):
        session.do("remove_zone", zone="B")
    session.do("remove_zone", zone="A")
    session.do("contest", dice=LOSE)
    session.do("add_zone", name="A")
    assert session.do("next_zone").startswith("The party enters A")


def test_the_goal_is_secret_until_it_is_shown_and_leaves_no_trace(page):
    session = page.session
    before = told(session)
    assert "bedchamber" not in before
    session.do("show_goal")
    assert "bedchamber" in players_view(session)
    session.do("show_goal")
    assert told(session) == before
    session.do("show_goal")
    session.do("change_goal")
    session.do("change_goal", goal="Find the heir")
    assert told(session) == before


def test_a_side_goal_that_is_renamed_or_removed_does_not_linger(page):
    session = page.session
    before = told(session)
    session.do("side_goal", name="Steal one of her charms")
    session.do("change_side_goal", old="Steal one of her charms", name="Steal her comb")
    assert "charms" not in told(session)
    assert "Side goal met: Steal her comb" in told(session)
    session.do("remove_side_goal", name="Steal her comb")
    assert told(session) == before


def test_taking_back_the_sixth_factor_takes_back_the_loss():
    session = run(factors=ALL_SIX[:5])
    session.do("factor", name="chased")
    assert "The run is lost" in told(session)
    session.do("factor", name="chased")
    assert "The run is lost" not in told(session)


def test_going_forward_to_a_visited_zone_is_not_going_back():
    page = TablePage(run())
    page.session.do("next_zone")
    page.press(open_dialog(zone_dialogs.leave_zone, to="a"))
    assert "Go back" in page.html()
    assert page.session.do("next_zone", to="A") == "The party goes back to A."
    page.press(open_dialog(zone_dialogs.leave_zone))
    assert "Go on" in page.html()
    assert page.session.do("next_zone") == "The party goes on to B."


def test_at_d4_a_free_die_says_that_losing_ends_the_run():
    # The higher of 2d4 is 25/8 on average, and a d20 is above it 84% of the time.
    assert "Free die<small>84% ends the run" in TablePage(run(factors=ALL_SIX[:5])).html()
