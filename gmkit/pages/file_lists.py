"""Lists of the GM's files, searched and shown a page at a time, so that a full folder opens as fast as an empty one."""

from collections.abc import Sequence
from pathlib import Path

from htpy import Node

from gmkit.engine.errors import GmkitError
from gmkit.engine.model import Scenario
from gmkit.engine.words import normalize_key
from gmkit.session import library
from gmkit.ui.actions import CHOOSE
from gmkit.ui.choices import Choice, Choices
from gmkit.ui.controls import paginate
from gmkit.ui.forms import text_field

SEARCH = Choice("find", default="")


def search_box(choices: Choices) -> Node:
    return text_field(
        "Find a file by name",
        SEARCH.name,
        choices[SEARCH],
        label_inside=True,
        data_action=CHOOSE.json,
        data_eager=True,
    )


def page_of_files(
    paths: Sequence[Path], size: int, choices: Choices, what: str
) -> tuple[Sequence[Path], Node]:
    """Of the files that match the search, those on the chosen page, and the pager."""
    if wanted := normalize_key(choices[SEARCH]):
        paths = [path for path in paths if wanted in normalize_key(library.sub_folder_of(path) + path.stem)]
    return paginate(paths, size, choices, Choice(f"page of {what}", default=0), what)


def readable_scenarios(paths: Sequence[Path]) -> dict[Path, Scenario]:
    found = {}
    for path in paths:
        try:
            if not library.shared_parts(path):
                found[path] = library.load_cached(path)
        except GmkitError:
            continue
    return found
