"""Bid on Blood's board, which keeps its secrets from whoever holds the laptop."""

import re

import pytest

import gmkit
from gmkit.pages.table.page import TablePage, board
from gmkit.report import recap
from gmkit.serve import players_view
from gmkit.session.history import History
from gmkit.testing.presses import ParsedPage
from gmkit.ui.actions import act, do, open_dialog
from gmkit.ui.draw import markup
from tests.playing import session_of

SHEETS = [None, "secret", "pairs", "account", "bosses", "money", "deck", "set", "keys"]
BY_HAND = [
    do("hand_over", card=4000, giver="Ada"),
    do("set", meter="Ada.money", value=1000),
    do("set", meter="Cleo.generals", value=0),
    do("remove_boss", who="Cleo"),
    do("rename_boss", who="Cleo", name="Dot"),
    do("reveal"),
]


def new_page():
    return TablePage(session_of(game="bid-on-blood", bosses=["Ada", "Bruno", "Cleo"]))


def press(page, name):
    """Press the last button whose label or spoken name starts so, which is the open sheet's if it has one."""
    buttons = re.findall(r"<button .*?</button>", page.html())
    found = [each for each in buttons if re.search(f'(aria-label="|>){re.escape(name)}', each)]
    assert page.press(ParsedPage(found[-1]).controls[0][0]) is not False, page.notice


def shown(page):
    """All that either screen holds, less the clock and the log's name."""
    html = re.sub(r'<time>.*?</time>|data-(route|id)="table[^"]*"', "", page.html())
    return html + players_view.players_view(page.session)


def every_sheet(page):
    for name in SHEETS:
        page.press(open_dialog(name, pick=None))
        yield shown(page)
    page.press(open_dialog(None))


def everything_seen(secret):
    page = new_page()
    for card in "1000", "slot 1", "Ada":
        page.press(do("face_up", card=card))
    for name in "Show my hand", secret, "Lay it face down":
        press(page, name)
    assert len(page.session.state.down) == 1
    yield shown(page)
    yield from every_sheet(page)
    for step in "undo", "redo":
        page.press(act(step))
        press(page, "Show my hand")
        yield shown(page)
        yield from every_sheet(page)
    for change in BY_HAND:
        played = page.press(change) is not False
        yield shown(page)
        if played:
            page.press(act("undo"))
    for card in 2000, 3000:
        page.press(do("face_down", card=card))
    yield from every_sheet(TablePage(gmkit.resume(page.session.path)))
    yield page.session.frame().drop(columns="time").to_csv()
    yield from (recap.export(page.session, form) for form in recap.WRITERS)
    page.press(do("reveal"))
    page.press(act("undo"))
    yield from every_sheet(page)
    history = History(page.session.path)
    for entry in list(history.trail.entries):
        history.go(entry)
        yield markup(board(history.table(), still=True))


def test_no_screen_depends_on_a_face_down_card():
    first, *others = (list(everything_seen(card)) for card in ("4000:", "2000:", "Cleo:", "slot 3,"))
    assert 'aria-label="Face down"' in first[0]
    for other in others:
        assert [n for n, pair in enumerate(zip(first, other, strict=True)) if pair[0] != pair[1]] == []


def test_a_card_that_was_picked_but_not_laid_is_forgotten():
    page = new_page()
    for _ in range(3):
        press(page, "1000")
    press(page, "Show my hand")
    fresh = shown(page)
    press(page, "Cleo:")
    assert "Ada puts 1000 on Cleo." in page.html()
    press(page, "Close")
    press(page, "Show my hand")
    assert shown(page) == fresh


def test_pairs_are_entered_from_real_cards_and_can_be_put_right():
    page = new_page()
    page.press(do("hand_over", card=1000, taker="Cleo"))
    press(page, "Enter pairs")
    for name in "3000", "Cleo", "Take one back", "Bruno", "slot 1", "slot 2":
        press(page, name)
    with pytest.raises(AssertionError, match="Cleo must play two cards"):
        press(page, "Reveal")
    for name in "1000", "1000":
        press(page, name)
    with pytest.raises(AssertionError, match="Press a boss"):
        press(page, "2000")
    press(page, "Reveal")
    assert page.session.state.reveal.pairs == (
        ("Ada", 3000, "Bruno"),
        ("Bruno", "slot 1", "slot 2"),
        ("Cleo", 1000, 1000),
    )
    page.press(act("undo"))
    for name in "Enter pairs", "Enter again: Ada", "3000", "Cleo", "Reveal":
        press(page, name)
    assert page.session.state.reveal.pairs[0] == ("Ada", 3000, "Cleo")


def test_both_screens_follow_each_step_and_past_turns_can_be_read():
    page = new_page()
    plays = {"Ada": [3000, "Bruno"], "Bruno": ["Ada", 2000], "Cleo": ["Ada", "Bruno"]}
    page.press(do("reveal", plays=plays, by_step=True))
    reasons = [
        "Outbid: the top offer is 3000.",
        "Bruno has 1 general left.",
        "Ada and Bruno both put money on",
    ]
    for why in reasons:
        assert why not in shown(page)
        press(page, "Next step")
        assert shown(page).count(why) == 2
    for name in "End the turn", "1000", "Past turns":
        press(page, name)
    assert [why for why in reasons if why not in page.html()] == []
