"""A session retold: the story of its last evening, then all of it."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

import htpy as h
from markupsafe import Markup, escape

from gmkit.engine.entry import Entry, PublicEntry
from gmkit.engine.game import Row
from gmkit.engine.trail import Trail
from gmkit.engine.words import escape_markdown
from gmkit.session.history import History
from gmkit.ui.journal import meter_changes

from . import story
from .document import html_document
from .tables import as_csv, one_line

SECRETS = "For the GM alone: this version holds secrets."
BRANCH = "This is a branch, and not what happened: its last moves were undone."


class Line(NamedTuple):
    says: str
    aside: str = ""


class Recap(NamedTuple):
    title: str
    cautions: list[str]
    sections: list[tuple[str, list[Line]]]


def cautions(*, players: bool, is_branch: bool) -> list[str]:
    """What a reader must know before trusting a recap, or passing it on."""
    found = [BRANCH] if is_branch else []
    return found if players else [*found, SECRETS]


def undone_moves(history: History) -> set[Entry]:
    """The moves up to the cursor that are not part of the game as it stands."""
    played = Trail(history.log.entries)
    played.move_to(history.log.head or history.last)
    return {entry for entry in history.trail.entries if entry not in played}


def public_entries(history: History) -> list[PublicEntry]:
    return [seen for entry in history.trail.public if (seen := history.trail.as_known(entry))]


def headings(entries: Sequence[Entry]) -> dict[int, str]:
    """The evening and the scene of each move, where a session has more than one."""
    every = story.evenings(entries)
    has_scenes = len({entry.scene for entry in entries}) > 1
    found = {}
    for evening in every:
        date = [str(evening)] if len(every) > 1 else []
        for entry in evening.entries:
            found[entry.n] = " · ".join([*date, entry.title] if has_scenes else date)
    return found


def players_rows(history: History) -> list[Row]:
    return [{"says": move.says, "dice": ", ".join(map(str, move.dice))} for move in public_entries(history)]


def for_players(history: History, undone: set[Entry]) -> Recap:
    heading = headings(history.trail.entries)
    moves = zip(history.trail.public, public_entries(history), strict=True)
    transcript = [
        (
            name or "All that happened",
            [transcript_line(known, is_undone=entry in undone) for entry, known in run],
        )
        for name, run in groupby(moves, lambda pair: heading[pair[0].n])
    ]
    return Recap(
        history.name or history.trail.entries[0].title,
        cautions(players=True, is_branch=bool(undone)),
        [("Previously", list(map(Line, story.told(history, players=True)))), *transcript],
    )


def for_gm(history: History, undone: set[Entry]) -> Recap:
    moves, heading = history.trail.entries, headings(history.trail.entries)

    def line(entry: Entry) -> Line:
        changes = meter_changes(entry, history.log.parent(entry))
        return transcript_line(entry, *changes, is_undone=entry in undone)

    chapters = []
    for scene, in_scene in groupby(moves, lambda entry: heading[entry.n]):
        for index, (chapter, run) in enumerate(groupby(in_scene, lambda entry: entry.chapter)):
            chapters.append(
                (f"{scene} · {chapter}" if scene and not index else chapter, list(map(line, run)))
            )
    previously = [*story.told(history, players=False), f"Where it stands: {history.last.status_line}"]
    return Recap(
        history.name or moves[0].title,
        cautions(players=False, is_branch=bool(undone)),
        [("Previously", list(map(Line, previously))), *chapters],
    )


def transcript_line(move: PublicEntry | Entry, *changes: str, is_undone: bool) -> Line:
    asides = [", ".join(map(str, move.dice)), *changes, "undone" if is_undone else ""]
    return Line(move.says, "; ".join(filter(None, asides)))


def line_text(line: Line) -> str:
    return one_line(f"{line.says} ({line.aside})" if line.aside else line.says)


def as_text(recap: Recap) -> str:
    sections = (
        "\n".join([one_line(name), *(f"  {line_text(line)}" for line in lines)])
        for name, lines in recap.sections
    )
    return "\n\n".join([one_line(recap.title), *recap.cautions, *sections]) + "\n"


def as_markdown(recap: Recap) -> str:
    sections = (
        "\n".join(
            [f"## {escape_markdown(name)}\n", *(f"- {escape_markdown(line_text(line))}" for line in lines)]
        )
        for name, lines in recap.sections
    )
    warnings = (f"**{caution}**" for caution in recap.cautions)
    return "\n\n".join([f"# {escape_markdown(recap.title)}", *warnings, *sections]) + "\n"


def as_html(recap: Recap) -> str:
    def items(lines: list[Line]) -> Markup:
        return Markup(
            "".join(f"<li>{escape(says)} <small>{escape(aside)}</small></li>" for says, aside in lines)
        )

    return html_document(
        recap.title,
        [h.p[h.strong[caution]] for caution in recap.cautions],
        [[h.h2[name], h.ul[items(lines)]] for name, lines in recap.sections],
    )


WRITERS: dict[str, Callable[[Recap], str]] = {"text": as_text, "md": as_markdown, "html": as_html}


def export(history: History, form: str, *, players: bool = False) -> str:
    """The moves up to the cursor, as text, md, html or csv."""
    undone = undone_moves(history)
    if form != "csv":
        return WRITERS[form]((for_players if players else for_gm)(history, undone))
    rows = players_rows(history) if players else history.rows()
    if undone:
        entries = history.trail.public if players else history.trail.entries
        rows = [row | {"undone": entry in undone} for row, entry in zip(rows, entries, strict=True)]
    return as_csv(rows)
