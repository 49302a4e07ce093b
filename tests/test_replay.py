import csv
import io

import mistune
import pytest

import gmkit
from gmkit.games.rogue_game.moves.contests import contest
from gmkit.pages.addresses import route_to
from gmkit.pages.replay import playback
from gmkit.pages.replay.playback import FOR_PLAYERS, TAB, Playback
from gmkit.pages.replay.recap_dialog import recap_dialog
from gmkit.pages.replay.sessions import SessionList
from gmkit.pages.routes import open_page
from gmkit.report import recap
from gmkit.report.recap import export
from gmkit.session import catalog
from gmkit.session.history import History
from gmkit.testing.presses import AWKWARD_NAMES, ParsedPage
from gmkit.ui.actions import CLOSE_DIALOG, call, do, open_dialog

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
    (enter,) = [does for does, *_ in ParsedPage(page.html()).controls if does.parts()[0] == "enter_branch"]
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
    assert len(catalog.logs()) == 1
    assert (
        open_page(
            page.press(
                call(SessionList.on_upload, "../x.jsonl"), {"content": session.path.read_bytes()}
            ).route
        ).history.last.says
        == session.last.says
    )
    assert len(catalog.logs()) == 2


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


def notes(session, *texts):
    for text in texts:
        session.do("note", text=text)


@pytest.fixture
def forked():
    """One, Two and Three were played. Lost and Gone came after One, and were undone."""
    session = gmkit.start("witchmother")
    notes(session, "One", "Lost", "Gone")
    session.undo()
    session.undo()
    notes(session, "Two", "Three")
    return session


def replay(session):
    return open_page(route_to("replay", session.path))


def branch_buttons(page):
    page.press(TAB.set("Branches"))
    return [does for does, *_ in ParsedPage(page.html()).controls if does.parts().method == "enter_branch"]


def in_branch(session):
    page = replay(session)
    page.press(*branch_buttons(page))
    return page


def line(page):
    return [entry.says for entry in page.timeline.entries[1:]]


def test_a_branch_says_that_it_is_one_and_leads_back(forked):
    page = in_branch(forked)
    assert line(page) == ["One", "Lost", "Gone"]
    assert "This is a branch" in page.html()
    assert branch_buttons(page) == [], "the game as it was played is not something undone"
    page.press(open_dialog(recap_dialog))
    assert recap.BRANCH in page.html()
    page.press(call(Playback.on_leave_branch))
    assert (line(page), page.history.last.says) == (["One", "Two", "Three"], "One")
    assert "This is a branch" not in page.html()


@pytest.mark.parametrize("players", [False, True])
@pytest.mark.parametrize("form", FORMATS)
def test_a_branch_s_recap_is_marked_and_has_its_own_name(forked, form, players):
    downloads = []
    for page in (replay(forked), in_branch(forked)):
        page.press(FOR_PLAYERS.set(players))
        downloads.append(page.press(call(Playback.on_export, form)))
    real, branch = downloads
    assert b"undone" not in real.content
    assert b"undone" in branch.content
    assert branch.name == real.name.replace(forked.path.stem, f"{forked.path.stem}-undone-branch")


def test_a_branch_s_recap_says_which_moves_were_undone(forked):
    page = in_branch(forked)
    text = page.press(call(Playback.on_export, "text")).content.decode()
    assert text.endswith("  One\n  Lost (undone)\n  Gone (undone)\n")
    rows = csv.DictReader(io.StringIO(page.press(call(Playback.on_export, "csv")).content.decode()))
    assert [row["says"] for row in rows if row["undone"] == "True"] == ["Lost", "Gone"]


def test_moves_undone_at_the_end_are_a_branch_too(forked):
    forked.undo()
    page = replay(forked)
    page.press(branch_buttons(page)[-1])
    assert (line(page), page.is_branch) == (["One", "Two", "Three"], True)
    forked.redo()
    page.poll()
    assert not page.is_branch


def test_the_latest_move_follows_another_window(forked):
    page = replay(forked)
    notes(forked, "Four", "Five")
    assert page.poll()
    assert not page.poll()
    assert page.history.last.says == "Five"
    assert open_page(page.press(call(Playback.on_resume)).route).session.last.says == "Five"
    forked.undo()
    page.poll()
    assert (page.history.last.says, page.is_branch) == ("Four", False)


def test_an_earlier_move_stays_while_the_line_grows_or_is_undone(forked):
    page = replay(forked)
    page.press(call(Playback.on_step, -1))
    notes(forked, "Four")
    page.poll()
    assert (page.history.last.says, line(page)[-1], page.is_branch) == ("Two", "Four", False)
    forked.play_from(1)
    page.poll()
    assert (page.history.last.says, page.is_branch) == ("Two", True)


def test_playing_on_is_refused_once_if_there_are_moves_not_yet_seen(forked):
    page = replay(forked)
    notes(forked, "Four", "Five")
    assert page.press(call(Playback.on_resume)) is False
    assert "Another window moved first" in page.html()
    assert page.history.last.says == gmkit.resume(forked.path).last.says == "Five"


def test_a_log_that_is_deleted_is_mentioned_once_and_still_replayed(forked):
    page = replay(forked)
    forked.path.unlink()
    assert [page.poll(), page.poll()] == [True, False]
    assert forked.path.name in page.notice
    page.press(call(Playback.on_step, -1))
    assert page.history.last.says == "Two"


@pytest.mark.parametrize("depth", range(4))
@pytest.mark.parametrize("opened", [replay, in_branch])
def test_the_address_keeps_the_line_and_the_move(forked, opened, depth):
    page = opened(forked)
    page.press(call(Playback.on_seek, depth))
    again = open_page(page.route)
    assert (line(again), again.history.last.depth, again.route) == (line(page), depth, page.route)


@pytest.mark.parametrize("query", ["move=99", "move=x&branch=-1", "&&=", "move=²"])
def test_an_address_that_names_no_move_opens_at_the_latest(forked, query):
    assert open_page(f"{route_to('replay', forked.path)}?{query}").history.last.says == "Three"


def test_the_recap_stays_open_and_keeps_its_version(forked, monkeypatch):
    clock = iter(range(0, 10**6, 10))
    monkeypatch.setattr(playback, "monotonic", lambda: next(clock))
    page = replay(forked)
    page.press(open_dialog(recap_dialog).then(FOR_PLAYERS.set(True)))
    notes(forked, "Four")
    page.poll()
    page.press(call(Playback.on_play))
    assert not page.poll()
    assert "Previously…" in page.html()
    page.press(CLOSE_DIALOG)
    assert page.poll()
    assert page.press(call(Playback.on_export, "md")).name.endswith("-players.md")


def test_the_gm_s_recap_is_marked_as_holding_secrets(forked):
    page = replay(forked)
    page.press(open_dialog(recap_dialog))
    assert recap.SECRETS in page.html()
    assert page.press(call(Playback.on_export, "csv")).name.endswith("-gm.csv")
    assert all(recap.SECRETS in export(forked, form) for form in recap.WRITERS)
    page.press(FOR_PLAYERS.set(True))
    assert recap.SECRETS not in page.html() + export(forked, "text", players=True)


def test_play_from_takes_a_number_from_the_frame(forked):
    forked.play_from(forked.frame()["n"].iloc[1])
    assert forked.last.says == "One"
