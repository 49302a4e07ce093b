"""Finding scenarios and logs, and loading scenarios."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gmkit import games
from gmkit.engine.errors import Fault, GmkitError, ScenarioError, explain_os_errors
from gmkit.engine.files import BUNDLED, EXAMPLES, as_path, home
from gmkit.engine.model import Scenario
from gmkit.engine.words import join_words, match_name, normalize_key
from gmkit.scenario import yaml_tree
from gmkit.scenario.reading import parse

Source = str | os.PathLike[str] | Scenario


def list_files(folder: Path, *suffixes: str) -> list[Path]:
    """A folder's files of some kinds, the newest first."""
    if not os.path.isdir(folder):  # noqa: PTH112  (which never raises)
        return []
    with explain_os_errors(f"Could not look in {folder}"), os.scandir(folder) as inside:
        found = [f for f in inside if f.name.lower().endswith(suffixes) and f.name[0] != "." and f.is_file()]
        return [folder / file.name for file in sorted(found, key=lambda file: -file.stat().st_mtime)]


def own_scenarios() -> list[Path]:
    return list_files(home() / "scenarios", ".yaml", ".yml")


def bundled_scenarios() -> list[Path]:
    """The examples that come with gmkit, and with any games from other packages."""
    folders = {BUNDLED / "scenarios", *(games.find(name).examples for name in games.installed())}
    return sorted(p for f in folders for p in f.glob("*.yaml") if any(f"game: {n}" in p.read_text('utf-8') for n in games.names()))  # fmt: skip # noqa TEMPORARY
    return sorted(path for folder in folders for path in folder.glob("*.yaml"))


def find_file(source: object, what: str, known: Callable[[], list[Path]]) -> Path:
    """A path, or else the name of a known file. Of two with one name, the later wins."""
    path = as_path(source, f"Name a {what}, or give the path of its file.")
    with explain_os_errors(f"Could not read {path}"):
        if len(path.parts) != 1 or path.is_file():
            return path
    paths = {file.stem: file for file in known()}
    return paths[match_name(re.sub(r"(?i)\.(ya?ml|jsonl)$", "", path.name), paths, what)]


def locate(source: str | os.PathLike[str]) -> Path:
    return find_file(source, "scenario", lambda: [*bundled_scenarios(), *own_scenarios()])


def logs() -> list[Path]:
    return list_files(home() / "sessions", ".jsonl")


def locate_log(source: str | os.PathLike[str]) -> Path:
    return find_file(source, "log", lambda: [*list_files(EXAMPLES, ".jsonl"), *logs()]).absolute()


def load(source: Source) -> Scenario:
    """A scenario, from a path or from the name of one of the GM's or a bundled one."""
    if isinstance(source, Scenario):
        return source
    path = locate(source)
    return from_yaml(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    with explain_os_errors(f"Could not read {path}"), path.open("rb") as file:
        return file.read(yaml_tree.MAX_BYTES + 1)


def from_yaml(raw: bytes, file: str) -> Scenario:
    try:
        tree, faults = yaml_tree.read(raw)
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
    keys = data if isinstance(data, dict) else ()
    key = next((key for key in keys if normalize_key(key) == "game"), None)
    if key is None or not isinstance(data[key], str):
        raise ScenarioError([Fault(f"Start with a line “game:”, naming {join_words(games.names(), 'or')}.")])
    try:
        game = games.find(data[key])
    except GmkitError as error:
        raise ScenarioError([Fault(str(error), (key,))]) from None
    scenario: Scenario = parse(game.scenario, data | {key: game.name})
    return scenario
