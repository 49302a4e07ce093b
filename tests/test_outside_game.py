"""A package outside gmkit can add a game, and hold it to the contract."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from .harness import ROOT
from .playing import DATA

ITS_TESTS = """
import gmkit
from coin_toss import GAME
from gmkit.testing import GameContract

class TestCoinToss(GameContract):
    game = GAME
    max_games = 2

    def disguise(self, scenario, state, marker):
        return scenario.replace(secret=marker), state

def test_the_dashboard_has_it():
    dashboard = gmkit.dashboard()
    assert "Play Best of Three" in dashboard.html
    assert ".panels.coin-toss" in gmkit.widgets.stylesheet_widget(whole_tab=False)._css
    assert gmkit.start("best-of-three").do("toss", dice=[2]) == "Heads."
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = shutil.copytree(DATA / "outside_game", tmp_path_factory.mktemp("outside") / "source")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True)
    return next(source.glob("dist/*.whl"))


def run_its_tests(wheel, folder, slip=("", ""), only=""):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    code = folder / "site" / "coin_toss" / "__init__.py"
    code.write_text(code.read_text("utf-8").replace(*slip), "utf-8")
    (folder / "test_coin_toss.py").write_text(ITS_TESTS, "utf-8")
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(folder / "site")])}
    command = [sys.executable, "-m", "pytest", "-q", "-k", only, "test_coin_toss.py"]
    return subprocess.run(
        command, cwd=folder, env=env | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}, capture_output=True, text=True
    )


def test_an_installed_game_is_found_and_passes_the_contract(wheel, tmp_path):
    done = run_its_tests(wheel, tmp_path)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("slip", "test"),
    [
        (('"Tails."', "context.scenario.secret"), "secrets_never_reach"),
        (('"Tails."', "context.scenario.notes"), "secrets_never_reach"),
        (("heads=scene.state.heads", "heads=len(scene.scenario.secret)"), "secrets_never_reach"),
        (("state.replace(heads=heads)", "state"), "either_end"),
        (("moves=[toss]", "moves=[toss, meters]"), "reaches_everything"),
    ],
)
def test_the_contract_fails_a_game_that_breaks_it(wheel, tmp_path, slip, test):
    assert "1 failed" in run_its_tests(wheel, tmp_path, slip, only=test).stdout
