import csv
import json
import subprocess
import sys

import pytest

import gmkit
from gmkit.cli import main
from gmkit.session import library
from gmkit.testing.presses import ParsedPage

from .playing import DATA

CLEAN, MISSPELT = (str(DATA / "files" / name) for name in ("clean.yaml", "refused/misspelt-key.yaml"))


def test_check_goes_through_every_file(capsys):
    assert main(["check", CLEAN]) == 0
    assert main(["check", MISSPELT, "no/such.yaml", CLEAN]) == 1
    _, misspelt, missing, clean = capsys.readouterr().out.splitlines()
    assert misspelt.startswith(f"{MISSPELT}:3: ")
    assert "no such file" in missing
    assert clean.endswith("ok (The Salt Tower)")


def test_odds_as_text_and_csv(capsys):
    main(["odds", "witchmother"])
    assert "3      yes   0.782000425" in capsys.readouterr().out
    main(["odds", "witchmother", "--csv"])
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert [float(row["win"]) for row in rows] == list(gmkit.odds("witchmother").win)


@pytest.mark.parametrize("path", library.bundled_scenarios(), ids=lambda path: path.stem)
def test_a_sheet_needs_no_other_file(path, capsys):
    assert main(["sheet", str(path)]) == 0
    page = capsys.readouterr().out
    assert page.startswith("<!doctype html>")
    assert not {"script", "link", "img"} & ParsedPage(page).tags


def test_a_sheet_has_all_of_a_scenario(capsys):
    main(["sheet", CLEAN])
    page = capsys.readouterr().out
    assert all(
        text in page for text in ["007", "Sign: keep out", "Calls for Zoë", "Sees in fog", "Marquisat"]
    )


def test_replay_by_name_says_what_it_skipped(home, capsys):
    session = gmkit.start("witchmother")
    session.do("contest", dice=[9, 4, 11])
    session.path.write_bytes(session.path.read_bytes() + b'{"n":')
    assert main(["replay", session.path.stem, "--home", str(home)]) == 0
    out, err = capsys.readouterr()
    assert (
        "Shadow 11 beats Light 9: they slip past. (Light Die 9, Shadow Die 4, Shadow Die 11; Shadow dice 7 → 6"
        in out
    )
    assert "Skipped 1 damaged line" in err


@pytest.mark.parametrize(
    "words",
    [["replay", CLEAN], ["replay", "nothing"], ["odds", MISSPELT], ["sheet", "."], ["--port", "70000"]],
)
def test_a_refusal_is_words_and_exit_1(words, capsys):
    assert main(words) == 1
    out, err = capsys.readouterr()
    assert (out, bool(err)) == ("", True)


def test_the_schema_is_json(capsys):
    main(["schema"])
    assert "rogue-game" in json.loads(capsys.readouterr().out)["properties"]["game"]["enum"]


def test_commands_without_a_page_import_no_heavy_library():
    script = (
        "import sys, gmkit, gmkit.cli; log = str(gmkit.start('witchmother').path);"
        "[gmkit.cli.main([word, 'witchmother']) for word in ('check', 'odds', 'sheet')];"
        "gmkit.cli.main(['replay', log]);"
        "sys.exit(sorted({'pandas', 'ipywidgets', 'voila', 'tornado'} & set(sys.modules)) or 0)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
