"""axe-core on every page, in both themes."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from gmkit import games
from gmkit.engine.files import EXAMPLES
from gmkit.pages.addresses import route_to
from tests.harness import open_route, press, visit
from tests.playing import examples
from tests.stories import midgame


def serious(page, inside=None):
    found = Axe().run(page, inside and [inside]).response["violations"]
    return [
        (rule["id"], node["html"][:150], node["failureSummary"][:250])
        for rule in found
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"][:4]
    ]


def in_both_themes(page):
    found = []
    for theme in ("light", "dark"):
        found += serious(page)
        page.evaluate(
            "light => document.querySelector('.gm').classList.toggle('light', light)", theme == "light"
        )
    return found


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_a_game_s_board_editor_and_players_screen(browser, server, game):
    page = visit(browser, server.at(midgame(game)))
    found = in_both_themes(page) + serious(visit(browser, server.players))
    open_route(page, route_to("prepare", examples(game)[0]))
    page.locator("nav .btn").last.click()
    assert found + in_both_themes(page) == []


def test_the_shared_pages_and_dialogs(browser, server):
    page, found = visit(browser, server.at(midgame(games.find("rogue-game")))), []
    press(page, "My dice")
    for name in ("Contest", "Set a meter", "Interrupt", "Players", "Rules", "List the keys", "Dice"):
        press(page, name)
        page.get_by_role("dialog").wait_for()
        found += in_both_themes(page)
        page.keyboard.press("Escape")
    for route in ("", "prepare", "replay", route_to("replay", EXAMPLES / "rogue-game.jsonl")):
        open_route(page, route)
        found += in_both_themes(page)
    assert found == []
