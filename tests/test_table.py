"""The lobby and the frame that every game shares."""

import pytest

import gmkit
from gmkit import library
from gmkit.kit import blocks
from gmkit.kit.acts import act, choose, do, sheet
from gmkit.pages.lobby import Lobby
from gmkit.pages.table import TablePage

from .playing import DATA


@pytest.fixture
def page():
    return TablePage(gmkit.start("witchmother"))


def faces(page):
    return [die.face if die.typed else None for die in page.session.last.dice]


def test_dice_can_be_tapped_typed_or_partly_left_to_gmkit(page):
    page.press(act("own_dice"))
    for presses, expected in [
        ([act("tap", 0, 9), act("tap", 2, 4), act("tap", 1, 11)], [9, 11, 4]),
        ([act("throw", "3, ? 20")], [3, None, 20]),
        ([act("tap", 0, 1), act("throw")], [1, None, None]),
    ]:
        page.press(do("contest"))
        assert "Your dice" in page.html()
        for does in presses:
            page.press(does)
        assert faces(page) == expected
        assert "Your dice" not in page.html()


def test_a_wrong_face_keeps_the_pad_open(page):
    page.own_dice = True
    page.press(do("contest"))
    page.press(act("throw", "1 2"))
    assert "Shadow Die (d20) is missing" in page.html()
    assert "Your dice" in page.html()
    assert page.session.last.move == "start"


def test_a_press_made_before_another_window_s_move_arrived_is_refused(page):
    shown = page.stamp
    gmkit.resume(page.session.path).do("next_zone")
    assert page.changed()
    assert page.press(do("contest"), stamp=shown) is False
    assert "Another window moved first" in page.html()
    assert page.press(do("contest"), stamp=page.stamp) is None


def test_a_fault_is_shown_in_words(page, monkeypatch, caplog):
    monkeypatch.setattr(page.session, "do", lambda *_: 1 / 0)
    page.press(do("contest"))
    assert "Every move shown so far is saved" in page.html()
    assert "Traceback" not in page.html()
    caplog.clear()


def test_the_keys_are_listed_from_the_page(page):
    page.press(sheet("keys"))
    assert "<kbd>c</kbd></dt><dd>Contest</dd>" in page.html()


def test_an_unchanged_block_is_not_sent_twice_unless_it_was_altered():
    block = blocks.named(f"<p>{'é' * 500}</p>")
    first, sent = blocks.patch(f"<div>{block}1</div>", set())
    assert first == f"<div>{block}1</div>"
    assert blocks.patch(f"<div>{block}2</div>", sent) == (
        f'<div><p data-same="{min(sent)}"></p>2</div>',
        sent,
    )
    altered = f"<div>{block}3</div>".replace("éé", "é", 1)
    assert blocks.patch(altered, sent) == (altered, set())


def test_long_odds_arrive_between_presses():
    zones = [f"Zone {n}" for n in range(100)]
    scenario = {"game": "rogue-game", "light_dice": 1, "party": {"shadow_dice": 13}, "zones": zones}
    page = TablePage(gmkit.start(library.from_data(scenario)))
    assert "<b>…</b>" in page.html()
    while not page.work():
        pass
    assert "<b>100%</b>" in page.html()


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
    lobby.press(choose(find="toll house"))
    assert lobby.html().count(">Resume") == 1
