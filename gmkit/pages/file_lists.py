"""Lists of the GM's files, shown a few at a time, so that a full folder opens as fast as an empty one."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.errors import GmkitError
from gmkit.engine.model import Scenario
from gmkit.session import catalog, tidying
from gmkit.session.summaries import is_false_start
from gmkit.ui.choices import Choice
from gmkit.ui.controls import button, paginate
from gmkit.ui.page import Page

from .cards import section
from .search import Describe, describe_scenario, describe_session, is_searching, matching

MORE_AT_ONCE = 12


def page_of_files(
    page: Page, paths: Sequence[Path], size: int, what: str, describe: Describe = describe_scenario
) -> tuple[Sequence[Path], Node]:
    """Of the files that match the search, those on the chosen page, and the pager."""
    chosen = Choice(f"page of {what}", default=0)
    return paginate(matching(page, paths, describe), size, page.choices, chosen, what)


def first_cards(
    page: Page, title: str, paths: Iterable[Path], card_of: Callable[[Path], Node], size: int
) -> tuple[list[Node], Node]:
    """Cards for the first few of some files, and any buttons for more or fewer."""
    extra = Choice(f"more of {title}", default=0)
    count = size + page.choices[extra]
    taken = list(islice(paths, count + 1))
    buttons = []
    if page.choices[extra] and len(taken) > size:
        buttons.append(button("Show fewer", extra.reset(), classes="small", name=f"Show fewer: {title}"))
    if len(taken) > count:
        more = extra.set(page.choices[extra] + MORE_AT_ONCE)
        buttons.append(button("Show more", more, classes="small", name=f"Show more: {title}"))
    return [card_of(path) for path in taken[:count]], h.div(".row")[buttons] if buttons else None


def session_section(
    page: Page, title: str, logs: Sequence[Path], card_of: Callable[[Path], Node], *, size: int
) -> Node:
    played = (path for path in matching(page, logs, describe_session) if not is_false_start(path))
    return section(title, *first_cards(page, title, played, card_of, size))


def folding_section(
    page: Page,
    title: str,
    paths: Sequence[Path],
    card_of: Callable[[Path], Node],
    *,
    size: int,
    starts_open: bool,
    arrange: Callable[[Sequence[Path]], Iterable[Path]] = iter,
) -> Node:
    """Nothing in it is read while it is folded. A search opens it."""
    if not paths:
        return None
    if is_searching(page):
        return section(title, *first_cards(page, title, arrange(paths), card_of, size))
    opened = Choice(f"unfold {title}", default=starts_open)
    is_open = page.choices[opened]
    toggle = h.button(
        ".fold", type="button", aria_expanded=str(is_open).lower(), data_action=opened.set(not is_open).json
    )[title, " ", h.small[len(paths)]]
    cards, buttons = first_cards(page, title, arrange(paths), card_of, size) if is_open else ([], None)
    return h.section(data_id=title)[h.header[h.h2[toggle], buttons], cards and h.div(".cards")[cards]]


def by_folder(paths: Iterable[Path]) -> dict[str, list[Path]]:
    """The GM's scenarios by their sub-folders, in which they go by name, as a campaign's scenes are numbered."""
    by_parent = defaultdict(list)
    for path in paths:
        by_parent[path.parent].append(path)
    folders = {catalog.sub_folder_of(inside[0]): inside for inside in by_parent.values()}
    return {name: sorted(inside, key=name_order) if name else inside for name, inside in folders.items()}


def name_order(path: Path) -> str:
    """Scene 2 comes before scene 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(8), path.name.casefold())


def scenarios_in_use() -> list[Path]:
    """The GM's own in the lobby's order, and then the samples."""
    folders = by_folder(tidying.in_use(catalog.own_scenarios()))
    return [*chain.from_iterable(folders.values()), *catalog.bundled_scenarios()]


def game_by_game(paths: Sequence[Path]) -> list[Path]:
    found = readable_scenarios(paths)
    return [path for game in games.every() for path in found if found[path].game == game.name]


def readable_scenarios(paths: Sequence[Path]) -> dict[Path, Scenario]:
    found = {}
    for path in paths:
        try:
            if not catalog.shared_parts(path):
                found[path] = catalog.load_cached(path)
        except GmkitError:
            continue
    return found
