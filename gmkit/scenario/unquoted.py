"""Text typed without quotes, and the signs that it was meant as something else.

YAML runs any lines that it does not understand into one piece of text, and drops all that follows a #. Whether that
was meant depends on what is due there, so the text carries how it was typed until the scenario's model is known.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from gmkit.engine.model import Model
from gmkit.engine.words import normalize_key, truncate

from .shape import keys_of

QUOTE = "Put the text in quotes"
STRAIGHT_QUOTES = 'Curly quotes do not hold text together. Put the text in straight quotes, "like this".'
HYPHENS = "Start each item with a hyphen and a space, and line the hyphens up."
OPENING_QUOTES, CLOSING_QUOTES = "“„‘‚«”", '”“’‘»"'
IN_CURLY_QUOTES = re.compile(
    rf"[{OPENING_QUOTES}]((?:[^{OPENING_QUOTES}{CLOSING_QUOTES}]|(?<=\w)’(?=\w))+)[{CLOSING_QUOTES}]"
)
SIGN = r"[•◦▪▫■□●○‣⁃∙·►▸▶➢➤→✓✔☐\uf0a7\uf0b7]\s*|[-‐-―−*+]+\s+|[-‐-―−](?=[^\W\d])"
BULLET = re.compile(rf"{SIGN}|\(?(?:\d{{1,3}}|[a-z])[.)]\s+")
# Most names and many sentences. One line of this has none of the signs that are looked for here.
ONLY_WORDS = re.compile(r"\w[\w '’-]*+[.!?]?")
AFTER_KEY = re.compile(r":(?=\S)|：|=")
TABLE_ROW = re.compile(r"(?:^|[,;/.] )[1-6](?: ?(?:[-‐-―−]|to) ?[1-6]|\+)?[ .):=\t]")
FEW_WORDS = 3  # as many as a name usually has
LONG_LINE = 40  # a line that may have been wrapped for its length


class Line(NamedTuple):
    number: int
    text: str


class Slip(NamedTuple):
    message: str
    line: int


class Unquoted(str):
    """Text, with where it was typed."""

    event: Any  # the parser's, which marks its start and its end
    file_lines: Sequence[str]
    lost: Line | None = None  # a comment after it that reads like the rest of the text
    is_one_whole_line = True

    @property
    def lines(self) -> list[Line]:
        """As they were typed."""
        start, end = self.event.start_mark, self.event.end_mark
        if start.line == end.line:
            return [Line(start.line + 1, str(self))]
        typed = list(self.file_lines[start.line : end.line + 1])
        typed[0], typed[-1] = typed[0][start.column :], typed[-1][: end.column]
        return [Line(n, each.strip()) for n, each in enumerate(typed, start.line + 1) if each.strip()]

    @property
    def starts_line(self) -> bool:
        start = self.event.start_mark
        return bool(start.column <= text_column(self.file_lines[start.line]))

    @property
    def pieces(self) -> list[str]:
        return [line.text for line in self.lines]


def text_column(line: str) -> int:
    """Where a line's text starts, after its spaces and the hyphens of any lists."""
    return len(re.findall(r"^ *(?:- +)*", line[:200])[0])


def without_curly_quotes(text: str) -> str:
    """A word processor curls the quotes that are typed round a name. Something said aloud keeps its own."""
    found = IN_CURLY_QUOTES.fullmatch(text)
    if not found or found[1].endswith((".", "!", "?", "…")):
        return text
    return found[1]


def reads_as_text(before: str, comment: str) -> bool:
    """Whether a # with no space after it is plainly part of the text, as in `Cell #B` or `The code is #red`."""
    is_label = re.match(r"#(?:[^\W\d]*\d|[A-Z]\b(?!['’ ]\w))", comment)
    is_unfinished = re.search(r"\b(?:the|an?|is|are|was|of|to|at|for|with|and|or)$", before)
    is_whole_name = not before and comment[1].isupper() and not comment.startswith("#TODO")
    return bool(is_label or is_unfinished or is_whole_name)


def is_short(text: str) -> bool:
    return len(text.split()) <= FEW_WORDS


def runs_on(first: str, above: str, below: str) -> bool:
    """Whether `below` carries on a sentence. Where items have no capitals, a small letter alone shows nothing."""
    return below[:1].islower() and (not first[:1].islower() or not is_short(above))


def reads_as_items(pieces: Sequence[str]) -> bool:
    if len(pieces) > 2 and all(len(piece.split()) < FEW_WORDS for piece in pieces):
        return True
    return len(pieces) > 1 and not any(runs_on(pieces[0], *pair) for pair in pairwise(pieces))


