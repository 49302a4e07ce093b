"""The story so far: evenings, the GM's edits, and the players' screen."""

import re
from datetime import datetime, timedelta

import pytest

import gmkit
from gmkit.pages.addresses import route_to
from gmkit.pages.replay.playback import EVENING, FOR_PLAYERS, TAB, Playback
from gmkit.pages.replay.recap_dialog import recap_dialog
from gmkit.pages.routes import open_page
from gmkit.pages.table.page import TablePage
from gmkit.report.recap import export
from gmkit.report.story import evenings, told
from gmkit.serve.players_view import SessionFollower
from gmkit.session import entries
from gmkit.ui.actions import call, open_dialog

from .playing import session_of

CAST = [
    {"name": "Moss", "role": "main"},
    {"name": "Thug", "count": 2},
    {"name": "SECRET sniper", "hidden": True},
]


@pytest.fixture
def days_ago(monkeypatch):
    def set_clock(days):
        now = datetime.now() - timedelta(days=days)
        monkeypatch.setattr(entries, "datetime", type("Clock", (), {"now": staticmethod(lambda: now)}))

    return set_clock


@pytest.fixture
def campaign(days_ago):
    days_ago(14)
    session = gmkit.start("the-toll-house")
    session.do("contest", dice=[19, 1, 1])
    session.do("end_run", why="captured")
    session.do(
        "next_scene",
        scenario=session_of(game="blacksad", title="The Alley", cast=CAST).scenario,
        own_party=True,
    )
    days_ago(7)
    session.do("hurt", who="Moss", damage=1)
    session.do("hurt", who="SECRET sniper", damage=99)
    session.do("set", meter="Thug 2.resistance", value=1)
    session.do("hurt", who="Thug 2", damage=1)
    session.do("note", text="SECRET motive")
    session.do("note", text="Moss pockets a key.", public=True)
    session.do("end_fight")
    return session


def test_previously_is_the_last_evening_told_as_a_story(campaign):
    assert [len(evening.entries) for evening in evenings(campaign.trail.entries)] == [4, 7]
    assert told(campaign, players=True) == [
        "The Alley begins. It is Moss against Thug 1 and Thug 2.",
        "Thug 2 goes down, out cold.",
        "Moss pockets a key.",
        "The fight is over. Still standing: Moss and Thug 1.",
    ]
    assert "SECRET motive" in told(campaign, players=False)
    assert campaign.last.move == "end_fight"


@pytest.mark.parametrize("players", [True, False])
def test_a_transcript_has_its_evenings_and_scenes(campaign, players):
    text = export(campaign, "text", players=players)
    headings = re.findall(r"Evening (\d), \d+ \w+ \d{4} · (The Toll House|The Alley)", text)
    assert headings == [("1", "The Toll House"), ("1", "The Alley"), ("2", "The Alley")]
    assert ("SECRET" in text) is not players


def test_a_caper_s_story_has_the_place_and_the_prize():
    session = session_of(
        game="blackguard", place="The mint", prize="A die", mystery="Why?", criminal="Linnet"
    )
    session.do("set", meter="obstacles", value=1)
    session.do("attempt", skill="stealth", dice=[1, 1, 1, 5])
    assert told(session, players=True) == [
        "A Caper begins. Linnet has a job. The place: The mint. The prize: A die.",
        "Linnet gets away with 1 Cash, and the prize: A die.",
    ]


def test_the_gm_stars_drops_and_rewords_lines_and_that_is_kept(campaign):
    n = {entry.says.split()[0] + entry.move: entry.n for entry in campaign.trail.entries}
    page = open_page(route_to("replay", campaign.path))
    for action in (
        call(Playback.on_star, n["Mossnote"], star=False),
        call(Playback.on_reword, n["Theend_fight"], "<b>Boss</b> runs."),
        call(Playback.on_star, 4, star=True),
        call(Playback.on_star, 5, star=True),  # a secret, which a star does not tell
        open_dialog(recap_dialog),
    ):
        assert page.press(action) is not False
    assert "<s>Moss pockets a key.</s>" in page.html()
    assert "<b>Boss</b>" not in page.html()
    _, scratch, fall, ending = told(gmkit.resume(campaign.path), players=True)
    assert (scratch[:4], fall[:6], ending) == ("Moss", "Thug 2", "<b>Boss</b> runs.")
    page.press(EVENING.set(1).then(TAB.set("Jump")))
    assert "The party is captured" in page.html()
    assert "Evening 2, " in page.html()


def test_a_secret_is_not_offered_for_the_players_story():
    session = gmkit.start("witchmother")
    session.do("note", text="The key is under the mat.")
    page = open_page(route_to("replay", session.path))
    page.press(open_dialog(recap_dialog).then(FOR_PLAYERS.set(True)))
    assert "★ Add" not in page.html()
    session.do("contest", dice=[12, 5, 17])
    page = open_page(route_to("replay", session.path))
    page.press(open_dialog(recap_dialog).then(FOR_PLAYERS.set(True)))
    assert "★ Add" in page.html()


def test_resume_offers_to_put_it_on_the_players_screen_until_the_next_move(campaign, days_ago):
    page, screen = TablePage(gmkit.resume(campaign.path)), SessionFollower()
    assert "Show “Previously”" in page.html()
    page.press(call(TablePage.on_show_previously))
    assert "Moss pockets a key." in screen.poll()
    assert "SECRET" not in screen.poll()
    days_ago(0)
    page.session.do("note", text="On we go")
    assert "Previously" not in screen.poll()
    assert "Show “Previously”" not in TablePage(page.session).html()


def test_a_plain_fight_is_told_in_the_same_way():
    cast = [{"name": "Moss", "side": "party", "hp": 9}, {"name": "Wolf", "hp": 4}]
    session = session_of(game="fight", title="The Wood", cast=cast)
    session.do("hurt", who="Wolf", damage=1)
    session.do("hurt", who="Wolf", damage=3)
    session.do("end_fight")
    assert told(session, players=True) == [
        "The Wood begins. It is Moss against Wolf.",
        "Wolf goes down.",
        "The fight is over. Still standing: Moss.",
    ]
