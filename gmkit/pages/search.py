"""Searching lists of files by what their cards show. Files are read between presses, and only once."""

import re
import unicodedata
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.deferred import PENDING, pausable_cache
from gmkit.engine.errors import GmkitError, printable
from gmkit.engine.files import file_version
from gmkit.engine.words import normalize_name, truncate
from gmkit.session import catalog, tidying
from gmkit.session.summaries import summary_of
from gmkit.ui.actions import CHOOSE
from gmkit.ui.choices import Choice, Choices
from gmkit.ui.forms import text_field
from gmkit.ui.page import Page

SEARCH = Choice("find", default="")
BATCH = 60  # files. What has been found is shown after each, and the newest are read first.
Describe = Callable[[Path], str]  # gives the text by which a file is found


def search_box(choices: Choices, choice: Choice[str] = SEARCH, label: str = "Search") -> Node:
    return text_field(
        label, choice.name, choices[choice], label_inside=True, data_action=CHOOSE.json, data_eager=True
    )


def is_searching(page: Page) -> bool:
    return bool(page.choices[SEARCH].strip())


def search_status(page: Page, *, found_any: bool) -> Node:
    """To be drawn after the lists have been searched."""
    if not is_searching(page):
        return None
    if page.deferred.waiting:
        return h.p(".search-status", role="status")["Searching…"]
    sought = truncate(page.choices[SEARCH].strip())
    return None if found_any else h.p(".search-status", role="status")[f"Nothing matches “{sought}”."]


def describe_session(path: Path) -> str:
    summary = summary_of(path)
    date = f"{summary.last.at:%A} {summary.last.at.day} {summary.last.at:%B %Y}"
    return " ".join([summary.heading, summary.last.title, summary.game_title, *summary.party, date])


def describe_scenario(path: Path) -> str:
    folder = catalog.sub_folder_of(path)
    with suppress(GmkitError):
        if parts := catalog.shared_parts(path):
            return f"{folder} {path.name} {parts.game.title} shared parts {parts.contents}"
        scenario = catalog.load_cached(path)
        return f"{folder} {scenario.title} {games.find(scenario.game).title} {scenario.about}"
    # The fault may be in another file. Once that is fixed, this one must be found by its title.
    return f"{folder} {path.name} {catalog.read_own_file(path).own.data.get('title', '')}"


def words_in(text: str) -> list[str]:
    """Without capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFD", normalize_name(printable(text)))
    return re.findall(r"\d+|[^\W\d_]+", re.sub("['\u0300-\u036f]", "", letters))


@pausable_cache
def searchable_text(describe: Describe, path: Path, version: Hashable) -> str:
    """Its words, with a space on both sides of each. The `version` is there for the cache."""
    try:
        text = describe(path)
    except GmkitError:
        text = f"{catalog.sub_folder_of(path)} {path.name}"
    if tidying.is_conflicted_copy(path):
        text += " conflicted copy"
    return f" {' '.join(words_in(text))} "


def matching(page: Page, paths: Sequence[Path], describe: Describe) -> Sequence[Path]:
    """The files that have every word of the search, of those that have been read so far."""
    if not is_searching(page):
        return paths
    unread, texts = deque(paths), dict[Path, str]()

    def read_a_batch() -> None:
        while unread:
            texts[unread[0]] = searchable_text(describe, unread[0], file_version(unread[0]))
            unread.popleft()
            if len(texts) % BATCH == 0:
                return

    while unread and page.deferred.result_or_defer(read_a_batch) is not PENDING:
        pass
    # A number must be whole, or “2 Jan” would find all of January 2027.
    wanted = [f" {word} " if word.isdigit() else word for word in words_in(page.choices[SEARCH])]
    return [path for path, text in texts.items() if all(word in text for word in wanted)]
