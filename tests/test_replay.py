import csv
import io

import mistune
import pytest

import gmkit
from gmkit.games.rogue_game.moves.contests import contest
from gmkit.pages.addresses import route_to
from gmkit.pages.replay import playback
from gmkit.pages.replay.playback import TAB, Playback
from gmkit.pages.replay.sessions import SessionList
from gmkit.pages.replay.views import recap_dialog
from gmkit.pages.routes import open_page
from gmkit.report.recap import export
from gmkit.session import library
from gmkit.session.history import History
from gmkit.testing.presses import AWKWARD_NAMES, ParsedPage
from gmkit.ui.actions import call, do, open_dialog

from .stories import rogue_game

FORMATS = ["text", "md", "html", "csv"]


@pytest.fixture
def session():
    return rogue_game.story()


@pytest.fixture
def page(session):
    return open_page(route_to("replay", session.path))


def test_the_board_is_shown_as_it_stood_and_nothing_is_written(session, page):
    before = session.path.read_bytes()
    page.press(call(Playback.on_seek, "6"))
    assert "Shadow 12 loses to Light 17" in page.html()
    assert page.history.scene.meters["shadow_die"] == 12
    assert page.press(do(contest)) is False
    assert session.path.read_bytes() == before


def test_skipping_stops_at_each_zone_and_note(page):
    page.press(call(Playback.on_seek, 0))
    stops = [page.press(call(Playback.on_skip, 1)) or page.history.last.move for _ in range(5)]
    assert stops == ["note", "next_zone", "next_zone", "note", "next_zone"]


def test_playing_steps_to_the_end_and_stops(page, monkeypatch):
    clock = iter(range(0, 10**6, 10))
    monkeypatch.setattr(playback, "monotonic", lambda: next(clock))
    page.press(call(Playback.on_play))
    assert sum(page.poll() for _ in range(100)) == len(page.timeline.entries) - 1


def test_an_undone_branch_can_be_entered_and_played_on(session, page):
    page.press(TAB.set("Branches"))
    (enter,) = [does for does, _ in ParsedPage(page.html()).controls if does.parts()[0] == "enter_branch"]
    page.press(enter)
    assert "boosts the pool to d20" in page.html()
    table = open_page(page.press(call(Playback.on_resume)).route)
    assert (table.session.meters["shadow_dice"], table.session.meters["shadow_die"]) == (5, 20)
    table.session.play_from(session.last.n)
    assert table.session.meters["status"] == "won"


def test_luck_sets_results_against_the_odds():
    session = gmkit.start("witchmother")
    session.do("contest", help=False, dice=[1, 2])
    session.do("contest", help=False, dice=[2, 1])
    page = open_page(route_to("replay", session.path))
    (tally,) = page.timeline.tallies
    assert (tally.rolls, tally.came, tally.expected) == (2, 1, pytest.approx(2 * 190 / 400))
    assert page.timeline.win_chances()[0] == (0, pytest.approx(0.782000425))


def test_a_recap_is_of_the_whole_line_wherever_the_cursor_is(page):
    page.press(call(Playback.on_seek, 0))
    page.press(open_dialog(recap_dialog))
    assert "The run is won" in page.html()
    assert b"The run is won" in page.press(call(Playback.on_export, "md")).content
    assert page.history.last.depth == 0


def test_an_upload_joins_the_sessions_only_if_it_is_a_log(session):
    page = open_page("replay")
    assert page.press(call(SessionList.on_upload, "x.jsonl"), {"content": b"junk"}) is False
    assert len(library.logs()) == 1
    assert (
        open_page(
            page.press(
                call(SessionList.on_upload, "../x.jsonl"), {"content": session.path.read_bytes()}
            ).route
        ).history.last.says
        == session.last.says
    )
    assert len(library.logs()) == 2


@pytest.mark.parametrize("form", FORMATS)
def test_the_players_version_shows_no_secret_and_no_gap(form):
    plain, secretive = gmkit.start("witchmother"), gmkit.start("witchmother")
    secretive.do("note", text="SECRET")
    secretive.do("react", guard=1)
    secretive.do("add_zone", name="SECRET", last=True)
    secretive.do("roll", expression="d20")
    for session in (plain, secretive):
        session.do("contest", dice=[9, 4, 11])
    assert export(secretive, form, players=True) == export(plain, form, players=True)
    assert "SECRET" in export(secretive, form)


def test_names_stay_text_in_every_export():
    session = gmkit.start("witchmother")
    names = [*AWKWARD_NAMES, "[x](y) *z*", "@cmd", "1. one"]
    for name in names:
        session.do("note", text=name)
    history = History(session.path)
    assert all(name in export(history, "text") for name in names)
    for html in (export(history, "html"), mistune.html(export(history, "md"))):
        assert not {"b", "script", "a", "em", "ol"} & ParsedPage(html).tags
        assert "&lt;b&gt;Boss&lt;/b&gt;" in html
    cells = [row["says"] for row in csv.DictReader(io.StringIO(export(history, "csv")))]
    assert cells[1:] == [f"'{name}" if name[0] in "=@" else name for name in names]
