"""Bid on Blood's board, which keeps its secrets from whoever holds the laptop."""

import re

import pytest

import gmkit
from gmkit.games.bid_on_blood.moves.bosses import add_boss, remove_boss, rename_boss
from gmkit.games.bid_on_blood.moves.money import hand_over
from gmkit.games.bid_on_blood.moves.turn import face_down, face_up, next_step, reveal
from gmkit.games.bid_on_blood.ui.dialogs import DIALOGS, rewrite_assassin
from gmkit.games.bid_on_blood.ui.turn_dialogs import choose_face_down
from gmkit.pages.board import BoardPage
from gmkit.pages.table.page import TablePage
from gmkit.report import recap, story
from gmkit.serve import players_view
from gmkit.session.history import History
from gmkit.testing.presses import ParsedPage
from gmkit.ui.actions import CLOSE_DIALOG, call, do, open_dialog
from gmkit.ui.draw import markup
from gmkit.ui.meters import set_by_hand, set_meter
from gmkit.ui.page import key_list
from tests.playing import session_of

UNDO, REDO = call(TablePage.on_undo), call(TablePage.on_redo)
OPENINGS = [
    CLOSE_DIALOG,
    *(open_dialog(each) for each in (*DIALOGS, set_by_hand, key_list) if each is not rewrite_assassin),
    open_dialog(rewrite_assassin, name="The Knife"),
]
BY_HAND = [
    do(hand_over, card=4000, giver="Ada"),
    set_meter("Ada.money", 1000),
    set_meter("Cleo.generals", 0),
    do(remove_boss, who="Cleo"),
    do(rename_boss, who="Cleo", name="Dot"),
    do(reveal),
]


def new_page():
    return TablePage(session_of(game="bid-on-blood", bosses=["Ada", "Bruno", "Cleo"]))


def press(page, name):
    """Press the last button whose label or spoken name starts so, which is the open dialog's if it has one."""
    buttons = re.findall(r"<button .*?</button>", page.html())
    found = [each for each in buttons if re.search(f'(aria-label="|>){re.escape(name)}', each)]
    assert page.press(ParsedPage(found[-1]).controls[0][0]) is not False, page.notice


def both_screens(page):
    """All that either screen holds, less the clock and the log's name."""
    html = re.sub(r"<time>.*?</time>", "", page.html()).replace(page.session.path.name, "")
    return html + players_view.players_view(page.session)


def every_dialog(page):
    for opening in OPENINGS:
        page.press(opening)
        yield both_screens(page)
    page.press(CLOSE_DIALOG)


def every_screen(secret):
    page = new_page()
    for card in "1000", "slot 1", "Ada":
        page.press(do(face_up, card=card))
    for name in "Show my hand", secret, "Lay it face down":
        press(page, name)
    assert len(page.session.state.down) == 1
    yield both_screens(page)
    yield from every_dialog(page)
    for step in UNDO, REDO:
        page.press(step)
        press(page, "Show my hand")
        yield both_screens(page)
        yield from every_dialog(page)
    for change in BY_HAND:
        played = page.press(change) is not False
        yield both_screens(page)
        if played:
            page.press(UNDO)
    for card in 2000, 3000:
        page.press(do(face_down, card=card))
    yield from every_dialog(TablePage(gmkit.resume(page.session.path)))
    yield page.session.frame().drop(columns="time").to_csv()
    yield from (recap.export(page.session, form) for form in recap.WRITERS)
    page.press(do(reveal))
    page.press(UNDO)
    yield from every_dialog(page)
    history = History(page.session.path)
    for entry in list(history.trail.entries):
        history.move_to(entry)
        replay = BoardPage(history)
        yield markup(replay.board_view(replay.board()))


def test_no_screen_depends_on_a_face_down_card():
    first, *others = (list(every_screen(card)) for card in ("4000:", "2000:", "Cleo:", "slot 3,"))
    assert 'aria-label="Face down"' in first[0]
    for other in others:
        assert [n for n, pair in enumerate(zip(first, other, strict=True)) if pair[0] != pair[1]] == []


def test_a_card_that_was_picked_but_not_laid_is_forgotten():
    page = new_page()
    for _ in range(3):
        press(page, "1000")
    press(page, "Show my hand")
    fresh = both_screens(page)
    press(page, "Cleo:")
    assert "Ada puts 1000 on Cleo." in page.html()
    press(page, "Close")
    press(page, "Show my hand")
    assert both_screens(page) == fresh


def test_a_picked_card_reaches_no_other_window_and_does_not_come_back_with_undo():
    page = new_page()
    for name in "1000", "1000", "1000", "Show my hand", "Cleo:":
        press(page, name)
    other = TablePage(page.session)
    other.press(open_dialog(choose_face_down))
    press(page, "Lay it face down")
    page.press(UNDO)
    page.press(open_dialog(choose_face_down))
    for each in page, other:
        assert "What goes with 1000?" in each.html()


def told(session):
    return players_view.players_view(session) + recap.export(session, "md", players=True)


