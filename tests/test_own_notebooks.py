"""`gmkit serve` refuses what it cannot serve, and `gmkit lab` looks after the GM's copies."""

import json

import pytest

from gmkit import cli
from gmkit.serve import lab
from gmkit.serve.own_notebook import markdown_cell

IN_R = {"nbformat": 4, "nbformat_minor": 5, "cells": [], "metadata": {"kernelspec": {"language": "R"}}}


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("gone.ipynb", None, "Could not read"),
        ("", None, "is a folder"),
        ("run.yaml", b"game: none", "run.yaml is not a notebook"),
        ("my.ipynb", b"", "my.ipynb is damaged"),
        ("my.ipynb", b"\xff\xfe", "my.ipynb is damaged"),
        ("my.ipynb", b"[]", "my.ipynb is damaged"),
        ("my.ipynb", b'{"nbformat": 4, "metadata": {}}', "my.ipynb is damaged"),
        ("my.ipynb", json.dumps(IN_R).encode(), "not a Python notebook"),
    ],
)
def test_what_is_no_notebook_is_refused_in_words(tmp_path, capsys, name, content, words):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert cli.main(["serve", str(tmp_path / name), "--no-browser"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


@pytest.mark.parametrize(
    "words", [["--share", "127.0.0.2", "serve", "a"], ["serve", "a", "--share", "127.0.0.2"]]
)
def test_share_goes_on_either_side_of_the_command(words):
    assert cli.port_and_share(cli.parser().parse_args(words)) == (8866, "127.0.0.2")


def test_a_lost_attachment_is_named(tmp_path):
    assert "missing attachment: map.png" in markdown_cell(tmp_path, {"source": "![](attachment:map.png)"})


@pytest.fixture
def offer(tmp_path, home, monkeypatch):
    """Runs `gmkit lab`'s copying with this text as the bundled notebook, and gives the GM's notebooks."""
    monkeypatch.setattr(lab, "NOTEBOOKS", tmp_path)

    def run(text):
        (tmp_path / "a.ipynb").write_text(text)
        lab.offer_notebooks(home / "notebooks")
        return {path.stem: path.read_text() for path in (home / "notebooks").iterdir()}

    return run


def test_an_untouched_copy_is_updated(offer):
    assert [offer("one"), offer("two")] == [{"a": "one"}, {"a": "two"}]


def test_a_changed_copy_is_kept_and_each_new_version_is_offered_once(offer, home, capsys):
    offer("one")
    (home / "notebooks" / "a.ipynb").write_text("mine")
    assert offer("one") == {"a": "mine"}
    assert offer("two") == offer("two") == {"a": "mine", "a-new": "two"}
    assert capsys.readouterr().out.count("a-new.ipynb") == 1
    assert offer("three") == {"a": "mine", "a-new": "two", "a-new-2": "three"}


def test_a_copy_from_the_first_release_is_updated(home, request):
    released = (request.path.parent / "data" / "first-release-notebook.json").read_bytes()
    copy = home / "notebooks" / "blackguard.ipynb"
    copy.parent.mkdir(parents=True)
    copy.write_bytes(released)
    lab.offer_notebooks(copy.parent)
    assert copy.read_bytes() == (lab.NOTEBOOKS / copy.name).read_bytes() != released
