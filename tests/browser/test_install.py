"""gmkit away from its checkout, and in other hosts than its own launcher."""

import filecmp
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

import gmkit
from gmkit import games
from gmkit.session import catalog
from tests.harness import LAPTOP, ROOT, Server, press, says, visit


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, unpacked where it comes before the checkout."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    shutil.unpack_archive(next(folder.glob("*.whl")), folder / "site", "zip")
    return folder / "site"


@contextmanager
def host(*command, **options):
    """A Jupyter server, and the address that it prints."""
    with subprocess.Popen(
        [sys.executable, "-m", *command], stderr=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            yield next(found[0] for line in process.stderr if (found := re.search(r"http://127\S+", line)))
        finally:
            process.terminate()
            process.communicate()


def test_the_wheel_serves_every_scenario_outside_the_checkout(browser, installed, tmp_path):
    with Server(tmp_path / "Mes parties d'été", env={"PYTHONPATH": str(installed)}, cwd=tmp_path) as server:
        page = visit(browser, server.url)
        assert page.locator(".card").count() == len(catalog.bundled_scenarios())
        press(page, "Replay a session")
        press(page, "Replay Stronghold")
        press(page, "Play on from here")
        says(page, "The run is won")
        press(page, "Rules")
        assert "Marquisat" in page.get_by_role("dialog").inner_text()
        assert str(installed) in server.kernels()[0].cwd()


@contextmanager
def first_cell_in_lab(browser, installed, notebook, folder):
    """A page of `gmkit lab`, with this notebook open and its first cell running."""
    env = os.environ | {
        "PYTHONPATH": str(installed),
        "JUPYTER_CONFIG_DIR": str(folder),
        "JUPYTER_DATA_DIR": str(folder),
    }
    with host("gmkit", "lab", "--no-browser", "--port", "18888", env=env, cwd=folder) as url:
        page = browser.new_context(viewport=LAPTOP).new_page()
        page.goto(re.sub(r"/lab\S*\?", f"/lab/tree/notebooks/{notebook}?", url))
        page.get_by_text("| Idle").wait_for(timeout=60_000)
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
        page.locator(".gm").first.wait_for(timeout=60_000)
        yield page
        page.close()


def test_lab_takes_an_upload_that_is_too_large_for_one_message(browser, installed, home, tmp_path):
    large = tmp_path / "large.jsonl"
    large.write_bytes((gmkit.EXAMPLES / "rogue-game.jsonl").read_bytes() + b" " * 12_000_000 + b"\n")
    with first_cell_in_lab(browser, installed, "replay.ipynb", tmp_path) as page:
        page.get_by_label("Upload a log").set_input_files(large)
        says(page, "The run is won")
    [kept] = (home / "sessions").glob("*.jsonl")
    assert filecmp.cmp(kept, large, shallow=False)


def test_lab_opens_working_copies_of_the_notebooks(browser, installed, home, tmp_path):
    (home / "notebooks").mkdir(parents=True)
    (home / "notebooks" / "prepare.ipynb").write_text("mine")
    with first_cell_in_lab(browser, installed, "rogue_game.ipynb", tmp_path) as page:
        press(page, "Next round")
        says(page, "Round 2")
        page.keyboard.press("z")
        says(page, "begins")
    assert (home / "notebooks" / "prepare.ipynb").read_text() == "mine"
    assert {name.replace("-", "_") for name in games.names()} < {
        path.stem for path in (home / "notebooks").iterdir()
    }


def test_a_game_s_notebook_works_under_plain_voila(browser, home):
    with host(
        "voila",
        ROOT / "notebooks" / "rogue_game.ipynb",
        "--no-browser",
        "--Voila.ip=127.0.0.1",
        "--port=18877",
    ) as url:
        page = visit(browser, url)
        press(page, "Contest")
        says(page, "Shadow dice 7 → 6")
    assert gmkit.resume(catalog.list_files(home / "sessions", ".jsonl")[0]).meters["shadow_dice"] == 6
