"""The lobby and the frame that every game shares."""

import sys
from itertools import count

import pytest

import gmkit
from gmkit.engine import deferred
from gmkit.engine.common_moves import roll
from gmkit.games.rogue_game.moves.contests import contest
from gmkit.games.rogue_game.moves.guards_and_obstacles import add_guard
from gmkit.games.rogue_game.moves.zones import add_zone
from gmkit.games.rogue_game.ui.choices import BODIES, HELP
from gmkit.pages.lobby import Lobby
from gmkit.pages.routes import open_table
from gmkit.pages.table.dialogs import free_dice
from gmkit.pages.table.page import TablePage
from gmkit.report.recap import export
from gmkit.serve.players_view import SessionFollower, players_view
from gmkit.testing.presses import ParsedPage
from gmkit.ui import blocks
from gmkit.ui.actions import CHOOSE, CLOSE_DIALOG, call, do, do_with_fields, open_dialog
from gmkit.ui.meters import set_meter
from gmkit.ui.page import key_list

from .playing import DATA


@pytest.fixture
def page():
    return TablePage(gmkit.start("witchmother"))


def tap(index, face, typed=""):
    return call(TablePage.on_tap, index, face, typed)


def faces(page):
    return [die.face if die.typed else None for die in page.session.last.dice]


def test_dice_can_be_tapped_typed_or_partly_left_to_gmkit(page):
    page.press(call(TablePage.on_own_dice))
    for presses, expected in [
        ([tap(0, "9"), tap(2, "4", "9"), tap(1, "11", "9 ? 4")], [9, 11, 4]),
        ([call(TablePage.on_throw, "3, ? 20")], [3, None, 20]),
        ([tap(1, "20", "1"), call(TablePage.on_roll_the_rest, "1 20")], [1, 20, None]),
    ]:
        page.press(do(contest))
        assert "Your dice" in page.html()
        for does in presses:
            page.press(does)
        assert faces(page) == expected
        assert "Your dice" not in page.html()


def test_faces_that_were_tapped_are_there_after_escape_and_a_reload(page):
    for action in (call(TablePage.on_own_dice), do(contest), tap(2, "20", "1"), CLOSE_DIALOG):
        page.press(action)
    page = TablePage(gmkit.resume(page.session.path))
    page.press(do(contest))
    assert 'value="1 ? 20"' in page.html()


@pytest.mark.parametrize(
    ("expression", "actions", "expected"),
    [
        ("d%", [tap(0, "40+"), tap(0, "+7", "40+")], [47]),
        ("d%", [call(TablePage.on_throw, "00 0")], [100]),
        ("6d6", [call(TablePage.on_throw, "552316")], [5, 5, 2, 3, 1, 6]),
        ("2d6", [call(TablePage.on_throw, "_ 4")], [None, 4]),
    ],
)
def test_dice_are_entered_as_the_table_reads_them(page, expression, actions, expected):
    for action in (call(TablePage.on_own_dice), do(roll, expression=expression), *actions):
        page.press(action)
    assert faces(page) == expected


def test_a_usual_die_is_shown_to_the_players_if_the_box_is_ticked(page):
    page.press(open_dialog(free_dice))
    d4 = next(each for each in ParsedPage(page.html()).controls if each.action == do(roll, expression="d4"))
    page.press(d4.action, {name: values[0] for name, values in d4.fields.items()})
    assert (page.session.last.says[:8], page.session.last.public) == ("d4 rolls", True)


def test_choices_outlast_an_interruption_and_a_restart(page):
    page.press(HELP.set(False))
    page.press(call(TablePage.on_interrupt, "bundled/the-toll-house.yaml"))
    assert page.board().choices[HELP]
    page = TablePage(gmkit.resume(page.session.path))
    page.press(call(TablePage.on_return))
    assert not page.board().choices[HELP]


def test_undo_brings_back_the_choices_that_a_move_used_up_and_no_others(page):
    for action in (BODIES.set(True), do(contest).then(BODIES.reset()), HELP.set(False)):
        page.press(action)
    page = TablePage(gmkit.resume(page.session.path))
    seen = []
    for action in (CHOOSE, call(TablePage.on_undo), call(TablePage.on_redo)):
        page.press(action)
        seen.append((page.board().choices[BODIES], page.board().choices[HELP]))
    assert seen == [(False, False), (True, False), (False, False)]


@pytest.mark.parametrize(
    ("undos", "expected"),
    [(1, ["Before", "contest", "contest"]), (2, ["Before", "After", "contest"]), (3, ["After", "contest"])],
)
def test_a_note_outlasts_an_undo_that_was_meant_for_the_move_before_it(page, undos, expected):
    session = page.session
    session.do("note", text="Before")
    session.do("contest", dice=[9, 4, 11])
    session.do("note", text="After")
    for _ in range(undos):
        session.undo()
    session = gmkit.resume(session.path)
    session.do("contest", dice=[9, 4, 1])
    assert [
        entry.says if entry.move == "note" else entry.move for entry in session.trail.entries[1:]
    ] == expected


