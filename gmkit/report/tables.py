"""Rows as a data frame, as text and as CSV."""

import csv
import io
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from gmkit import games
from gmkit.engine.errors import GmkitError, printable
from gmkit.engine.game import Row
from gmkit.session import catalog

if TYPE_CHECKING:
    import pandas as pd


def odds_rows(source: catalog.Source) -> list[Row]:
    scenario = catalog.load(source)
    game = games.find(scenario.game)
    if not game.odds:
        raise GmkitError(f"{game.title} rolls no dice, so it has no odds table.")
    return game.odds(scenario)


def odds(scenario: catalog.Source) -> "pd.DataFrame":
    """The exact odds of a scenario, under its house rules. The game's page in the manual names the columns."""
    import pandas as pd

    return pd.DataFrame(odds_rows(scenario))


def columns(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))


def one_line(text: str) -> str:
    return re.sub(r"[\t\n]+", " ", printable(text))


def cell(value: object, places: int) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.{places}f}" if isinstance(value, float) else one_line(str(value))


def as_text(rows: Sequence[Row]) -> str:
    lines = [columns(rows), *([cell(value, 9) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "".join("  ".join(map(str.ljust, line, widths)).rstrip() + "\n" for line in lines)


def csv_cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = printable(value)
    # A spreadsheet runs text that starts like a formula, unless an apostrophe marks it as text.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_csv(rows: Sequence[Row]) -> str:
    names, out = columns(rows), io.StringIO()
    lines: list[Sequence[object]] = [names, *([row.get(name) for name in names] for row in rows)]
    csv.writer(out).writerows(map(csv_cell, line) for line in lines)
    # Excel reads accents and other scripts rightly only after a byte order mark.
    text = out.getvalue()
    return text if text.isascii() else f"\ufeff{text}"