def bulleted_items(text: Unquoted) -> list[str]:
    """The items of a list with bullets or numbers that YAML does not know. There are none if it is no such list."""
    if not text.starts_line or not BULLET.match(text):
        return []
    items: list[str] = []
    for piece in text.pieces:
        if bullet := BULLET.match(piece):
            items.append(piece[bullet.end() :])
        else:
            items[-1] += f" {piece}"
    return items


def lost_text(text: Unquoted) -> Iterator[Slip]:
    if text.lost:
        yield Slip(
            f"A # starts a comment, so “{truncate(text.lost.text, 30)}” is lost. {QUOTE}.", text.lost.number
        )


def several_for_one(text: Unquoted) -> Iterator[Slip]:
    """Where a list is due, one value is a list of one. This finds a value that looks like several."""
    first = text.lines[0]
    is_wrapped = not text.starts_line and len(first.text) >= LONG_LINE
    between_commas = [piece.strip() for piece in re.split(r"[;，、]|,(?!\d{3})", text) if piece.strip()]
    if reads_as_items(text.pieces) and not is_wrapped:
        yield Slip(f"These lines read as one item. {HYPHENS} If they are one: {QUOTE.lower()}.", first.number)
    elif reads_as_items(between_commas) and all(
        len(each.split()) <= FEW_WORDS + 1 for each in between_commas
    ):
        as_list = truncate(", ".join(between_commas))
        message = f"Commas alone do not make a list. Write [{as_list}]. If it is one item: {QUOTE.lower()}."
        yield Slip(message, first.number)


def swallowed_items(text: Unquoted) -> Iterator[Slip]:
    """Items that became part of the one above, since their hyphens are too far in or are missing."""
    for above, below in pairwise(text.lines):
        bullet = re.match(SIGN, below.text)
        if bullet and len(above.text) >= LONG_LINE:  # a sentence may have been wrapped at a dash
            is_item = below.text[0] not in "–—+" and not runs_on(text, above.text, below.text[bullet.end() :])
        elif bullet:
            is_item = True
        else:
            is_item = text.starts_line and is_short(above.text) and not runs_on(text, above.text, below.text)
        if is_item:
            message = f"“{truncate(below.text, 30)}” reads as part of the line above. {HYPHENS}"
            yield Slip(f"{message} If it is part of that line: {QUOTE.lower()}.", below.number)


def swallowed_keys(model: type[Model], text: str, *, is_under_key: bool = False) -> Iterator[Slip]:
    """Lines that were meant as keys of a model: in text that stands for it, or in the value of another of its keys."""
    lines = text.lines if isinstance(text, Unquoted) else [Line(0, text)]
    for line in lines[1:] if is_under_key else lines:
        typed, *rest = AFTER_KEY.split(line.text, maxsplit=1)
        key = keys_of(model).get(normalize_key(typed))
        if not key or key.field.exclude:
            continue
        is_name = model.shorthand and line is lines[0]  # a room may be called Stairs, like its flag
        is_end_of_sentence = not is_short(lines[0].text)
        if rest:
            yield Slip(f"“{typed.strip()}” needs a colon and a space after it.", line.number)
        elif key.shape.kind == "flag" and not (is_name or is_end_of_sentence):
            yield Slip(
                f"“{typed}” alone reads as text. Write “{key.name}: yes”, as a key of its own.", line.number
            )


def flag_after_name(model: type[Model], text: str) -> Iterator[Slip]:
    """`Spy, hidden` and `Spy: hidden` would be only a name. The line is that of the item."""
    name, *others = text.replace(": ", ", ").split(", ")
    for key, _, shape in keys_of(model).values():
        if key in others and shape.kind == "flag":
            as_keys = f"{{{model.shorthand}: {truncate(name)}, {key}: yes}}"
            yield Slip(f"“{key}” reads as part of the name. Write {as_keys}. If it is: {QUOTE.lower()}.", 0)


def rows_without_colons(text: Unquoted) -> Iterator[Slip]:
    """Where a table is due, one line of text stands for all its rows. This finds text that looks like the rows."""
    rows = [row for piece in text.pieces for row in TABLE_ROW.findall(piece)]
    is_numbered = TABLE_ROW.match(text) and len(rows) > 1
    is_one_a_face = len(text.lines) == 6 and reads_as_items(text.pieces)
    if is_numbered or is_one_a_face or len(bulleted_items(text)) > 1:
        message = "These rows read as one piece of text. Give each its own line, with a colon and a space"
        yield Slip(f"{message}, as in “1-3: Runs”.", text.lines[0].number)
