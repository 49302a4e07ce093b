"""Blacksad at the table: picks that are kept, corrections in play, and what the players learn of them."""

import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gmkit
from gmkit.games.blacksad import GAME, order
from gmkit.games.blacksad.ui.choices import throw_to_show
from gmkit.pages.table.page import TablePage
from gmkit.report.recap import export
from gmkit.serve.players_view import players_view
from gmkit.session import catalog
from gmkit.testing.presses import ParsedPage
from gmkit.ui.actions import CLOSE_DIALOG, Action

from .test_blacksad import THUG, VERA, fight, refused, shows, strike
from .test_blacksad_pages import HIT, cast, press

PICKED = ("thug 2", "knife", 2, 1)
OTIS = VERA | {"name": "Otis"}
SNIPER = {"name": "Sniper", "hidden": True}


def press_named(page, name):
    """In the dialog, if one is open."""
    *_, button = re.findall(rf'<button[^>]*aria-label="{re.escape(name)}"[^>]*>', page.html())
    assert page.press(Action(unescape(re.search('data-action="([^"]*)"', button)[1]))) is not False


def picks(page):
    throw = throw_to_show(page.board())
    return throw.target, throw.of, throw.pool.tension, throw.pool.trait


@pytest.fixture
def page():
    """Vera is up, and has picked all four."""
    page = TablePage(fight(VERA, OTIS, THUG | {"count": 2, "drive": 1}))
    for name in ("Target Thug 2", "Tension 2", "Trait +1"):
        press_named(page, name)
    press(page, '"knife"')
    assert picks(page) == PICKED
    return page


def test_undo_brings_the_picks_back(page):
    press(page, '["attack"]')
    press(page, '"end":true')
    assert picks(page) == ("thug 1", "fists", 0, 0)
    press_named(page, "Undo")
    press_named(page, "Undo")
    assert picks(page) == PICKED


@pytest.mark.parametrize(
    ("name", "target"), [("Drive, to cut in: Thug 1", "vera"), ("Tie, go first: Otis", "thug 1")]
)
def test_whoever_takes_the_strip_inherits_no_picks(page, name, target):
    press_named(page, name)
    assert picks(page) == (target, "fists", 0, 0)
    press(page, '["end_strip"]')
    assert picks(page) == PICKED


def test_a_challenge_and_an_attack_keep_their_own_picks(page):
    press(page, "roll_challenge")
    press_named(page, "Tension 4")
    page.press(CLOSE_DIALOG)
    assert picks(page) == PICKED
    press(page, "roll_challenge")
    press(page, '["challenge"]')
    assert page.session.state.throw.pool[1:3] == (4, 0)
    press(page, '{"scratch":false}')
    assert picks(page) == PICKED


def test_hidden_holds_for_a_name_that_is_typed():
    page = TablePage(fight())
    press(page, "add_to_fight")
    press(page, '"arrive_hidden":true')
    (form,) = (each for each in ParsedPage(page.html()).controls if "name" in each.fields)
    page.press(form.action, {"name": "Sniper"})
    assert page.session.state.find_fighter("Sniper").hidden


def test_only_the_gm_aims_at_a_friend():
    page = TablePage(fight(VERA, OTIS, THUG))
    page.session.do("hurt", who="Thug", damage=99)
    assert "No opponent stands against Vera" in page.html()
    press_named(page, "Target Otis")
    assert picks(page)[0] == "otis"


def test_drive_is_offered_only_where_it_gains_a_place():
    def offered():
        return re.findall(r'aria-label="Drive, to cut in: (\w)', TablePage(session).html())

    session = fight(*cast(A=8, B=6, C=4, D=2))
    assert offered() == ["B", "C", "D"]
    session.do("attack", target="B", kind="fists", dice=[1] * 6)
    assert offered() == ["C", "D"]
    session.do("set", meter="B.health", value=4)
    assert offered() == ["D"]


def test_a_second_press_on_end_fight_does_not_reopen_it():
    page = TablePage(fight())
    press(page, '["end_fight"]')
    row_of_moves = page.html().partition('class="others"')[2].partition("</div>")[0]
    assert "End fight" in row_of_moves
    assert "&#34;set&#34;" not in row_of_moves
    press(page, '"value":"playing"')
    assert "The fight is over" not in players_view(page.session)


