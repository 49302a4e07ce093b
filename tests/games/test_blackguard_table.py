"""Blackguard at the table: what is entered is kept, and the players are told only what is so."""

import pytest

from gmkit.games.blackguard.ui.choices import STYLE
from gmkit.pages.table.page import TablePage
from gmkit.report import recap
from gmkit.serve.players_view import players_view
from gmkit.testing.presses import ParsedPage
from gmkit.ui.actions import call
from tests.playing import session_of


def caper():
    return session_of(
        game="blackguard",
        criminal={"name": "Wren"},
        prize="Gold teeth",
        obstacles=["A porter"],
        house_rules={"equipment": True},
    )


def press_breaking(page):
    actions = [control.action for control in ParsedPage(page.html()).controls]
    page.press(next(each for each in actions if each.parts().kwargs.get("skill") == "breaking"))


def told(session):
    return players_view(session) + recap.export(session, "md", players=True)


@pytest.mark.parametrize(
    ("typed", "symbols"),
    [("1 ? !", ["suspicion", "danger"]), ("1 ! £", ["danger", "swag"]), ("1 £ *", ["swag", "success"])],
)
def test_the_signs_on_the_dice_can_be_typed(typed, symbols):
    page = TablePage(caper())
    page.press(call(TablePage.on_own_dice))
    page.press(STYLE.set(True))
    press_breaking(page)
    page.press(call(TablePage.on_throw), {"typed": typed})
    assert [(die.symbol, die.typed) for die in page.session.last.dice[1:]] == [(s, True) for s in symbols]


def test_undo_gives_back_the_style_die():
    page = TablePage(caper())
    page.press(STYLE.set(True))
    press_breaking(page)
    assert page.choices[STYLE] is False
    page.press(call(TablePage.on_undo))
    press_breaking(page)
    assert "Style die" in [die.name for die in page.session.last.dice]


WIN = [("set", {"meter": "obstacles", "value": 1}), ("attempt", {"skill": "breaking", "dice": [5, 3]})]
BAR = ("bar", {"method": "Bluffing"})
REOPEN = ("set", {"meter": "status", "value": "playing"})
EQUIP = [("set", {"meter": "cash", "value": 1}), ("buy", {"item": "Rope"})]
CORRECTIONS = [
    ("is won", [*WIN, REOPEN]),
    ("is won", [*WIN, ("set", {"meter": "obstacles", "value": 2})]),
    ("is won", [*EQUIP, *WIN, ("reroll", {"item": "Rope", "die": 1, "dice": [1]})]),
    ("abandons", [("abandon", {}), REOPEN]),
    ("The butler", [*WIN, ("solve", {"answer": "The butler"}), ("solve", {"answer": "The cook"})]),
    ("Barred here", [BAR, ("unbar", {"number": 1})]),
    ("Bluffing", [BAR, ("name_method", {"number": 1, "method": "Fibbing"})]),
    ("A swan", [("set_job", {"prize": "A swan"}), ("set_job", {"prize": "A goose"})]),
    ("A swan", [*WIN, ("sequel", {"prize": "A swan"}), ("suggest", {})]),
    ("Robin", [("set_criminal", {"name": "Robin"}), ("set_criminal", {"name": "Jay"})]),
    ("good at Charm", [("set_skill", {"skill": skill, "rank": "good"}) for skill in ("charm", "stealth")]),
    ("on: bribes", [("house_rule", {"name": "bribes", "on": on}) for on in (True, False)]),
    ("A porter", [("reveal", {}), ("reveal", {})]),
]


@pytest.mark.parametrize(("words", "moves"), CORRECTIONS)
def test_what_is_taken_back_leaves_the_players_screen_and_recap(words, moves):
    session = caper()
    for move, args in moves:
        session.do(move, **args)
    assert words not in told(session)
    session.undo()
    assert words in told(session)


def test_an_attempt_records_who_faced_what():
    session = caper()
    session.do("attempt", skill="breaking", dice=[5, 3])
    assert (session.last.actor, session.last.target) == ("Wren", "A porter")
