"""A slip in a game's code fails mypy or, where Python's types cannot say it, raises the first time that it runs."""

import re
import subprocess
import sys

import pytest

import gmkit
from gmkit.engine.common_moves import note
from gmkit.engine.deferred import PENDING, DeferredWork
from gmkit.games.rogue_game.moves.contests import contest
from gmkit.pages.table.page import TablePage
from gmkit.scenario.edits import revise
from gmkit.ui.actions import do, do_with_fields, open_dialog

from .harness import ROOT

HEAD = """
from gmkit.engine.game import Game
from gmkit.games.rogue_game import GAME, public, scenario
from gmkit.games.rogue_game.moves.contests import contest
from gmkit.games.rogue_game.ui import dialogs, panels, zone_dialogs
from gmkit.games.rogue_game.ui.choices import BODIES, Board
from gmkit.games.rogue_game.ui.public_view import public_view
from gmkit.pages.table.playing import Playing
from gmkit.ui.actions import call, do, open_dialog
from gmkit.ui.draw import progress_bar
from gmkit.ui.game_ui import GameUI

def slips(board: Board) -> None:
"""
# Each line as it should be, and with a slip in it.
SLIPS = [
    ("do(contest, help=True)", 'do("contset", halp=1)'),
    ("do(contest, free=True)", "do(contest, halp=True)"),
    ("do(contest, free=False)", 'do(contest, free="no")'),
    ("open_dialog(dialogs.plan_ambush)", 'open_dialog("ambsuh")'),
    ("open_dialog(zone_dialogs.leave_zone, to='a')", "open_dialog(zone_dialogs.leave_zone, too='a')"),
    ("call(Playing.on_undo)", 'call("unod")'),
    ("call(Playing.on_tap, 1, '2')", "call(Playing.on_repaly)"),
    ("board.choices[BODIES]", 'board.choices.get("bodeis")'),
    ("not board.choices[BODIES]", 'board.choices["bodeis"]'),
    ("BODIES.set(True)", "BODIES.set('yes')"),
    ("board.state.shadow._replace(dice=0)", "board.state.shadow._replace(dcie=0)"),
    ("public.public(board)", "public.renamed(board)"),
    ("GAME.fill_blanks(board.scenario)", "GAME.filled(board.scenario)"),
    ("scenario.fill_blanks(board.scenario)", "scenario.renamed(board.scenario)"),
    (
        "GameUI(game=GAME, board=[panels.moves], public_view=public_view)",
        "GameUI(game=GAME, board=[panels.moves])",
    ),
    (
        "GameUI(game=GAME, board=[], public_view=public_view)",
        "GameUI(game=GAME, board=['moevs'], public_view=public_view)",
    ),
    (
        "board.deferred.result_or_defer(lambda: 0.5)",
        "progress_bar(board.deferred.result_or_defer(lambda: 0.5), 1)",
    ),
]


def test_mypy_finds_each_slip_and_passes_each_right_line(tmp_path):
    pytest.importorskip("mypy")
    source = HEAD + "".join(f"    {line}\n" for pair in SLIPS for line in pair)
    (tmp_path / "slips.py").write_text(source, "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "mypy", tmp_path / "slips.py"], cwd=ROOT, capture_output=True, text=True
    )
    failed = {
        source.split("\n")[int(line) - 1].strip()
        for line in re.findall(r"slips.py:(\d+): error", done.stdout)
    }
    assert failed == {slip for _, slip in SLIPS}


def test_a_misspelt_field_or_argument_raises():
    session = gmkit.start("witchmother")
    with pytest.raises(TypeError, match="max_hp_lsot"):
        session.state.replace(max_hp_lsot=0)
    with pytest.raises(TypeError, match="zoens"):
        revise(session.scenario, zoens=[])
    with pytest.raises(TypeError, match="halp"):
        do_with_fields(contest, halp=1)


def unlisted(context): ...


@pytest.mark.parametrize(
    ("action", "fields"),
    [(do(unlisted), {}), (open_dialog(unlisted), {}), (do_with_fields(note), {"txet": "a"})],
)
def test_a_move_dialog_or_field_that_the_game_lacks_is_a_crash_and_not_a_refusal(action, fields, caplog):
    page = TablePage(gmkit.start("witchmother"))
    page.press(action, fields)
    assert "gmkit tripped over itself" in page.html()
    caplog.clear()


def test_a_result_of_none_is_not_taken_for_one_that_is_not_ready():
    deferred = DeferredWork()
    assert deferred.result_or_defer(lambda: None) is not PENDING
    assert deferred.waiting == []
