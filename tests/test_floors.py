"""The floors of docs/architecture.md stay apart."""

import ast
import re
from importlib.util import resolve_name

import pytest

from gmkit import games
from gmkit.engine.files import PACKAGE

FLOORS = [
    ["engine"],
    ["kit"],
    ["games"],
    ["library", "history", "session"],
    ["serve", "report"],
    ["pages", "cli", "__main__", "__init__"],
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


def test_one_file_knows_the_widget_libraries():
    knowing = {
        path.as_posix()
        for path in SOURCES
        for name in imports(path)
        if name[0] in ("ipywidgets", "anywidget")
    }
    assert knowing == {"kit/screen.py"}


@pytest.mark.parametrize("name", games.NAMES)
def test_nothing_outside_its_folder_names_a_game(name):
    files = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".css", ".js")]
    outside = [path for path in files if name.replace("-", "_") not in path.parts]
    assert [
        path.name for path in outside if re.search(name.replace("-", "."), path.read_text("utf-8"), re.I)
    ] == []