def test_what_is_no_longer_so_leaves_the_players_screen_and_recap(page):
    session, goal = page.session, "Steal one of her charms"

    def told():
        resumed = gmkit.resume(session.path)
        assert players_view(resumed) == players_view(session)
        return players_view(session) + export(session, "text", players=True)

    before = told()
    session.do("side_goal", name=goal)
    assert goal in told()
    session.do("side_goal", name=goal)
    assert told() == before
    session.do("end_run", why="captured")
    session.do("note", text="Oops")
    session.do("set", meter="status", value="playing")
    assert told() == before
    session.undo()
    assert "The party is captured. The run is lost" in told()


def test_the_players_screen_stays_where_the_gm_put_it_and_has_a_curtain(page, monkeypatch):
    screen = SessionFollower()
    with monkeypatch.context() as served:
        served.setenv("GMKIT_PLAYERS", "an address")
        open_table(page.session)
    scratch = open_table(gmkit.start("the-toll-house"))
    scratch.press(do(contest))
    assert "Witchmother" in screen.poll()
    page.press(call(TablePage.on_curtain, down=True))
    assert "Witchmother" not in screen.poll()
    page.press(call(TablePage.on_curtain, down=False))
    scratch.press(call(TablePage.on_show_to_players))
    assert "Toll House" in screen.poll()


def test_refusals_use_the_words_on_the_screen_and_numbers_may_have_commas(page):
    page.press(do_with_fields(add_zone), {"name": "Moat", "light_dice": "lots"})
    assert page.notice == "Light dice must be a whole number, not “lots”."
    page.press(do_with_fields(add_guard), {"name": "Ants", "patrols": "1,250"})
    assert page.notice == "Patrols is 1250, and the limit is 1,000."
    page.press(set_meter("minutes", "1,250"))
    assert page.session.meters["minutes"] == 1250


def test_the_log_does_not_repeat_what_a_sentence_says(page):
    page.session.do("next_round")
    page.session.do("next_zone")
    html = page.html()
    assert ("Minutes 0 → 1" in html, "Round 1 → 2" in html, "Zone Fields →" in html) == (True, False, False)


def test_a_wrong_face_keeps_the_pad_open(page):
    page.press(call(TablePage.on_own_dice))
    page.press(do(contest))
    page.press(call(TablePage.on_throw, "1 2"))
    assert "Shadow Die (d20) is missing" in page.html()
    assert "Your dice" in page.html()
    assert page.session.last.move == "start"


def test_a_press_made_before_another_window_s_move_arrived_is_refused(page):
    shown = page.stamp
    gmkit.resume(page.session.path).do("next_zone")
    assert page.poll()
    assert page.press(do(contest), stamp=shown) is False
    assert "Another window moved first" in page.html()
    assert page.press(do(contest), stamp=page.stamp) is None


def test_a_fault_is_shown_in_words(page, monkeypatch, caplog):
    monkeypatch.setattr(page.session, "do", lambda *_: 1 / 0)
    page.press(do(contest))
    assert "Every move shown so far is saved" in page.html()
    assert "Traceback" not in page.html()
    caplog.clear()


def test_the_keys_are_listed_from_the_page(page):
    page.press(open_dialog(key_list))
    assert "<kbd>c</kbd></dt><dd>Contest</dd>" in page.html()


def test_an_unchanged_block_is_not_sent_twice_unless_it_was_altered():
    block = blocks.mark_block(f"<p>{'é' * 500}</p>")
    first, sent = blocks.patch(f"<div>{block}1</div>", set())
    assert first == f"<div>{block}1</div>"
    assert blocks.patch(f"<div>{block}2</div>", sent) == (
        f'<div><p data-same="{min(sent)}"></p>2</div>',
        sent,
    )
    altered = f"<div>{block}3</div>".replace("éé", "é", 1)
    assert blocks.patch(altered, sent) == (altered, set())


def test_long_odds_arrive_between_presses(monkeypatch):
    """The clock here moves on a little at each look, so the machine's speed makes no difference."""
    modules = [module for name, module in sys.modules.items() if name.startswith("gmkit.games.rogue_game")]
    for module in modules:  # earlier tests may have worked these odds out
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
    ticks = count()
    monkeypatch.setattr(deferred, "perf_counter", lambda: next(ticks) / 10_000)
    page = TablePage(gmkit.start("witchmother"))
    assert "<b>…</b>" in page.html()
    slices = next(n for n in range(1000) if page.work())
    assert slices > 0
    assert "<b>78%</b>" in page.html()


def test_broken_files_never_hide_the_others(home, page):
    (home / "scenarios").mkdir()
    for name in ("clean.yaml", "refused/tab-indent.yaml"):
        (home / "scenarios" / name.split("/")[-1]).write_bytes((DATA / "files" / name).read_bytes())
    (home / "sessions" / "junk.jsonl").write_bytes(b"junk")
    page.session.do("note", text="We began.")
    html = Lobby().html()
    for text in [
        "Play The Salt Tower",
        "tab-indent.yaml:5:",
        "junk.jsonl is not a gmkit log",
        "Resume Stronghold",
    ]:
        assert text in html
