"""Panels as widgets, under plain Voilà, whose own stylesheets and light theme are then in force."""

from contextlib import contextmanager

import nbformat
import pytest
from playwright.sync_api import expect

import gmkit
from gmkit import games
from tests.harness import LAPTOP, ROOT, press
from tests.pictures import picture, picture_size
from tests.playing import write_files
from tests.stories import midgame

from .test_install import host
from .test_legibility import faults


@pytest.fixture(scope="module")
def voila(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebooks")
    with host("voila", folder, "--no-browser", "--Voila.ip=127.0.0.1", "--port=18866") as url:
        yield folder, url


@contextmanager
def served(browser, voila, home, source):
    folder, url = voila
    head = f"import os; os.environ['GMKIT_HOME'] = {str(home)!r}\nimport gmkit\nfrom ipywidgets import *\n"
    nbformat.write(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(head + source)]), folder / "a.ipynb"
    )
    page = browser.new_context(viewport=LAPTOP).new_page()
    page.goto(f"{url}voila/render/a.ipynb")
    page.locator(".gm").first.wait_for(timeout=60_000)
    yield page
    page.goto("about:blank")  # which shuts its kernel down


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_every_panel_can_be_read_alone_from_320_pixels_up(browser, voila, home, game):
    session = midgame(game)
    source = f"""s = gmkit.resume({str(session.path)!r})
VBox([gmkit.panel(s, name) for name in gmkit.panels(s)], layout={{"width": "320px"}}).add_class("column")"""
    with served(browser, voila, home, source) as page:
        expect(page.locator(".gm.alone.light")).to_have_count(len(gmkit.panels(session)))
        found = []
        for width in (320, 640, 1200):
            page.eval_on_selector(".column", f"box => box.style.width = '{width}px'")
            found += [f"{width} px: {fault}" for fault in faults(page, root=".column")]
            heights = page.eval_on_selector_all(
                "[data-panel]", "all => all.map(p => [p.dataset.panel, p.offsetHeight])"
            )
            found += [f"{width} px: {name} is {height} px high" for name, height in heights if height < 16]
        assert not found, "\n".join(found)


def test_panels_share_out_stock_boxes_and_a_key_goes_to_one_of_them(browser, voila, home):
    one, other = gmkit.start("witchmother"), gmkit.start("the-toll-house")
    source = f"""one, other = gmkit.resume({str(one.path)!r}), gmkit.resume({str(other.path)!r})
twice = gmkit.panel(one, "moves")
VBox([
    HBox([twice, IntSlider(), gmkit.panel(other, "party")]),
    GridBox([twice, gmkit.panel(one, "party")], layout={{"grid_template_columns": "1fr 1fr"}}),
    Tab([gmkit.panel(other, "moves"), gmkit.panel(one, "log")]),
    AppLayout(left_sidebar=gmkit.panel(one, "result"), center=gmkit.meter(one, "round")),
    HBox([gmkit.board(other), Label("A clock")]),
    gmkit.prepare("witchmother"),
])"""
    with served(browser, voila, home, source) as page:
        expect(page.locator(".gm:visible")).to_have_count(9)
        assert min(page.eval_on_selector_all(".gm:visible", "all => all.map(gm => gm.offsetWidth)")) > 250
        sheets = (
            "[...document.querySelectorAll('style')].filter(s => s.textContent.includes('.gm-host')).length"
        )
        assert page.evaluate(sheets) == 1

        press(page.locator("[data-panel=moves]").nth(1), "Ambush")
        expect(page.locator(".dialog")).to_have_count(2)  # one for each view of that panel
        assert (
            page.evaluate(
                "[...document.querySelectorAll('.gm-host')].findIndex(h => h.contains(document.activeElement))"
            )
            == 2
        )
        page.keyboard.press("a")
        result = page.locator("[data-panel=result]")
        expect(result).to_contain_text("The ambush works")
        page.keyboard.press("r")  # which is on another panel of the same session
        expect(result).to_contain_text("Round 2")
        page.evaluate("document.body.dataset.jpThemeLight = 'false'")
        expect(page.locator(".gm.alone.light")).to_have_count(0)
    one.refresh()
    other.refresh()
    assert ([entry.move for entry in one.trail.entries], other.last.move) == (
        ["start", "ambush", "next_round"],
        "start",
    )


def test_only_the_view_that_asked_downloads_a_file(browser, voila, home):
    with served(browser, voila, home, "page = gmkit.prepare('witchmother'); VBox([page, page])") as page:
        expect(page.locator(".gm")).to_have_count(2)
        downloads = []
        page.on("download", downloads.append)
        with page.expect_download():
            press(page, "Download")
        press(page, "YAML")
        expect(page.locator(".in-yaml")).to_have_count(2)
        assert len(downloads) == 1


@pytest.mark.parametrize("game", games.BUILT_IN)
def test_a_game_s_notebook_is_one_screen_that_can_be_read(browser, voila, home, game):
    notebook = nbformat.read(ROOT / "notebooks" / f"{game.replace('-', '_')}.ipynb", 4)
    with served(browser, voila, home, notebook.cells[0].source) as page:
        expect(page.locator("[data-panel=result]")).to_contain_text("begins")
        box = page.locator(".widget-gridbox").bounding_box()
        assert box["y"] + box["height"] <= LAPTOP["height"]
        found = faults(page, root=".widget-gridbox")
        assert not found, "\n".join(found)


def test_a_picture_is_drawn_with_none_of_the_launchers_routes(browser, voila, home):
    write_files(home / "scenarios", keep="game: rogue-game\nimage: map.png\nparty: {}\nzones: [Ward]\n")
    (home / "scenarios" / "map.png").write_bytes(picture())
    with served(browser, voila, home, "gmkit.panel(gmkit.start('keep'), 'read_aloud')") as page:
        assert picture_size(page, ".handouts .picture") == [40, 30]
