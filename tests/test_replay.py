import csv
import io

import mistune
import pytest

import gmkit
from gmkit import library
from gmkit.history import History
from gmkit.kit.acts import act, choose, do, sheet
from gmkit.pages import shelf
from gmkit.pages.app import open_page
from gmkit.pages.replay import page as replay
from gmkit.report.recap import export

from .playing import NAMES, Offers
from .stories import rogue_game

FORMATS = ["text", "md", "html", "csv"]


@pytest.fixture
def session():
    return rogue_game.story()


@pytest.fixture
def page(session):
    return open_page(shelf.route("replay", session.path))


def test_the_board_is_shown_as_it_stood_and_nothing_is_written(session, page):
    before = session.path.read_bytes()
    page.press(act("seek", "6"))
    assert "Shadow 12 loses to Light 17" in page.html()
    assert page.history.scene.meters["shadow_die"] == 12
    assert page.press(do("contest")) is False
    assert session.path.read_bytes() == before


def test_skipping_stops_at_each_zone_and_note(page):
    page.press(act("seek", 0))
    stops = [page.press(act("skip", 1)) or page.history.last.move for _ in range(5)]
    assert stops == ["note", "next_zone", "next_zone", "note", "next_zone"]


def test_playing_steps_to_the_end_and_stops(page, monkeypatch):
    clock = iter(range(0, 10**6, 10))
    monkeypatch.setattr(replay, "monotonic", lambda: next(clock))
    page.press(act("play"))
    assert sum(page.changed() for _ in range(100)) == len(page.line.entries) - 1


def test_an_undone_branch_can_be_entered_and_played_on(session, page):
    page.press(choose(tab="Branches"))
    (enter,) = [does for does, _ in Offers(page.html()).found if does.parts()[0] == "enter"]
    page.press(enter)
    assert "boosts the pool to d20" in page.html()
    table = open_page(page.press(act("resume")).route)
    assert (table.session.meters["shadow_dice"], table.session.meters["shadow_die"]) == (5, 20)
    table.session.play_from(session.last.n)
    assert table.session.meters["status"] == "won"


def test_luck_sets_results_against_the_odds():
    session = gmkit.start("witchmother")
    session.do("contest", help=False, dice=[1, 2])
    session.do("contest", help=False, dice=[2, 1])
    page = open_page(shelf.route("replay", session.path))
    (tally,) = page.line.tallies
    assert (tally.rolls, tally.came, tally.expected) == (2, 1, pytest.approx(2 * 190 / 400))
    assert page.line.fortunes()[0] == (0, pytest.approx(0.782000425))


def test_a_recap_is_of_the_whole_line_wherever_the_cursor_is(page):
    page.press(act("seek", 0))
    page.press(sheet("recap"))
    assert "The run is won" in page.html()
    assert b"The run is won" in page.press(act("export", "md")).content
    assert page.history.last.depth == 0


def test_an_upload_joins_the_sessions_only_if_it_is_a_log(session):
    page = open_page("replay")
    assert page.press(act("upload", "x.jsonl"), {"content": b"junk"}) is False
    assert len(library.logs()) == 1
    assert (
        open_page(
            page.press(act("upload", "../x.jsonl"), {"content": session.path.read_bytes()}).route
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
    names = [*NAMES, "[x](y) *z*", "@cmd", "1. one"]
    for name in names:
        session.do("note", text=name)
    history = History(session.path)
    assert all(name in export(history, "text") for name in names)
    for html in (export(history, "html"), mistune.html(export(history, "md"))):
        assert not {"b", "script", "a", "em", "ol"} & Offers(html).tags
        assert "&lt;b&gt;Boss&lt;/b&gt;" in html
    cells = [row["says"] for row in csv.DictReader(io.StringIO(export(history, "csv")))]
    assert cells[1:] == [f"'{name}" if name[0] in "=@" else name for name in names]
