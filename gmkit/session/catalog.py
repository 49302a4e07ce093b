"""Finding scenarios and logs, and loading scenarios."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from gmkit import games
from gmkit.engine.errors import Fault, GmkitError, ScenarioError, explain_os_errors
from gmkit.engine.files import BUNDLED, EXAMPLES, as_path, file_version, home, read_cached
from gmkit.engine.game import AnyGame
from gmkit.engine.model import Scenario
from gmkit.engine.picture import not_found, picture_key
from gmkit.engine.words import join_words, match_name, normalize_key
from gmkit.scenario import includes
from gmkit.scenario.includes import SCENARIO_SUFFIXES
from gmkit.scenario.joining import NOT_INHERITED, parts_model
from gmkit.scenario.pictures import pictures_in
from gmkit.scenario.shape import field_label, fields_of
from gmkit.scenario.text import read_bytes

from .loading import ScenarioLoader, check_defaults, game_key, in_file, read_defaults

Source = str | os.PathLike[str] | Scenario


class Checked(NamedTuple):
    """What a file with no faults is, and remarks on what in it may not be as it was meant."""

    description: str
    remarks: list[Fault]


class SharedParts(NamedTuple):
    """A file that is there to be included. Its `contents` are in words, such as “party and stat blocks”."""

    game: AnyGame
    contents: str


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


def example_folders() -> set[Path]:
    return {BUNDLED / "scenarios", *(games.find(name).examples for name in games.installed())}


def bundled_scenarios() -> list[Path]:
    """The examples that come with gmkit, and with any games from other packages."""
    return sorted(path for folder in example_folders() for path in folder.glob("*.yaml"))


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
    return best_match(by_name[match_name(typed, by_name, what)], path.suffix)


def best_match(files: list[Path], suffix: str) -> Path:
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


def from_yaml(raw: bytes, file: str) -> Scenario:
    loader = ScenarioLoader.of_yaml(raw, Path(file))
    return loader.with_pictures(loader.scenario())


def from_data(data: Any) -> Scenario:
    loader = ScenarioLoader(data, includes.unsaved_file())
    return loader.with_pictures(loader.scenario())


def from_move(data: Any) -> Scenario:
    """One that a move has made up. Its pictures are the session's own copies already, and have no file."""
    return ScenarioLoader(data, includes.unsaved_file()).scenario()


def scenario_version(path: Path) -> Hashable:
    """A value that changes whenever anything that a scenario is read from does.

    That is its own file, the files that it includes and the GM's defaults. While they stay as they are, none is
    opened again.
    """
    return file_version(path), includes.inherited_version(path)


def load_without_pictures(path: Path) -> Scenario:
    return read_own_file(path).scenario()


def load_cached(path: Path) -> Scenario:
    """For lists and comparisons, so no picture is opened. It is read again only when `scenario_version` changes."""
    return read_cached(load_without_pictures, path, scenario_version)


def includers_of(path: Path) -> list[Path]:
    """The files that include this one: any of the GM's, any bundled one, and any beside it."""
    others = {*own_scenarios(), *bundled_scenarios(), *list_files(path.absolute().parent, *SCENARIO_SUFFIXES)}
    wanted = includes.real(path)
    return sorted(
        other
        for other in {*others, includes.defaults_file()}
        if wanted in map(includes.real, includes.included_files(other))
    )


def is_shared_parts(loader: ScenarioLoader) -> bool:
    """Whether a file is there to be included, and not played.

    Any two of these show it: it has no title, it lacks something that play needs, and another file includes it.
    """
    try:
        is_untitled, is_incomplete = "title" not in loader.own.data, bool(loader.missing_keys())
    except ScenarioError:
        return False
    if is_untitled and is_incomplete:
        return True
    return (is_untitled or is_incomplete) and bool(includers_of(loader.path))


def read_own_file(path: Path) -> ScenarioLoader:
    return ScenarioLoader.of_yaml(read_bytes(path), path)


def with_game(loader: ScenarioLoader) -> ScenarioLoader:
    """An included file need not name its game, and then has that of a file that includes it."""
    if not isinstance(loader.typed, dict) or game_key(loader.typed):
        return loader
    for other in includers_of(loader.path):
        with suppress(GmkitError):
            game = read_own_file(other).game
            return replace(loader, typed=loader.typed | {"game": game.name})
    return loader


def contents_of(loader: ScenarioLoader) -> str:
    """What a file of shared parts has in it, such as “party and stat blocks”."""
    fields = fields_of(parts_model(loader.game.scenario))
    given = [name for name in loader.own.data if name == "include" or name not in NOT_INHERITED]
    return join_words(field_label(name, fields[name]).lower() for name in given) or "nothing yet"


def shared_parts(path: Path) -> SharedParts | None:
    """None for a scenario. A file that cannot be read is refused, and so are shared parts with a fault."""
    with suppress(GmkitError):
        scenario = load_cached(path)
        if "title" in scenario.model_fields_set:
            return None
    loader = with_game(read_cached(read_own_file, path, scenario_version))
    if not is_shared_parts(loader):
        return None
    loader.parts()
    return SharedParts(loader.game, contents_of(loader))


def hint_for_shared_parts(path: Path) -> str:
    """For a file that would be shared parts but for its title. It may as well be a scenario that is half written."""
    with suppress(GmkitError):
        loader = read_cached(read_own_file, path, scenario_version)
        if "title" in loader.own.data and loader.missing_keys():
            loader.parts()
            return "If it is only for other scenarios to include, take out its title."
    return ""


def defaults_fault() -> str:
    """What is wrong in the GM's defaults, if anything, for a page to say above the scenarios that it stops."""
    try:
        read_cached(check_defaults_file, includes.defaults_file(), scenario_version)
    except GmkitError as error:
        return str(error)
    return ""


def check_defaults_file(path: Path) -> None:
    check_defaults(read_defaults())


def missing_pictures(scenario: Scenario) -> list[Fault]:
    return [
        Fault(not_found(picture), where)
        for where, picture in pictures_in(type(scenario), scenario).items()
        if not picture_key(picture)
    ]


def check(source: str | os.PathLike[str]) -> Checked:
    path = locate(source)
    if includes.is_defaults(path):
        titles = [game.title for game in check_defaults(read_bytes(path))]
        return Checked(f"your defaults for {join_words(titles or ['no game yet'])}", [])
    loader = with_game(read_own_file(path))
    remarks = list(loader.document.remarks)
    if is_shared_parts(loader):
        loader.parts()
        what = f"shared parts for {loader.game.title}, to include and not to play: {contents_of(loader)}"
    else:
        scenario = loader.with_pictures(loader.scenario())
        what = scenario.title
        remarks += loader.joined.locate([*scenario.remarks(), *missing_pictures(scenario)])
    remarks = [in_file(remark, path) for remark in remarks]
    return Checked(what, sorted(remarks, key=lambda remark: (remark.file, remark.line)))
