"""`gmkit serve`, on notebooks that a GM might write."""

import json

import nbformat
from playwright.sync_api import expect

import gmkit
from gmkit.engine.files import save_setting
from tests.browser.test_access import serious
from tests.browser.test_launcher import eventually, status
from tests.harness import Server, press, visit

TWO_GAMES = """
import gmkit
from ipywidgets import HBox, IntSlider, VBox, link

heist = gmkit.start("the-drowned-bell", name="Heist", resume=True)
run = gmkit.start("witchmother", name="Run", resume=True)

def dogs(session):
    if session.change == "move" and session.last.move == "next_round":
        session.do("note", text="Dogs bark.", public=True)

run.observe(dogs)
slider = IntSlider(description="Alert", max=20, continuous_update=False)
link((gmkit.meter(heist, "alert"), "value"), (slider, "value"))
left = VBox([gmkit.panel(run, name) for name in ("party", "log")])
HBox([left, VBox([gmkit.panel(heist, "alert_meter"), slider])])
"""
OTHER_LIBRARY = """
import anywidget

class Clock(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.textContent = 'Midnight' } }"

Clock()
"""


def write_notebook(path, *cells):
    """Text is a cell of code."""
    cells = [nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return str(path)


def logs(home):
    return sorted(home.glob("sessions/*.jsonl"))


def test_two_games_a_slider_and_a_house_rule_carry_on_after_a_refresh(browser, home, tmp_path):
    with Server(home, "serve", write_notebook(tmp_path / "my.ipynb", TWO_GAMES)) as server:
        players, page = visit(browser, server.players), browser.new_page()
        page.goto(server.url)
        press(page, "Next round")
        expect(players.locator(".told li").first).to_have_text("Dogs bark.")

        page.get_by_role("slider").press("ArrowRight")
        expect(players.locator("main > h1")).to_have_text("The Drowned Bell")

        save_setting("theme", "light")
        page.reload()
        expect(page.locator("body")).to_have_css("background-color", "rgb(239, 233, 220)")
        expect(page.locator(".gm.light")).to_have_count(3)
        assert [fault for fault in serious(page) if "noUi" not in fault[1]] == []  # the slider is not ours
        expect(page.locator(".widget-readout")).to_have_text("1")
        expect(page.locator(".journal")).to_contain_text("Dogs bark.")
        press(page, "Next round")
        expect(players.locator(".told")).to_contain_text("Round 3")
        expect(players.locator(".told li").first).to_have_text("Dogs bark.")
    heist, run = sorted(map(gmkit.resume, logs(home)), key=lambda session: session.name)
    assert heist.meters["alert"] == 1
    assert list(run.frame().move) == ["start", "next_round", "note", "next_round", "note"]


def test_every_kind_of_cell_shows_offline_and_an_error_has_its_place(browser, home, tmp_path):
    (tmp_path / "house.py").write_text("MOTTO = '<b>Quietly</b>'")
    (tmp_path / "map.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>')
    notebook = write_notebook(
        tmp_path / "my.ipynb",
        nbformat.v4.new_markdown_cell("# Fridays\n![The map](map.svg)"),
        "import house\nprint(house.MOTTO)",
        "import pandas as pd\nloot = pd.DataFrame({'gold': [7, 9]})\nloot",
        "loot.plot();",
        "from ipywidgets import Button\nButton(description='Ring', icon='bell')",
        OTHER_LIBRARY,
        "def share(among):\n    return 16 / among",
        "\nthieves = 0\nshare(thieves)",
    )
    with Server(home, "serve", notebook) as server:
        page, asked = browser.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(server.url)
        expect(page.get_by_role("heading", name="Fridays")).to_be_visible()
        assert page.get_by_alt_text("The map").evaluate("picture => picture.naturalWidth") == 40
        for text in ("<b>Quietly</b>", "gold", "Midnight"):
            expect(page.get_by_text(text, exact=True)).to_be_visible()
        expect(page.locator(".jp-RenderedImage img")).to_be_visible()
        expect(page.get_by_role("button", name="Ring")).to_have_css("background-color", "rgb(36, 41, 56)")
        expect(page.get_by_role("alert")).to_contain_text("Cell 8, line 3share(thieves)ZeroDivisionError")
        page.mouse.wheel(0, 5000)
        expect(page.get_by_text("Fix it")).to_be_in_viewport()
    assert [url for url in asked if url.startswith("http") and not url.startswith(server.origin)] == []


def test_it_runs_only_when_asked_and_as_it_was_last_saved(browser, home, tmp_path):
    path = tmp_path / "my.ipynb"
    with Server(home, "serve", write_notebook(path, "import gmkit\ngmkit.start('witchmother')")) as server:
        token = server.url.partition("/?")[2]
        assert [status(f"{server.origin}/"), status(f"{server.origin}/my.ipynb?{token}")] == [403, 404]
        page = browser.new_page()
        page.goto(server.url)
        expect(page.get_by_text("Witchmother").first).to_be_visible()
        first = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
        assert eventually(lambda: len(server.kernels()) == 2)

        write_notebook(path, "if True print(1)")
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("Cell 1, line 1if True print(1)SyntaxError")
        assert eventually(lambda: status(f"{server.origin}/api/kernels/{first}?{token}") == 404)

        path.write_text("{")
        page.reload()
        expect(page.locator("body")).to_contain_text("my.ipynb is damaged")
    assert len(logs(home)) == 1
