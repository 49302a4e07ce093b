"""Write the bundled example logs and the manual's pictures: `python -m tests.stories`."""

import io
import os
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from PIL import Image

import gmkit
from gmkit import games
from gmkit.engine.files import EXAMPLES
from gmkit.pages.addresses import route_to
from tests.harness import ROOT, Server, chromium, open_route, press, visit

from . import midgame, of


def shoot(page, name):
    """A palette of 256 colours makes the file much smaller."""
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(
        ROOT / "docs" / "images" / f"{name}.png", optimize=True
    )


def shoot_dashboard(browser, home):
    with Server(home) as server:
        page = visit(browser, server.url)
        for game in games.every():
            open_route(page, route_to("table", midgame(game).path))
            if game.name == "rogue-game":  # at the scenario's own spending, this party cannot lose
                press(page, "Raise the Light Dice that the odds assume")
            shoot(page, game.name)
        open_route(page, route_to("table", midgame(games.find("rogue-game")).path))
        press(page, "Show")
        players = visit(browser, server.players)
        players.get_by_text("The wall is wet").wait_for()
        shoot(players, "players")
        open_route(page, "prepare/bundled/the-glass-orchard.yaml")
        press(page, "Zones")
        shoot(page, "prepare")
        open_route(page, route_to("replay", EXAMPLES / "blackguard.jsonl"))
        for name in ["Luck", "Back a chapter", *["Back a move"] * 5]:
            press(page, name)
        shoot(page, "replay")


def shoot_notebook(browser, home):
    """The README's own cell, served, with a few rolls made in the session that it resumes."""
    session = gmkit.start("the-drowned-bell", name="Fridays", seed=1)
    for skill, dice in [("stealth", [3, 1, 6, 2]), ("charm", [4, 2]), ("breaking", [5, 3, 2])]:
        session.do("attempt", skill=skill, dice=dice)
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    path = Path(home) / "my.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), path)
    with Server(home, "serve", str(path)) as server:
        shoot(visit(browser, server.url, {"width": 1500, "height": 410}), "notebook")


with TemporaryDirectory() as home, chromium() as browser:
    os.environ["GMKIT_HOME"] = home
    EXAMPLES.mkdir(exist_ok=True)
    for game in games.every():
        shutil.copyfile(of(game).story().path, EXAMPLES / f"{game.name}.jsonl")
    shoot_dashboard(browser, home)
    shoot_notebook(browser, home)
