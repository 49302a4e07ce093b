import csv
import json
import os
import shutil
import subprocess
import sys
from operator import itemgetter
from pathlib import Path

import pytest

import gmkit
from gmkit.cli import main
from gmkit.session import catalog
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


def test_check_expands_wildcards_that_the_shell_did_not(tmp_path, capsys):
    folder = tmp_path / "Games [old]"
    folder.mkdir()
    for name in ("b.yaml", "a [2].yaml", "c.txt"):
        shutil.copy(CLEAN, folder / name)
    assert main(["check", str(folder / "*.yaml"), str(folder / "a [2].yaml")]) == 0
    checked = [Path(line.partition(": ok")[0]).name for line in capsys.readouterr().out.splitlines()]
    assert checked == ["a [2].yaml", "b.yaml", "a [2].yaml"]
    assert main(["check", str(folder / "*.yml")]) == 1
    assert "*.yml" in capsys.readouterr().out


@pytest.mark.parametrize(
    "words",
    [["odds", CLEAN, "--csv"], ["sheet", CLEAN], ["replay", "rogue-game"], ["schema"]],
    ids=itemgetter(0),
)
def test_a_document_is_saved_just_as_it_is_printed(words, tmp_path, capsysbinary):
    saved = tmp_path / "Zoë's copy"
    saved.write_text("an older one")
    assert [main(words), main([*words, "-o", str(saved)])] == [0, 0]
    assert saved.read_bytes() == capsysbinary.readouterr().out


def test_a_document_never_replaces_a_scenario_or_a_log(tmp_path, capsys):
    log, scenario = gmkit.start("witchmother").path, Path(shutil.copy(CLEAN, tmp_path))
    before = log.read_bytes(), scenario.read_bytes()
    assert main(["replay", str(log), "-o", str(log)]) == 1
    assert main(["sheet", str(scenario), "-o", str(scenario)]) == 1
    assert capsys.readouterr().err.count("was left alone") == 2
    assert (log.read_bytes(), scenario.read_bytes()) == before


def run_printing_to(output, words):
    """The exit code, and what was said to the terminal."""
    done = subprocess.run([sys.executable, "-m", "gmkit", *words], stdout=output, stderr=subprocess.PIPE)
    return done.returncode, done.stderr.decode()


@pytest.mark.parametrize(("words", "code"), [(["sheet", CLEAN], 0), (["check", CLEAN, MISSPELT], 1)])
def test_a_closed_pipe_is_no_fault(words, code):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert run_printing_to(pipe, words) == (code, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("words", [["sheet", CLEAN], ["check", CLEAN]])
def test_a_full_disk_is_put_into_words(words):
    with Path("/dev/full").open("wb") as full:
        assert run_printing_to(full, words) == (1, "Could not write the output: no space left on device.\n")


def test_odds_as_text_and_csv(capsys):
    main(["odds", "witchmother"])
    assert "3      yes   0.782000425" in capsys.readouterr().out
    main(["odds", "witchmother", "--csv"])
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert [float(row["win"]) for row in rows] == list(gmkit.odds("witchmother").win)


@pytest.mark.parametrize("path", catalog.bundled_scenarios(), ids=lambda path: path.stem)
def test_a_sheet_needs_no_other_file(path, capsys):
    assert main(["sheet", str(path)]) == 0
    page = capsys.readouterr().out
    assert page.startswith("<!doctype html>")
    assert not {"script", "link"} & ParsedPage(page).tags
    assert page.count("<img") == page.count(' src="data:image/')  # a picture is inside the page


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
    [
        ["replay", CLEAN],
        ["replay", "nothing"],
        ["odds", MISSPELT],
        ["sheet", "."],
        ["--port", "70000"],
        ["schema", "-o", "."],
        ["schema", "-o", "no/such/folder.json"],
    ],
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
