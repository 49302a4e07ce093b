"""A session retold: its highlights, then all of it."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

import htpy as h
from markupsafe import Markup, escape

from gmkit.engine.entry import Entry, PublicEntry, public_entry
from gmkit.session.history import History
from gmkit.ui.journal import meter_changes

from .document import html_document
from .tables import as_csv, one_line

MAX_HIGHLIGHTS = 15


class Line(NamedTuple):
    says: str
    aside: str = ""


class Recap(NamedTuple):
    title: str
    sections: list[tuple[str, list[Line]]]


def public_entries(history: History) -> list[PublicEntry]:
    return [seen for entry in history.trail.public if (seen := public_entry(entry))]


def highlights(moves: Sequence[PublicEntry] | Sequence[Entry]) -> list[Line]:
    """The latest turning points and notes, and the last thing that happened."""
    chosen = [move for move in moves[1:-1] if move.star][-MAX_HIGHLIGHTS:]
    return [Line(move.says) for move in [*chosen, *moves[-1:]]]


def for_players(history: History) -> Recap:
    moves = public_entries(history)
    whole = [Line(move.says, ", ".join(map(str, move.dice))) for move in moves]
    return Recap(
        history.trail.entries[0].title, [("Previously", highlights(moves)), ("All that happened", whole)]
    )


def for_gm(history: History) -> Recap:
    moves = history.trail.entries

    def line(entry: Entry) -> Line:
        dice = ", ".join(map(str, entry.dice))
        return Line(
            entry.says, "; ".join(filter(None, [dice, *meter_changes(entry, history.log.parent(entry))]))
        )

    chapters = [(name, list(map(line, run))) for name, run in groupby(moves, lambda entry: entry.chapter)]
    previously = [*highlights(moves), Line(f"Where it stands: {history.last.status_line}")]
    return Recap(moves[0].title, [("Previously", previously), *chapters])


def line_text(line: Line) -> str:
    return one_line(f"{line.says} ({line.aside})" if line.aside else line.says)


def as_text(recap: Recap) -> str:
    sections = (
        "\n".join([one_line(name), *(f"  {line_text(line)}" for line in lines)])
        for name, lines in recap.sections
    )
    return "\n\n".join([one_line(recap.title), *sections]) + "\n"


def as_markdown(recap: Recap) -> str:
    def safe(text: str) -> str:
        text = re.sub(r"[\\`*_\[\]<>#|&~$]|^[-+]", r"\\\g<0>", one_line(text))
        return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)

    sections = (
        "\n".join([f"## {safe(name)}\n", *(f"- {safe(line_text(line))}" for line in lines)])
        for name, lines in recap.sections
    )
    return "\n\n".join([f"# {safe(recap.title)}", *sections]) + "\n"


def as_html(recap: Recap) -> str:
    def items(lines: list[Line]) -> Markup:
        return Markup(
            "".join(f"<li>{escape(says)} <small>{escape(aside)}</small></li>" for says, aside in lines)
        )

    return html_document(recap.title, [[h.h2[name], h.ul[items(lines)]] for name, lines in recap.sections])


WRITERS: dict[str, Callable[[Recap], str]] = {"text": as_text, "md": as_markdown, "html": as_html}


def export(history: History, form: str, *, players: bool = False) -> str:
    """The moves up to the cursor, as text, md, html or csv."""
    if form != "csv":
        return WRITERS[form]((for_players if players else for_gm)(history))
    if players:
        return as_csv(
            [{"says": move.says, "dice": ", ".join(map(str, move.dice))} for move in public_entries(history)]
        )
    return as_csv(history.rows())
