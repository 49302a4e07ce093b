"""Pieces of a printed page, which `report/document.css` styles."""

from collections.abc import Iterable, Mapping

import htpy as h
from htpy import Node

MAX_BOXES = 40


def grid(heads: Iterable[Node], lines: Iterable[Iterable[Node]]) -> Node:
    rows = [h.tr[[h.td[cell] for cell in line]] for line in lines]
    return h.table[h.thead[h.tr[[h.th[head] for head in heads]]], h.tbody[rows]]


def facts(values: Mapping[str, Node]) -> Node:
    """Labels beside their values, less any that are blank."""
    return h.dl[[[h.dt[label], h.dd[value]] for label, value in values.items() if value]]


def boxes(count: int, ticked: int = 0) -> Node:
    """To tick with a pencil. For too many to draw, there is a line to write on."""
    if count > MAX_BOXES:
        return h.span(".write-in")[f"{ticked or ''}", h.small[f"of {count:,}"]]
    return h.span(".boxes")[[h.i["×" if n < ticked else ""] for n in range(count)]]


def write_in(text: str = "") -> Node:
    return h.span(".write-in")[text]
