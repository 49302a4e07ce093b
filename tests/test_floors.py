"""The floors of docs/architecture.md stay apart."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

from gmkit import games
from gmkit.engine.files import PACKAGE

FLOORS = [
    ["engine"],
    ["scenario"],
    ["ui"],
    ["games"],
    ["session"],
    ["serve", "report"],
    ["pages"],
    ["cli", "widgets", "testing", "__main__", "__init__"],
]
HEIGHT = {name: height for height, names in enumerate(FLOORS) for name in names}
SOURCES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def imports(path):
    package = ".".join(["gmkit", *path.parts[:-1]])
    for node in ast.walk(ast.parse((PACKAGE / path).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*module.split("."), alias.name] for alias in node.names)


def test_each_floor_imports_only_from_below():
    upward = [
        (str(path), name)
        for path in SOURCES
        for name in imports(path)
        if name[0] == "gmkit" and HEIGHT[name[1]] > HEIGHT[path.parts[0].removesuffix(".py")]
    ]
    assert upward == []


def test_two_files_know_the_widget_libraries():
    knowing = {
        path.as_posix()
        for path in SOURCES
        for name in imports(path)
        if name[0] in ("ipywidgets", "anywidget")
    }
    assert knowing == {"ui/screen.py", "widgets.py"}


def test_only_the_game_that_starts_a_plain_fight_names_it():
    """It is an everyday word too, so this looks for it as a game's name, a module or a class."""
    files = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".css", ".js")]
    naming = [path for path in files if re.search(r'"fight"|(\.|of-)fight(?![-\w])', path.read_text("utf-8"))]
    assert {path.name for path in naming if "fight" not in path.parts[-3:]} <= {"fights.py"}


@pytest.mark.parametrize("name", [name for name in games.names() if name != "fight"])
def test_nothing_outside_its_folder_names_a_game(name):
    files = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".css", ".js")]
    outside = [path for path in files if name.replace("-", "_") not in path.parts]
    assert [
        path.name for path in outside if re.search(name.replace("-", "."), path.read_text("utf-8"), re.I)
    ] == []


@pytest.mark.parametrize("name", games.BUILT_IN)
def test_every_game_has_the_same_files_and_draws_only_under_ui(name):
    folder = Path("games", name.replace("-", "_"))
    usual = ["scenario.py", "state.py", "meters.py", "rules.py", "public.py", "moves/__init__.py"]
    usual += [
        f"ui/{file}" for file in ("__init__.py", "panels.py", "dialogs.py", "public_view.py", "board.css")
    ]
    assert [file for file in usual if not (PACKAGE / folder / file).exists()] == []
    drawing = [
        str(path)
        for path in SOURCES
        if path.is_relative_to(folder) and not path.is_relative_to(folder / "ui")
        for module in imports(path)
        if module[0] == "htpy" or "ui" in module
    ]
    assert drawing == []


def test_the_engine_knows_no_html_and_no_yaml():
    used = {module[0] for path in SOURCES if path.parts[0] == "engine" for module in imports(path)}
    assert not used & {"htpy", "markupsafe", "yaml"}