@pytest.mark.parametrize("by_step", [False, True])
@pytest.mark.parametrize(
    ("reopening", "news"),
    [
        (set_meter("Bruno.generals", 1), "Bruno is brought back into the game."),
        (set_meter("status", "playing"), "The game is reopened."),
        (do(add_boss, name="Dot"), "Dot takes a seat."),
    ],
)
def test_a_reopened_game_has_no_winner(reopening, news, by_step):
    page = TablePage(session_of(game="bid-on-blood", bosses=["Ada", "Bruno"]))
    page.press(set_meter("Bruno.generals", 1))
    page.press(do(reveal, plays={"Ada": [1000, "Bruno"], "Bruno": ["slot 1", "slot 2"]}, by_step=by_step))
    while page.session.state.revealing:
        page.press(do(next_step))
    assert "Ada takes the throne" in told(page.session)
    page.press(reopening)
    assert "throne" not in told(page.session)
    assert "Bruno is out" in players_view.players_view(page.session)
    assert any("Bruno is out" in line.text for line in story.story(page.session, players=True))
    assert news in players_view.players_view(page.session)
    press(page, "Past turns")
    assert "throne" not in page.html().partition('class="veil"')[2]
    assert told(gmkit.resume(page.session.path)) == told(page.session)
    page.session.undo()
    assert "Ada takes the throne" in told(page.session)


def test_a_card_is_rewritten_as_it_was_typed():
    page = new_page()
    page.press(open_dialog(rewrite_assassin, name="The Knife"))
    *_, form = (each for each in ParsedPage(page.html()).controls if each.kind == "form")
    page.press(form.action, {"purse": "3000", "least_fee": "2000", "text": "Whistles."})
    knife = page.session.scenario.assassin("The Knife")
    assert (knife.purse, knife.least_fee, knife.text) == (3000, 2000, "Whistles.")


def test_the_shot_records_who_hit_whom():
    session = new_page().session
    assassin = session.state.slots["slot 1"]
    session.do("reveal", plays={"Ada": [1000, "Bruno"], "Bruno": ["Ada", "Cleo"], "Cleo": [1000, 2000]})
    assert (session.last.actor, session.last.target, session.last.damage) == (assassin, "Bruno", 1)


def test_the_reveal_prompts_for_each_ability_that_is_applied_by_hand_even_when_skipped():
    cards = [{"name": "Eel", "text": "Bites."}, {"name": "Moth", "text": "Flutters."}, "Ash", "Oak"]
    page = TablePage(session_of(game="bid-on-blood", bosses=["Ada", "Bruno"], assassins=cards))
    page.press(do(reveal, plays={"Ada": [1000, "Bruno"], "Bruno": ["slot 1", "slot 2"]}, by_step=True))
    assert "apply these by hand" not in both_screens(page)
    press(page, "Skip to the end")
    prompts = re.findall(r'<section class="by-hand".*?</section>', both_screens(page))
    assert [sorted(re.findall("<em>(.*?)</em>", each)) for each in prompts] == [["Bites.", "Flutters."]] * 2
    with pytest.raises(AssertionError, match="Apply the abilities"):
        press(page, "Skip to the end")
    press(page, "End the turn")
    assert page.session.state.turn == 2


def test_a_removed_boss_leaves_an_empty_row_under_the_pointer():
    page = new_page()
    for name in "Bosses", "Remove Ada":
        press(page, name)
    assert page.html().index("An empty seat") < page.html().index("Remove Bruno")


def test_pairs_are_entered_from_real_cards_and_can_be_put_right():
    page = new_page()
    page.press(do(hand_over, card=1000, taker="Cleo"))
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
    page.press(UNDO)
    for name in "Enter pairs", "Enter again: Ada", "3000", "Cleo", "Reveal":
        press(page, name)
    assert page.session.state.reveal.pairs[0] == ("Ada", 3000, "Cleo")


def test_both_screens_follow_each_step_and_past_turns_can_be_read():
    page = new_page()
    plays = {"Ada": [3000, "Bruno"], "Bruno": ["Ada", 2000], "Cleo": ["Ada", "Bruno"]}
    page.press(do(reveal, plays=plays, by_step=True))
    reasons = [
        "Outbid: the top offer is 3000.",
        "Bruno has 1 general left.",
        "Ada and Bruno both put money on",
    ]
    for why in reasons:
        assert why not in both_screens(page)
        press(page, "Next step")
        assert both_screens(page).count(why) == 2
    for name in "End the turn", "1000", "Past turns":
        press(page, name)
    assert [why for why in reasons if why not in page.html()] == []


def test_past_turns_are_paged_from_the_reveal_under_way_back_to_the_first():
    page = new_page()
    press(page, "Past turns")
    assert "No reveal led up to this turn." in page.html()
    plays = {boss: ["slot 1", "slot 2"] for boss in ("Ada", "Bruno", "Cleo")}
    for by_step in False, False, True:
        page.press(do(reveal, plays=plays, by_step=by_step))
    for name, turn in ("Past turns", 3), ("Previous turn", 2), ("Previous turn", 1), ("Next turn", 2):
        press(page, name)
        assert f"Turn {turn}, step by step" in page.html()
