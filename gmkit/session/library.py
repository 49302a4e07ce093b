"""Finding scenarios and logs, and loading scenarios."""

import os
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from gmkit import games
from gmkit.engine.errors import Fault, GmkitError, ScenarioError, explain_os_errors
from gmkit.engine.files import BUNDLED, EXAMPLES, as_path, home
from gmkit.engine.model import Scenario
from gmkit.engine.words import join_words, match_name, normalize_key
from gmkit.scenario import yaml_tree
from gmkit.scenario.reading import parse, remarks_as_typed
from gmkit.scenario.text import MAX_BYTES

Source = str | os.PathLike[str] | Scenario
SCENARIO_SUFFIXES = (".yaml", ".yml")


class Checked(NamedTuple):
    """A scenario that can be played, and remarks on what in its file may not be as it was meant."""

    scenario: Scenario
    remarks: list[Fault]


def list_files(folder: Path, *suffixes: str, with_sub_folders: bool = False) -> list[Path]:
    """A folder's files of some kinds, the newest first. What is hidden, and a link that leads nowhere, is left out."""
    if not os.path.isdir(folder):  # noqa: PTH112  (which never raises)
        return []
    with explain_os_errors(f"Could not look in {folder}"):
        waiting = entries_in(folder)
    changed_at: dict[str, float] = {}
    visited = {os.path.realpath(folder)}  # a link may lead back to a folder above it
    while waiting:
        entry = waiting.pop()
        with suppress(OSError):
            if entry.name.lower().endswith(suffixes) and entry.is_file():
                changed_at[entry.path] = entry.stat().st_mtime
            elif with_sub_folders and entry.is_dir() and os.path.realpath(entry) not in visited:
                visited.add(os.path.realpath(entry))
                waiting += entries_in(Path(entry))
    return [Path(path) for path in sorted(changed_at, key=lambda path: -changed_at[path])]


def entries_in(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as inside:
        return [entry for entry in inside if not entry.name.startswith(".")]


def own_scenarios() -> list[Path]:
    return list_files(home() / "scenarios", *SCENARIO_SUFFIXES, with_sub_folders=True)


def sub_folder_of(path: Path) -> str:
    """Where a file is inside the GM's scenarios folder, such as `winter/act-1`, or nothing."""
    folder = home() / "scenarios"
    return "/".join(path.parent.relative_to(folder).parts) if path.is_relative_to(folder) else ""


def bundled_scenarios() -> list[Path]:
    """The examples that come with gmkit, and with any games from other packages."""
    folders = {BUNDLED / "scenarios", *(games.find(name).examples for name in games.installed())}
    return sorted(path for folder in folders for path in folder.glob("*.yaml"))


def find_file(
    source: object, what: str, own: Callable[[], list[Path]], bundled: Callable[[], list[Path]]
) -> Path:
    """A path, or else the name of one of the GM's files, with any sub-folder before it, or of a bundled one."""
    path = as_path(source, f"Name a {what}, or give the path of its file.")
    if path.is_absolute() or os.path.isfile(path):  # noqa: PTH113  (which never raises)
        return path
    by_name: dict[str, list[Path]] = defaultdict(list)
    for file in own():
        for name in {file.stem, Path(sub_folder_of(file), file.stem).as_posix()}:
            by_name[name].append(file)
    by_name = {file.stem: [file] for file in bundled()} | by_name
    typed = re.sub(r"(?i)\.(ya?ml|jsonl)$", "", path.as_posix())
    if len(path.parts) > 1 and normalize_key(typed) not in map(normalize_key, by_name):
        return path
    return best_of(by_name[match_name(typed, by_name, what)], path.suffix)


def best_of(files: list[Path], suffix: str) -> Path:
    """Of files with one name, that with the suffix that was typed, and then that in the outermost folder."""
    files = [file for file in files if file.suffix.lower() == suffix.lower()] or files
    depth = min(len(file.parts) for file in files)
    best, *rivals = sorted(file for file in files if len(file.parts) == depth)
    if rivals:
        names = [Path(sub_folder_of(file), file.name).as_posix() for file in (best, *rivals)]
        raise GmkitError(f"Several files are called “{best.stem}”. Say which: {join_words(names, 'or')}.")
    return best


def locate(source: str | os.PathLike[str]) -> Path:
    return find_file(source, "scenario", own_scenarios, bundled_scenarios)


def logs() -> list[Path]:
    return list_files(home() / "sessions", ".jsonl")


def locate_log(source: str | os.PathLike[str]) -> Path:
    return find_file(source, "log", logs, lambda: list_files(EXAMPLES, ".jsonl")).absolute()


def load(source: Source) -> Scenario:
    """A scenario, from a path or from the name of one of the GM's or a bundled one."""
    if isinstance(source, Scenario):
        return source
    path = locate(source)
    return from_yaml(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    with explain_os_errors(f"Could not read {path}"), path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def from_yaml(raw: bytes, file: str) -> Scenario:
    try:
        tree, faults, _ = yaml_tree.read(raw)
    except ScenarioError as error:
        raise ScenarioError(error.faults, file) from None
    try:
        scenario = from_data(tree.plain())
    except ScenarioError as error:
        # On a line that YAML misread, any other fault only follows from that.
        misread = {fault.line for fault in faults}
        faults += [fault for fault in tree.with_lines(error.faults) if fault.line not in misread]
    if faults:
        raise ScenarioError(faults, file)
    return scenario


def check(source: str | os.PathLike[str]) -> Checked:
    path = locate(source)
    raw = read_bytes(path)
    scenario, (tree, _, remarks) = from_yaml(raw, str(path)), yaml_tree.read(raw)
    remarks += tree.with_lines(remarks_as_typed(scenario, tree.plain()))
    return Checked(scenario, sorted(remarks, key=lambda remark: remark.line))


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
