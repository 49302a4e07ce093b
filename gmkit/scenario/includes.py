"""Which other files a scenario is read from, and where they may be."""

import os
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any

from gmkit.engine.errors import GmkitError, printable, require
from gmkit.engine.files import file_version, home
from gmkit.engine.words import normalize_key, truncate

from . import yaml_tree
from .text import decode, read_bytes

SCENARIO_SUFFIXES = (".yaml", ".yml")


def defaults_file() -> Path:
    return home() / "defaults.yaml"


def unsaved_file() -> Path:
    """Stands for the file of a scenario that has none yet, so that its paths start in the scenarios folder."""
    return home() / "scenarios" / "untitled.yaml"


def real(path: Path) -> Path:
    """With every link followed. Unlike `resolve`, this never raises."""
    return Path(os.path.realpath(path))


def is_defaults(path: Path) -> bool:
    return real(path) == real(defaults_file())


def allowed_folders(scenario: Path) -> list[Path]:
    """The GM's folder, whose scenarios may be a link to another drive, or else the file's own folder."""
    folder, own = real(scenario.parent), [real(home()), real(home() / "scenarios")]
    return own if any(map(folder.is_relative_to, own)) else [folder]


def path_inside(typed: str, written_in: Path, folders: Sequence[Path]) -> Path:
    """The file that a path in a scenario names. It is refused if it, or a link on the way, leads outside."""
    outside = f"“{truncate(typed)}” leads outside {folders[0]}. Keep the file inside it, and give its path from here."
    require(printable(typed) == typed and not PureWindowsPath(typed).anchor, outside)
    path = Path(os.path.normpath(written_in.absolute().parent / typed.replace("\\", "/")))
    require(any(map(real(path).is_relative_to, folders)), outside)
    return path


def find_include(typed: str, written_in: Path, folders: Sequence[Path]) -> Path:
    path, name = path_inside(typed, written_in, folders), truncate(typed)
    require(
        path.suffix.lower() in SCENARIO_SUFFIXES,
        f"Only a YAML file can be included. Give the whole name of “{name}”, such as bestiary.yaml.",
    )
    require(not is_defaults(path), "Every scenario has your defaults already. Take this one out.")
    require(
        os.path.isfile(path),  # noqa: PTH113  (which never raises)
        f"There is no file “{name}” to include. Its path starts from the folder that this file is in.",
    )
    return path


def names_under_include(data: Any) -> list[str]:
    """From data that has not been checked."""
    if not isinstance(data, dict):
        return []
    value = next((data[key] for key in data if normalize_key(key) == "include"), None)
    return [name.strip() for name in (value if isinstance(value, list) else [value]) if isinstance(name, str)]


@lru_cache(4096)
def included_names(path: Path, version: Hashable) -> tuple[str, ...]:
    """What one version of a file includes. Most files include nothing, and those are not parsed."""
    if not os.path.isfile(path):  # noqa: PTH113  (which never raises)
        return ()
    try:
        raw = read_bytes(path)
        data = yaml_tree.read(raw).tree.plain() if "include" in decode(raw).lower() else None
    except GmkitError:
        return ()
    sections = data.values() if isinstance(data, dict) and is_defaults(path) else [data]
    return tuple(name for section in sections for name in names_under_include(section))


def included_files(scenario: Path, names: Iterable[str] | None = None) -> dict[Path, Hashable]:
    """Every file that a scenario asks for, at any remove, with its version. A missing one is there too.

    `names` stand in for those in the scenario's file, if it is being edited.
    """
    if names is None:
        names = included_names(scenario, file_version(scenario))
    waiting = [(name, scenario) for name in names]
    folders = allowed_folders(scenario) if waiting else []
    found: dict[Path, Hashable] = {}
    followed = set()
    while waiting:
        with suppress(GmkitError):
            path = path_inside(*waiting.pop(), folders)
            found[path] = file_version(path)
            if real(path) not in followed:
                followed.add(real(path))
                waiting += [(name, path) for name in included_names(path, found[path])]
    return found


def inherited_version(scenario: Path, names: Iterable[str] | None = None) -> Hashable:
    """A value that changes whenever the GM's defaults do, or a file that the scenario includes."""
    files = included_files(scenario, names) | included_files(defaults_file())
    return file_version(defaults_file()), *files.items()
