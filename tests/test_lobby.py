"""Keeping the lobby tidy, searching it, and starting with the party of an earlier session."""

import os
import re
import shutil
from html import unescape
from itertools import count

import pytest

import gmkit
from gmkit import games
from gmkit.engine import deferred
from gmkit.pages import search
from gmkit.pages.addresses import address_of
from gmkit.pages.lobby import Lobby
from gmkit.pages.routes import open_page, open_table
from gmkit.pages.search import SEARCH
from gmkit.session import catalog, screen_setting, summaries, tidying
from gmkit.session.history import History
from gmkit.ui.actions import Action, call

from .playing import examples, write_files

TOLL_HOUSE = catalog.locate("the-toll-house").read_text("utf-8")
TICKS = count(1_700_000_000)


def played(scenario="witchmother", party=None, **options):
    """A session with a move in it, which is the latest."""
    session = gmkit.start(scenario, **options)
    if party:
        session.do("name_party", names=party)
    session.do("note", text="We began.")
    os.utime(session.path, (next(TICKS),) * 2)
    return session


def titled(title):
    return re.sub(r"(?m)^title:.*", f"title: {title}", TOLL_HOUSE)


def drawn(page):
    """Once it has done any work that was waiting."""
    page.html()
    while page.deferred.waiting:
        page.work()
    return page.html()


def headings(page):
    return [unescape(each) for each in re.findall(r"<h3>(.*?)</h3>", drawn(page))]


def press(page, name):
    for attributes, inside in re.findall(r"<button ([^>]*)>(.*?)</button>", drawn(page)):
        label = re.search(r'aria-label="([^"]*)"', attributes)
        if unescape(label[1] if label else re.sub("<[^>]*>", "", inside)).startswith(name):
            return page.press(Action(unescape(re.search(r'data-action="([^"]*)"', attributes)[1])))
    raise AssertionError(f"No button is called {name}")


def found(text, route=""):
    page = open_page(route)
    page.press(SEARCH.set(text))
    return headings(page)


def test_false_starts_leave_no_card_and_hide_nothing():
    played(name="Last week")
    undone = played(name="Undone")
    undone.undo()
    for _ in range(6):
        gmkit.start("the-toll-house", name="False start")
    for route in ("", "replay"):
        assert headings(open_page(route))[:2] == ["Undone", "Last week"]
        assert "False start" not in drawn(open_page(route))
    assert len(catalog.logs()) == 8


def test_more_sessions_are_shown_on_request():
    for n in range(18):
        played(name=f"Evening {n}")
    lobby = Lobby()
    for name, shown in [("Show more", 16), ("Show more", 18), ("Show fewer", 4)]:
        press(lobby, name)
        assert drawn(lobby).count(">Resume") == shown


def test_a_name_is_no_move_and_leaves_the_order_alone():
    old, _ = played(name="Fridays"), played(name="Newer")
    lobby = Lobby()
    lobby.press(call(Lobby.on_rename, address_of(old.path)), {"name": "  <b>Tuesday</b>  club "})
    assert headings(lobby)[:2] == ["Newer", "<b>Tuesday</b> club"]
    assert "<b>Tuesday" not in drawn(lobby)
    old.undo()
    assert (old.name, old.last.move) == ("<b>Tuesday</b> club", "start")
    assert lobby.press(call(Lobby.on_rename, address_of(old.path)), {"name": "x" * 101}) is False
    lobby.press(call(Lobby.on_rename, address_of(old.path)))
    assert headings(lobby)[0] == "Stronghold of the Witchmother"


def test_resume_finds_a_session_by_its_new_name_unless_it_is_put_away():
    def resumed(name):
        return gmkit.start("witchmother", name=name, resume=True).path

    session = played(name="Fridays")
    session.rename("Tuesdays")
    shutil.copy(session.path, session.path.with_stem(f"{session.path.stem} (conflicted copy)"))
    assert resumed("tuesdays") == session.path
    assert resumed("Fridays") != session.path
    for path in catalog.logs():
        tidying.put_away(path)
    assert History(resumed("Tuesdays")).last.move == "start"


