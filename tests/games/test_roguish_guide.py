"""Roguish's guide, and the buttons that it names."""

import re
from html import unescape
from random import Random

import pytest

import gmkit
from gmkit.games.roguish.ui import dialogs
from gmkit.games.roguish.ui.choices import TARGET
from gmkit.games.roguish.ui.guide import next_step
from gmkit.pages.table.page import TablePage
from gmkit.testing.presses import ParsedPage, RandomPlayer
from gmkit.ui.actions import CLOSE_DIALOG, open_dialog

from .test_roguish import CELL, DRAGON, LAIR, STAIRS, after_looting, dungeon, hero

TREASURES = [{"name": f"A {kind}", "kind": kind} for kind in ("magical", "cursed", "trap", "mimic")]


def button_action(page, label):
    """Of the last button whose text starts so, which is in the dialog if one is open."""
    buttons = re.findall("<button .*?</button>", page.html())
    found = [each for each in buttons if unescape(re.sub("<.*?>", "", each)).startswith(label)]
    return ParsedPage(found[-1]).controls[0].action


def named_actions(page):
    prompt = next_step(page.board())
    return [answer.action for answer in prompt.answers] + [
        button_action(page, label) for label in prompt.moves
    ]


def carry_out(page, action, chance):
    """Press it, and then anything in the dialogs that follow, until a move is played."""
    before = page.session.last
    assert page.press(action) is not False, page.notice
    for _ in range(30):
        if page.session.last is not before:
            page.press(CLOSE_DIALOG)
            return
        controls = [
            each.action for each in ParsedPage(page.html().partition('<div class="veil"')[2]).controls
        ]
        moves = [each for each in controls if each.parts().method == "do"]
        assert controls, "it played no move, and opened no dialog"
        page.press(
            chance.choice(
                moves or [each for each in controls if "make_card" in each.json or "monsters" in each.json]
            )
        )
    pytest.fail(f"nothing came of {action}")


def small_box(chance):
    rooms = chance.choices(
        [LAIR, LAIR | CELL, CELL, STAIRS, STAIRS | {"monster": True}], k=chance.randint(0, 7)
    )
    return dungeon(*rooms, monsters=["Rat", DRAGON], treasures=TREASURES)


@pytest.mark.parametrize("seed", range(8))
def test_in_random_play_every_step_that_the_guide_names_works(seed):
    chance, player = Random(seed), RandomPlayer(seed)
    page = TablePage(session := small_box(chance))
    for _ in range(50):
        for _ in range(chance.choice([0, 0, 4])):
            player.press(page)
        page.press(CLOSE_DIALOG)
        actions = named_actions(page)
        if session.state.status == "over":
            actions = actions[:1]  # the other only shows the fridge
        assert actions
        for action in actions:
            assert page.press(action) is not False, (next_step(page.board()), page.notice)
            page.press(CLOSE_DIALOG)
            if action.parts().method == "do":
                page.press(button_action(page, "↶ Undo"))
        carry_out(page, chance.choice(actions), chance)


@pytest.mark.parametrize("seed", range(3))
def test_a_table_that_only_follows_the_guide_reaches_the_end(seed):
    chance = Random(seed)
    page = TablePage(session := gmkit.start("underwhelm", seed=seed))
    for _ in range(600):
        if session.state.status == "over":
            break
        carry_out(page, chance.choice(named_actions(page)), chance)
    assert session.state.status == "over"
    assert all(each.fate or each.walked_out for each in session.state.heroes)


def guide_says(session):
    return next_step(TablePage(session).board()).text


def test_a_new_table_starts_by_making_its_own_heroes():
    page = TablePage(session := gmkit.start("underwhelm"))
    page.press(button_action(page, "Make our own"))
    assert (session.state.heroes, 'aria-label="A new hero"' in page.html()) == ((), True)
    session.do("join")
    assert guide_says(session).startswith("Each player makes a hero")


def test_the_guide_covers_death_a_ghosts_turn_and_an_empty_dungeon():
    session = dungeon(CELL)
    for _ in range(12):
        session.do("scratch")
    assert guide_says(session) == "Ann's card is blotted out, which is fatal."
    session.do("retire", fate="died")
    assert guide_says(session) == "Ann has died, but their player plays on."
    session.do("stay_on", hero="Ann", role="ghost")
    session.do("turn", hero="Ann")
    assert guide_says(session).startswith("Ann is a ghost")
    for name in "Bo", "Cy":
        session.do("retire", hero=name, fate="fled")
    assert guide_says(session).startswith("Nobody is left")


def test_the_guide_covers_a_trap_a_legend_and_stairs_as_the_last_card():
    assert guide_says(after_looting("trap", "Ann")).startswith("A trap!")
    session = dungeon(STAIRS | {"monster": True}, monsters=[DRAGON])
    session.do("open_door", hero="Bo")
    assert guide_says(session).startswith("Dragon is legendary")
    session.do("defeat")
    assert guide_says(session) == "The stairs were the last room in the pile."


def test_defeated_names_its_target_keeps_it_and_fells_only_one():
    session = dungeon()
    for name in "Rat", "Bat":
        session.do("make_monster", name=name, here=True)
    TablePage(session).press(TARGET.set(session.state.foes[1].card))
    reloaded = TablePage(gmkit.resume(session.path))
    assert "Defeated<small>Bat<" in reloaded.html()
    for _ in range(2):
        reloaded.press(button_action(reloaded, "Defeated"))
    assert (reloaded.session.last.says, reloaded.session.meters["monsters_alive"]) == ("Bat is defeated.", 1)


def test_a_second_press_on_drop_drops_nothing_more():
    page = TablePage(session := dungeon())
    page.press(open_dialog(dialogs.back_of_card, id="ann"))
    for label in "Leather cap", "Drop", "Drop":
        page.press(button_action(page, label))
    assert hero(session, "Ann").gear == ("Short sword",)
