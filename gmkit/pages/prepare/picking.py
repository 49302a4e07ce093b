"""Copying a stat block, a character or any other named thing from another of the GM's scenarios."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import htpy as h
from htpy import Node

from gmkit.engine.errors import GmkitError, KeyPath, printable
from gmkit.engine.words import normalize_key, normalize_name
from gmkit.session import catalog
from gmkit.ui.actions import call
from gmkit.ui.choices import Choice
from gmkit.ui.controls import button, dialog, paginate
from gmkit.ui.draw import quiet_text, row

from ..addresses import address_of
from ..search import search_box
from .draft_version import written_data
from .form_data import value_at
from .form_page import FormPage

SEARCH = Choice("find a part", default="")
PAGE = Choice("page of parts", default=0)


class Offer(NamedTuple):
    name: str
    source: str  # the title of its scenario, or the name of its file
    file: Path


def offers(page: FormPage, where: KeyPath) -> Iterator[Offer]:
    """The GM's own come first. A file that cannot be read has none."""
    for file in [*catalog.own_scenarios(), *catalog.bundled_scenarios()]:
        try:
            data = written_data(file)
        except GmkitError:
            continue
        if data["game"] == page.game.name and file != page.draft.source.origin:
            for item in value_at(data, where) or []:
                yield Offer(item["name"], data["title"] or printable(file.name), file)


def pick_items(page: FormPage, *, where: KeyPath) -> Node:
    """It stays open, and what has been picked keeps its place, so that several can be picked in a row."""
    search = page.choices[SEARCH]
    taken = {normalize_name(item["name"]) for item in page.items_at(where)}
    found = [
        offer
        for offer in offers(page, where)
        if normalize_key(search) in normalize_key(f"{offer.name} {offer.source}")
    ]
    shown, pager = paginate(found, 18, page.choices, PAGE, "parts")

    def pick(offer: Offer) -> Node:
        is_taken = normalize_name(offer.name) in taken
        return button(
            f"✓ {offer.name}" if is_taken else offer.name,
            call(FormPage.on_pick, where, address_of(offer.file), offer.name),
            under=offer.source,
            classes="big",
            why_not=f"This scenario has its own {offer.name} already." if is_taken else "",
        )

    return dialog(
        "Copy from another scenario",
        row(search_box(page.choices, SEARCH, "Find by name or scenario"), pager),
        h.div(".choices")[[pick(offer) for offer in shown]] if shown else quiet_text("None was found."),
        classes="wide",
    )
