"""A scenario's maps, such as a reaction table or a damage chart, as rows and as the lines that a GM types."""

import re
from typing import Any

Row = tuple[str, Any]
# A map's data. A key that was typed twice makes it a list of one-row maps, which the reader points out.
Table = dict[str, Any] | list[dict[str, Any]]
NAME_AND_NUMBER = re.compile(r"([^:]*[^:\s])(?:\s\+?|\+)(\d+)")


def rows_of(table: Table) -> list[Row]:
    parts = table if isinstance(table, list) else [table]
    return [row for part in parts for row in part.items()]


def table_of(rows: list[Row]) -> Table:
    if len(dict(rows)) == len(rows):
        return dict(rows)
    return [{key: value} for key, value in rows]


def as_lines(table: Table) -> str:
    return "\n".join(key if value == "" else f"{key}: {value}" for key, value in rows_of(table))


def parse_row(line: str) -> Row:
    key, _, value = line.partition(":")
    return key.strip(), value.strip()


def parse_number_rows(text: str) -> list[Row]:
    """`Boxer: 2`, `Boxer +2` or `Boxer 2`, a line each, or in a row as a board writes them."""
    rows = []
    for line in re.split(r"\n|(?<=\d)\s*[,;·]", text):
        if found := NAME_AND_NUMBER.fullmatch(line.strip()):
            rows.append((found[1], found[2]))
        elif line.strip():
            rows.append(parse_row(line))
    return rows


def parse_results(text: str) -> Table | str:
    """Lines such as `1-2: Runs`. With none of those, it is one result for every roll."""
    lines = [line for line in text.splitlines() if line.strip()]
    has_ranges = any(re.match(r"\s*\d.*:", line) for line in lines)
    if lines and not has_ranges:
        return text.strip()
    return table_of([parse_row(line) for line in lines])


def read_number_table(typed: object) -> object:
    """For a model's validator: a file may give those rows as a line of text, or as a list of lines."""
    lines: list[Any] = typed if isinstance(typed, list) else [typed]
    if not all(isinstance(line, str) for line in lines):
        return typed
    table = table_of(parse_number_rows("\n".join(lines)))
    if isinstance(table, list):
        raise ValueError("One of these is given twice. Keep one.")
    return table
