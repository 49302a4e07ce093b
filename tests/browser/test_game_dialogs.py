"""axe-core on a game's dialogs, in both themes. They are laid out on one page, with no server."""

import pytest

from gmkit import games
from gmkit.testing.contract import RandomTable
from gmkit.testing.presses import RandomPlayer
from gmkit.ui.game_ui import ui_of
from gmkit.ui.page import OPEN_DIALOG
from gmkit.ui.style import stylesheet
from tests.stories import midgame, of

from .test_access import in_both_themes

ONE_UNDER_ANOTHER = ".gm { height: auto } .gm .veil { position: static !important }"


def dialogs_of(game):
    """As random play first finds each."""
    own, found, player = {dialog.__name__ for dialog in ui_of(game).dialogs}, {}, RandomPlayer(0)
    for session in (midgame(game), *of(game).awkward()):
        page = RandomTable(session, player)
        for _ in page.presses(50):
            if opened := page.choices[OPEN_DIALOG]:
                _, start, rest = page.html().partition('<div class="veil"')
                found.setdefault(opened[0], start + rest.removesuffix("</div></div>"))
    return {name: html for name, html in found.items() if name in own}


@pytest.mark.parametrize("name", ["blackguard", "roguish", "bid-on-blood"])
def test_a_game_s_dialogs(browser, name):
    game = games.find(name)
    dialogs = dialogs_of(game)
    assert len(dialogs) > len(ui_of(game).dialogs) / 2
    page = browser.new_page()
    page.set_content(
        '<!doctype html><html lang="en"><title>Dialogs</title>'
        f"<style>{stylesheet([game])}{ONE_UNDER_ANOTHER}</style>"
        f'<div class="gm">{"".join(dialogs.values())}</div>'
    )
    assert in_both_themes(page) == []
