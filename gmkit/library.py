"""Finding scenarios and logs, and loading scenarios."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import games
from .engine import yamltree
from .engine.errors import Fault, GmkitError, ScenarioError, explained
from .engine.files import BUNDLED, EXAMPLES, home, path_of
from .engine.model import Scenario
from .engine.reading import parse
from .engine.words import fold, listed, pick

Source = str | os.PathLike[str] | Scenario


def files(folder: Path, *suffixes: str) -> list[Path]:
    """A folder's files of some kinds, the newest first."""
    if not os.path.isdir(folder):  # noqa: PTH112  (which never raises)
        return []
    with explained(f"Could not look in {folder}"), os.scandir(folder) as inside:
        found = [f for f in inside if f.name.lower().endswith(suffixes) and f.name[0] != "." and f.is_file()]
        return [folder / file.name for file in sorted(found, key=lambda file: -file.stat().st_mtime)]


def own() -> list[Path]:
    return files(home() / "scenarios", ".yaml", ".yml")


def bundled() -> list[Path]:
    return sorted((BUNDLED / "scenarios").glob("*.yaml"))


def named(source: object, what: str, known: Callable[[], list[Path]]) -> Path:
    """A path, or else the name of a known file. Of two with one name, the later wins."""
    path = path_of(source, f"Name a {what}, or give the path of its file.")
    with explained(f"Could not read {path}"):
        if len(path.parts) != 1 or path.is_file():
            return path
    paths = {file.stem: file for file in known()}
    return paths[pick(re.sub(r"(?i)\.(ya?ml|jsonl)$", "", path.name), paths, what)]


def locate(source: str | os.PathLike[str]) -> Path:
    return named(source, "scenario", lambda: [*bundled(), *own()])


def logs() -> list[Path]:
    return files(home() / "sessions", ".jsonl")


def locate_log(source: str | os.PathLike[str]) -> Path:
    return named(source, "log", lambda: [*files(EXAMPLES, ".jsonl"), *logs()]).absolute()


def load(source: Source) -> Scenario:
    """A scenario, from a path or from the name of one of the GM's or a bundled one."""
    if isinstance(source, Scenario):
        return source
    path = locate(source)
    return from_yaml(content(path), str(path))


def content(path: Path) -> bytes:
    with explained(f"Could not read {path}"), path.open("rb") as file:
        return file.read(yamltree.MOST_BYTES + 1)


def from_yaml(raw: bytes, file: str) -> Scenario:
    try:
        tree, faults = yamltree.read(raw)
    except ScenarioError as error:
        raise ScenarioError(error.faults, file) from None
    try:
        scenario = from_data(tree.plain())
    except ScenarioError as error:
        faults += [fault._replace(line=tree.line_of(fault.where)) for fault in error.faults]
    if faults:
        raise ScenarioError(faults, file)
    return scenario


def from_data(data: Any) -> Scenario:
    key = next((key for key in data if fold(key) == "game"), None) if isinstance(data, dict) else None
    if key is None or not isinstance(data[key], str):
        raise ScenarioError([Fault(f"Start with a line “game:”, naming {listed(games.NAMES, 'or')}.")])
    try:
        game = games.find(data[key])
    except GmkitError as error:
        raise ScenarioError([Fault(str(error), (key,))]) from None
    scenario: Scenario = parse(game.scenario, data | {key: game.name})
    return scenario
