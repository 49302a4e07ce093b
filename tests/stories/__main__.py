"""Write the bundled example logs and the manual's screenshots: `python -m tests.stories`."""

import os
import shutil
from tempfile import TemporaryDirectory

from gmkit import games
from gmkit.engine.files import EXAMPLES
from gmkit.pages.addresses import route_to
from tests.harness import ROOT, Server, chromium, open_route, press, visit

from . import midgame, of


def shoot(page, name):
    page.mouse.move(0, 0)
    page.wait_for_timeout(800)
    page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


with TemporaryDirectory() as home, Server(home) as server, chromium() as browser:
    os.environ["GMKIT_HOME"] = home
    EXAMPLES.mkdir(exist_ok=True)
    page = visit(browser, server.url)
    for game in games.every():
        shutil.copyfile(of(game).story().path, EXAMPLES / f"{game.name}.jsonl")
        open_route(page, route_to("table", midgame(game).path))
        shoot(page, game.name)
    shoot(visit(browser, server.players), "players")
    open_route(page, "prepare/bundled/witchmother.yaml")
    press(page, "Zones")
    shoot(page, "prepare")
    open_route(page, route_to("replay", EXAMPLES / "rogue-game.jsonl"))
    for name in ("Luck", "Back a chapter", "Back a chapter", "Back a move"):
        press(page, name)
    shoot(page, "replay")
