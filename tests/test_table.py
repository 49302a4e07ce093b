"""The lobby and the frame that every game shares."""

from itertools import count

import pytest

import gmkit
from gmkit.engine import deferred
from gmkit.games.rogue_game import odds
from gmkit.games.rogue_game.moves.contests import contest
from gmkit.pages.file_lists import SEARCH
from gmkit.pages.lobby import Lobby
from gmkit.pages.table.page import TablePage
from gmkit.ui import blocks
from gmkit.ui.actions import call, do, open_dialog
from gmkit.ui.page import key_list

from .playing import DATA


@pytest.fixture
def page():
    return TablePage(gmkit.start("witchmother"))


def faces(page):
    return [die.face if die.typed else None for die in page.session.last.dice]


def test_dice_can_be_tapped_typed_or_partly_left_to_gmkit(page):
    page.press(call(TablePage.on_own_dice))
    for presses, expected in [
        (
            [call(TablePage.on_tap, 0, 9), call(TablePage.on_tap, 2, 4), call(TablePage.on_tap, 1, 11)],
            [9, 11, 4],
        ),
        ([call(TablePage.on_throw, "3, ? 20")], [3, None, 20]),
        ([call(TablePage.on_tap, 0, 1), call(TablePage.on_throw)], [1, None, None]),
    ]:
        page.press(do(contest))
        assert "Your dice" in page.html()
        for does in presses:
            page.press(does)
        assert faces(page) == expected
        assert "Your dice" not in page.html()


def test_a_wrong_face_keeps_the_pad_open(page):
    page.own_dice = True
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
    for function in vars(odds).values():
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
    html = Lobby().html()
    for text in [
        "Play The Salt Tower",
        "tab-indent.yaml:5:",
        "junk.jsonl is not a gmkit log",
        "Resume Stronghold",
    ]:
        assert text in html


def test_a_long_list_is_paged_and_can_be_searched():
    for name in ["the-toll-house", *["witchmother"] * 5]:
        gmkit.start(name)
    lobby = Lobby()
    assert lobby.html().count(">Resume") == 4
    lobby.press(SEARCH.set("toll house"))
    assert lobby.html().count(">Resume") == 1
