"""The GM's scenarios and logs, listed a page at a time, so that a full folder opens as fast as an empty one."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import htpy as h
from htpy import Node

from gmkit import games, library
from gmkit.engine.errors import GmkitError
from gmkit.engine.files import BUNDLED, home
from gmkit.engine.log import Entry
from gmkit.engine.model import Scenario
from gmkit.engine.words import fold
from gmkit.history import History
from gmkit.kit.acts import choose, do
from gmkit.kit.controls import button, dialog, field
from gmkit.kit.draw import quiet, row

T = TypeVar("T")


class Summary(NamedTuple):
    """The last few moves of a session, oldest first."""

    latest: Sequence[Entry]
    title: str


def address(path: Path) -> str:
    """The GM's files and the bundled ones are named from their own folders."""
    for prefix, folder in (("bundled/", BUNDLED / "scenarios"), ("", home())):
        if path.is_relative_to(folder):
            return prefix + path.relative_to(folder).as_posix()
    return path.as_posix()


def route(page: str, path: Path) -> str:
    return f"{page}/{address(path)}"


def located(address: str) -> Path:
    return (
        BUNDLED / "scenarios" / address.removeprefix("bundled/")
        if address.startswith("bundled/")
        else home() / address
    )


@lru_cache(256)
def remembered(read: Callable[[Path], T], path: Path, version: object) -> T | str:
    try:
        return read(path)
    except GmkitError as error:
        return str(error).replace(str(path), path.name)


def peek(read: Callable[[Path], T], path: Path) -> T | str:
    """What a file holds, or why it cannot be read. One broken file never hides the others."""
    try:
        status = path.stat()
    except OSError:
        return f"{path.name} is no longer there."
    result: T | str = remembered(read, path, (status.st_mtime_ns, status.st_size))
    return result


def summary(path: Path) -> Summary:
    entries = History(path).trail.entries
    return Summary(entries[-2:], entries[0].title)


def scenario(path: Path) -> Scenario | str:
    return peek(library.load, path)


def leaf(
    paths: Sequence[Path], choices: Mapping[str, Any], name: str, size: int
) -> tuple[Sequence[Path], Node]:
    """The files on the chosen page of a list, and the buttons that turn it."""
    if wanted := fold(choices.get("find", "")):
        paths = [path for path in paths if wanted in fold(path.stem)]
    last = max(0, len(paths) - 1) // size
    at = min(choices.get(name, 0), last)
    turner = last and row(
        button(
            "‹", choose(**{name: (at - 1) % (last + 1)}), look="small", name=f"Previous {name}", repeats=True
        ),
        h.small[f"{at + 1} of {last + 1}"],
        button("›", choose(**{name: (at + 1) % (last + 1)}), look="small", name=f"More {name}", repeats=True),
    )
    return paths[at * size : (at + 1) * size], turner or None


def finder(choices: Mapping[str, Any]) -> Node:
    return field(
        "Find a file by name", "find", choices.get("find"), bare=True, data_act=choose().json, data_eager=True
    )


def interruptions(choices: Mapping[str, Any]) -> Node:
    paths, turner = leaf([*library.own(), *library.bundled()], choices, "scenarios", 12)
    offered = [
        button(
            found.title, do("interrupt", scenario=str(path)), under=games.find(found.game).title, look="big"
        )
        for path in paths
        if isinstance(found := scenario(path), Scenario)
    ]
    return dialog(
        "Interrupt with another scenario",
        quiet("This scene waits where it stands, in the same log, until you press Return."),
        h.div(".choices")[offered],
        row(finder(choices), turner),
    )