def test_a_session_that_is_put_away_plays_on_and_comes_back():
    session = played(name="Fridays")
    table, lobby = open_table(session), Lobby()
    screen_setting.show_log(session.path)
    press(lobby, "Put away Fridays")
    assert "Fridays" not in headings(lobby) + headings(open_page("replay"))
    press(lobby, "Undo")
    assert headings(lobby)[0] == "Fridays"

    press(lobby, "Put away Fridays")
    press(table, "Contest")
    assert History(screen_setting.shown_log()).last.move == "contest"
    assert found("fridays") == ["Fridays"]
    lobby = Lobby()
    press(lobby, "Put away 1")
    press(lobby, "Bring back Fridays")
    assert "Resume Fridays" in drawn(lobby)


def test_a_new_file_is_not_put_away_because_a_deleted_one_of_that_name_was(home):
    write_files(home / "scenarios", keep=titled("The Keep"))
    scenario, log = home / "scenarios" / "keep.yaml", played().path
    for path in (scenario, log):
        tidying.put_away(path)
    log.unlink()
    assert played().path == log
    assert tidying.put_away_files() == {scenario}
    scenario.unlink()
    Lobby().html()
    write_files(home / "scenarios", keep=titled("The New Keep"))
    assert "The New Keep" in headings(Lobby())


def test_a_titled_file_that_cannot_be_played_is_told_how_to_be_shared_parts(home):
    hint, beasts = "to include, take out its title", "game: rogue-game\ntitle: Beasts\nguards: [Dog]\n"
    write_files(home / "scenarios", beasts=beasts)
    assert hint in drawn(Lobby())
    write_files(home / "scenarios", beasts=f"{beasts}spend: lots\n")
    assert hint not in drawn(Lobby())
    write_files(home / "scenarios", beasts=beasts.replace("title: Beasts\n", ""))
    assert "For other scenarios to include: stat blocks." in drawn(Lobby())


def test_folded_samples_are_not_read(home, monkeypatch):
    write_files(home / "scenarios", keep=titled("The Keep"))
    read, load = set(), catalog.load_cached
    monkeypatch.setattr(catalog, "load_cached", lambda path: read.add(path.name) or load(path))
    assert "Samples" in drawn(Lobby())
    assert read == {"keep.yaml"}


def test_a_scenario_that_is_put_away_is_not_offered_but_still_loads(home):
    write_files(home / "scenarios", keep=titled("The Keep"), junk="[")
    lobby, table = Lobby(), open_table(played())
    press(table, "Interrupt")
    assert "The Keep" in drawn(table)
    press(lobby, "Put away The Keep")
    press(lobby, "Put away junk.yaml")
    assert "The Keep" not in drawn(Lobby()) + drawn(table) + drawn(open_page("prepare"))
    assert "The Toll House" in headings(lobby)
    assert gmkit.load("keep").title == "The Keep"


@pytest.mark.parametrize(
    ("ending", "is_copy"),
    [
        (" (Ann's conflicted copy 2027-01-04)", True),
        (".sync-conflict-20270104-101500-ABCDEFG", True),
        ("_conflict-20270104-101500", True),
        (" (1)", True),
        (" 2", True),
        ("-DESKTOP-4F2K", True),
        ("-2", False),
        ("-conflict-at-dawn", False),
    ],
)
def test_a_conflicted_copy_is_marked(ending, is_copy):
    path = played().path
    shutil.copy(path, path.with_stem(path.stem + ending))
    assert drawn(Lobby()).count("Conflicted copy") == is_copy


def test_a_numbered_scenario_is_no_conflicted_copy(home):
    write_files(home / "scenarios", **dict.fromkeys(["act", "act 2", "act (conflicted copy)"], TOLL_HOUSE))
    assert drawn(Lobby()).count("Conflicted copy") == 1


def test_search_matches_what_the_cards_show(home):
    write_files(home / "scenarios", hidden=titled("Castle Vharn"))
    day = played("fog-on-pier-nine", name="Fridays", party="Zoë, O’Malley").last.at
    assert found("Castle") == found("vharn cast") == found("castle", "prepare") == ["Castle Vharn"]
    assert "Castle Vharn" not in found("hidden")
    for text in ("zoe", "o'malley", "blacksad fridays", "pier ZOË", f"{day:%a} {day.day} {day:%b %Y}"):
        assert found(text) == ["Fridays"]
    assert found("zoe", "replay") == ["Fridays"]
    assert found(f"{day.day % 28 + 1} {day:%b} zoe") == []


