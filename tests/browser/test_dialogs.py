"""Every dialog at the table passes axe-core in both themes, and can be read and pressed on a tablet."""

import pytest

import gmkit
from gmkit import games
from gmkit.engine.files import save_setting
from gmkit.testing.contract import RandomTable
from gmkit.testing.presses import ParsedPage, RandomPlayer, kind_of
from gmkit.ui.game_ui import ui_of
from gmkit.ui.page import OPEN_DIALOG
from gmkit.ui.style import stylesheet
from tests.harness import TABLET
from tests.playing import session_of
from tests.stories import midgame, of

from .test_access import in_both_themes
from .test_legibility import EVERY_GAME, faults

ONE_UNDER_ANOTHER = ".gm { height: auto !important } .gm .veil { position: static !important }"


def collect(page, found):
    """Add the open dialog, and any new one that a button on the page leads to."""
    html, opened = page.html(), page.choices[OPEN_DIALOG]
    _, start, rest = html.partition('<div class="veil"')
    if start:
        found.setdefault(opened[0], start + rest.removesuffix("</div></div>"))
    for control in ParsedPage(start + rest or html).controls:
        kind, _, name = kind_of(control.action).partition(" ")
        if kind == "open" and name not in found and [name] != (opened or [])[:1]:
            page.press(control.action)
            collect(page, found)
            page.choices[OPEN_DIALOG] = opened


def find_dialogs(sessions, wanted):
    """As random play first comes to each."""
    found, player = {}, RandomPlayer(0)
    for turn in range(12):
        save_setting("own-dice", turn == 1)
        for session in sessions():
            page = RandomTable(session, player)
            collect(page, found)
            for _ in page.presses(40 if turn < 2 else 150):
                collect(page, found)
                if wanted <= found.keys():
                    return [found[name] for name in sorted(wanted)]
    pytest.fail(f"never opened {wanted - found.keys()}")


def rare_positions(game):
    """Those that chance is slow to reach."""
    if game.name == "roguish":
        return [session_of(game="roguish", heroes=["Ann"], rooms=["The only room"])]
    return []


def faults_in(browser, dialogs):
    page = browser.new_context(viewport=TABLET, has_touch=True, is_mobile=True).new_page()
    page.set_content(
        '<!doctype html><html lang="en"><title>Dialogs</title>'
        '<meta name="viewport" content="width=device-width">'
        f"<style>{stylesheet(games.every())}</style>"
        '<div class="gm-host whole-tab"><div><div class="gm"></div></div></div>'
    )
    found = []
    for dialog in dialogs:
        page.locator(".gm").evaluate("(page, html) => page.innerHTML = html", dialog)
        found += faults(page, target=32)
    page.add_style_tag(content=ONE_UNDER_ANOTHER + ".gm-host { position: static !important }")
    page.locator(".gm").evaluate("(page, html) => page.innerHTML = html", "".join(dialogs))
    return found + in_both_themes(page)


@pytest.fixture(autouse=True)
def not_waiting_for_the_drive(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


@EVERY_GAME
def test_a_game_s_own_dialogs(browser, game):
    wanted = {dialog.__name__ for dialog in ui_of(game).dialogs}
    dialogs = find_dialogs(lambda: [*of(game).awkward(), midgame(game), *rare_positions(game)], wanted)
    assert faults_in(browser, dialogs) == []


def test_the_dialogs_that_every_table_has(browser):
    page = RandomTable(gmkit.start("the-glass-orchard"), RandomPlayer(0))
    wanted = {dialog.__name__ for dialog in page.dialogs() if dialog not in ui_of(page.board().game).dialogs}
    dialogs = find_dialogs(lambda: [gmkit.start("the-glass-orchard", seed=1)], {*wanted, "key_list"})
    assert faults_in(browser, dialogs) == []
