"""Every board and players' screen can be read and pressed, with long names and a crowded position."""

from pathlib import Path

import pytest

from gmkit import games
from gmkit.pages.addresses import route_to
from tests.harness import LAPTOP, TABLET, open_route, press, says, visit
from tests.stories import midgame, of

CHECK = Path(__file__).with_name("legibility.js").read_text("utf-8")
TELEVISION, PHONE = {"width": 1920, "height": 1080}, {"width": 390, "height": 844}
EVERY_GAME = pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)


def faults(page, text=12, target=24, root=".gm"):
    return page.evaluate(CHECK, {"smallestText": text, "smallestTarget": target, "inside": root})


@EVERY_GAME
def test_nothing_is_clipped_covered_or_tiny(browser, server, game):
    """A story's `awkward()` gives sessions with long names and as much in play as a table would have."""
    laptop = visit(browser, server.url, LAPTOP)
    tablet = visit(browser, server.url, TABLET, has_touch=True, is_mobile=True)
    television, phone = (visit(browser, server.players, size) for size in (TELEVISION, PHONE))
    found = {}
    for n, session in enumerate([midgame(game), *of(game).awkward()]):
        session.do("note", text=f"Position {n}", public=True)
        for page in (laptop, tablet):
            open_route(page, route_to("table", session.path))
            page.locator(".journal", has_text=f"Position {n}").wait_for()
        for page in (television, phone):
            page.get_by_text(f"Position {n}").wait_for()
        found[n, "laptop"] = faults(laptop)
        found[n, "tablet"] = faults(tablet, target=32)
        found[n, "television"] = faults(television, text=20)
        found[n, "phone"] = faults(phone)
    lines = [f"position {n} on a {where}: {fault}" for (n, where), each in found.items() for fault in each]
    assert not lines, "\n".join(lines)


def boxes(page, selector):
    return page.eval_on_selector_all(
        selector, "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )


@pytest.mark.parametrize("size", [LAPTOP, TABLET], ids=["laptop", "tablet"])
def test_the_top_bar_holds_still_and_a_notice_covers_no_control(browser, server, size):
    session = midgame(games.find("rogue-game"))
    page = visit(browser, server.at(session), size, has_touch=True)
    before = boxes(page, ".tools .btn")
    for scenario in ("fog-on-pier-nine", "the-drowned-bell"):
        session.do("interrupt", scenario=scenario)
        says(page, f"{session.scenario.title} breaks in")
        assert boxes(page, ".tools .btn") == before
        board = boxes(page, ".board")
        press(page, "Redo", force=True)
        (notice,) = page.locator(".notice").wait_for() or boxes(page, ".notice")
        assert boxes(page, ".board") == board
        assert before[0]["bottom"] <= notice["top"] < notice["bottom"] <= board[0]["top"]