@pytest.mark.parametrize("route", ["", "replay", "prepare"])
def test_a_search_with_no_match_says_so(route):
    page = open_page(route)
    page.press(SEARCH.set("xyzzy"))
    assert "Nothing matches “xyzzy”." in drawn(page)


def test_interrupt_searches_by_title(home):
    write_files(home / "scenarios", hidden=titled("Castle Vharn"))
    table = open_table(played())
    press(table, "Interrupt")
    table.press(SEARCH.set("xyzzy"))
    assert "Nothing matches" in drawn(table)
    table.press(SEARCH.set("castle"))
    press(table, "Castle Vharn")
    assert table.session.scenario.title == "Castle Vharn"


def test_only_what_is_shown_is_read_and_a_search_reads_the_rest_in_slices(monkeypatch):
    path, opened, ticks = played().path, [], count()
    for n in range(40):
        shutil.copy(path, path.with_stem(f"copy-{n}"))
    monkeypatch.setattr(summaries, "History", lambda log: opened.append(log) or History(log))
    monkeypatch.setattr(deferred, "perf_counter", lambda: next(ticks) / 1000)
    lobby = Lobby()
    lobby.html()
    assert len(opened) == 4
    lobby.press(SEARCH.set("xyzzy"))
    assert "Searching…" in lobby.html()
    assert len(opened) < 10
    assert "Nothing matches" in drawn(lobby)
    lobby.press(SEARCH.set("xyzz"))
    assert "Nothing matches" in lobby.html()
    assert len(opened) == 41


def test_a_search_shows_its_first_matches_before_it_has_read_every_file(monkeypatch):
    path, ticks = played(name="Fridays").path, count()
    for n in range(20):
        shutil.copy(path, path.with_stem(f"copy-{n}"))
    monkeypatch.setattr(search, "BATCH", 8)
    monkeypatch.setattr(deferred, "perf_counter", lambda: next(ticks) / 1000)
    page = open_page("replay")
    page.press(SEARCH.set("fridays"))
    page.html()
    assert any(page.work() for _ in range(100))
    html = page.html()
    assert "Searching…" in html
    assert html.count("<h3>Fridays") == 8


def test_own_scenarios_come_first_by_folder_and_the_samples_fold(home):
    assert "The Toll House" in headings(Lobby())
    write_files(home / "scenarios" / "winter", **{f"act-{n}": titled(f"Act {n}") for n in (2, 10, 1)})
    lobby = Lobby()
    assert headings(lobby) == ["Act 1", "Act 2", "Act 10"]
    assert found("toll house")[-1] == "The Toll House"
    press(lobby, "Your scenarios · winter")
    press(lobby, "Samples")
    assert "The Toll House" in headings(lobby)
    assert "Act 1" not in headings(lobby)


@pytest.mark.parametrize("game", [game for game in games.every() if game.party], ids=lambda game: game.name)
def test_play_offers_the_last_party_only_to_a_gm_who_has_one(game):
    scenario = examples(game)[0]
    play = call(Lobby.on_play, address_of(scenario))
    for _ in range(2):  # a false start is no party
        own = open_page(Lobby().press(play).route).session.party_names
    names = played(scenario, party="Zoë, Abe").party_names
    lobby = Lobby()
    assert lobby.press(play) is None
    assert open_page(press(lobby, "Zoë").route).session.party_names == names
    assert open_page(press(lobby, "The scenario's own").route).session.party_names == own


def test_each_group_is_offered_as_it_last_stood():
    played("fog-on-pier-nine", party="Zoë, Abe")
    hurt = played("fog-on-pier-nine", party="Zoë, Abe")
    hurt.do("hurt", who="Zoë", damage=4)
    resistance = hurt.meters["Zoë.resistance"]
    hurt.do("next_scene", scenario="witchmother")
    gmkit.start("fog-on-pier-nine").do("name_party", names="Kit")
    tidying.put_away(played("fog-on-pier-nine", party="Gone").path)
    lobby = Lobby()
    press(lobby, "Play Last Call")
    assert sorted(party.names for party in lobby.parties_offered) == [("Kit",), ("Zoë", "Abe")]
    assert open_page(press(lobby, "Zoë").route).session.meters["Zoë.resistance"] == resistance