@given(
    hidden=st.integers(0, 9),
    late=st.integers(0, 9),
    strips=st.integers(0, 4),
    waits=st.booleans(),
    cuts=st.booleans(),
)
def test_a_latecomer_gives_no_ambusher_away(hidden, late, strips, waits, cuts):
    """`waits` is whether a hidden strip that has come up is still open when the latecomer arrives."""

    def seen(*ambushers):
        everyone = [*cast(A=7, B=5, C=2), *ambushers, {"name": "Cop", "initiative": late, "late": True}]
        scenario = catalog.from_data({"game": "blacksad", "cast": everyone})
        state = order.begin(scenario)
        for _ in range(strips):
            if state.acting == "sniper":
                state = order.next_strip(scenario, state)
            state = order.next_strip(scenario, state)
        if state.acting == "sniper":
            state = state.replace(turn_begun=True) if waits else order.next_strip(scenario, state)
        if cuts and strips < 2:
            state = state.with_cut_in("c")
        state = order.settle(
            scenario, order.add_fighters(scenario, state, scenario.cast[-1], 1, hidden=False)
        )
        apparent = order.apparent_state(scenario, state)
        return apparent.page, apparent.done, apparent.queue

    assert seen(SNIPER | {"initiative": hidden}) == seen()


def test_a_latecomer_leads_a_page_on_which_only_the_hidden_have_acted():
    session = fight(VERA, SNIPER | {"initiative": 9}, THUG | {"initiative": 8, "late": True})
    session.do("end_strip")
    session.do("add", name="Thug")
    assert session.meters["acting"] == "Thug"


def strips_seen(session):
    return [each.strip for each in GAME.public(session.scene_log()).fighters]


def test_a_mistyped_name_is_fixed_in_place():
    session = fight(VERA)
    session.do("add", name="Thgu")
    strike(session, HIT, "club", "Thgu")
    animal = strips_seen(session)[1].animal
    session.do("attack", target="Thgu", kind="fists", dice=[1] * 6)
    assert session.do("rename", who="Thgu", name="Thug") == "Thgu is now called Thug."
    session = gmkit.resume(session.path)
    shows(session, "Thug", 12 - 2 * 3, 1)
    vera, thug = strips_seen(session)
    assert (vera.caption, thug.name, thug.animal) == ("Hits Thug: bruised.", "Thug", animal)
    assert "Thgu joins" not in export(session, "text", players=True)
    assert session.do("resolve") == "Vera misses Thug."
    assert session.do("add", name="Thug") == "Thug 2 joins the fight."


def test_a_group_is_renamed_with_its_numbers_and_gives_no_count_away():
    session = fight(VERA, THUG | {"count": 3, "hidden": True})
    session.do("reveal", who="Thug 3")
    session.do("rename", who="Thug 2", name="Bruno")
    session.do("rename", who="Thug 1", name="Goon", group=True)
    session.do("add", name="Goon")
    assert session.state.names == ["Vera", "Goon 1", "Bruno", "Goon 3", "Goon 4"]
    assert [each.name for each in strips_seen(session)] == ["Vera", "Goon"]
    session.do("reveal", who="Bruno")
    session.do("reveal", who="Goon 4")
    assert [each.name for each in strips_seen(session)] == ["Vera", "Bruno", "Goon", "Goon 2"]
    refused(session, "Somebody else", "rename", who="Bruno", name="vera")
    refused(session, "Somebody else", "rename", who="Bruno", name="Goon 2")
    refused(session, "already", "rename", who="Vera", name="Vera")


def test_hiding_someone_again_takes_back_their_entrance_and_the_captions():
    session = fight(VERA, SNIPER)
    session.do("reveal", who="Sniper")
    session.do("add", name="Cop")
    for who in ("Sniper", "Cop"):
        session.do("reveal", who=who)
        assert who not in players_view(session) + export(session, "text", players=True)
    session.do("reveal", who="Cop")
    strike(session, HIT, "fists", "Cop")
    session.do("reveal", who="Cop")
    assert [each.caption for each in strips_seen(session)] == [""]


def test_traits_change_in_play():
    session = fight(VERA | {"traits": {"Boxer": 1}})
    assert session.do("set_trait", who="Vera", trait="boxer", points=3) == "Vera has Boxer +3."
    session.do("set_trait", who="Vera", trait="Ex-cop")
    session.do("set_trait", who="Vera", trait="Boxer", points=0)
    assert session.scenario.cast[0].traits == {"Ex-cop": 1}


def test_a_step_says_who_did_what_to_whom():
    session = fight()
    strike(session, HIT)
    session.do("hurt", who="Vera", damage=3)
    session.do("end_strip")
    steps = [(each.actor, each.target, each.damage) for each in session.trail.entries[1:]]
    assert steps == [("Vera", "Thug", None), ("Vera", "Thug", 5), (None, "Vera", 3), ("Vera", None, None)]
