"""Editing a list or a map that is written in brackets, such as `[Moat, Wall]` or `{kind: Dog, patrols: 2}`."""

import re
from typing import NamedTuple

from .changes import Added, Change, Kept, fates_of
from .yaml_text import dump, mask

COMMENT_BESIDE = re.compile(r"([ \t]*#.*)?")


class Entry(NamedTuple):
    before: str  # spaces, line breaks, and comments that have lines to themselves
    text: str
    beside: str = ""  # the comment after it
    value_starts: int = 0  # in a map, past the key and its colon


class Brackets(NamedTuple):
    opening: str
    entries: list[Entry]
    has_last_comma: bool
    closing: str  # with the rest of its line


def split_brackets(text: str) -> Brackets:
    outline = outline_of(text)
    start, end = outline.index("[") + 1, outline.index("]")
    found = list(re.compile(r"[^\s#,]([^,]*[^\s#,])?").finditer(outline, start, end))
    gaps = list(zip([start, *(f.end() for f in found)], [*(f.start() for f in found), end], strict=True))
    besides, befores = [], []
    for first, last in gaps:
        gap = "".join(text[n] for n in range(first, last) if outline[n] != ",")
        beside = COMMENT_BESIDE.match(gap)
        assert beside
        besides.append(beside[0])
        befores.append(gap[beside.end() :])
    entries = [
        Entry(befores[n], text[each.start() : each.end()], besides[n + 1], each[0].find(":") + 1)
        for n, each in enumerate(found)
    ]
    has_last_comma = "," in outline[slice(*gaps[-1])]
    return Brackets(text[:start] + besides[0], entries, has_last_comma, befores[-1] + text[end:])


def outline_of(text: str) -> str:
    """The text's mask, with its outer brackets made square and any inner ones blotted out."""
    outline, depth = [], 0
    for letter in mask(text).replace("{", "[").replace("}", "]"):
        if letter == "[":
            depth += 1
        outline.append("x" if depth > 1 else letter)
        if letter == "]":
            depth -= 1
    return "".join(outline)


def is_in_brackets(text: str) -> bool:
    return text.lstrip().startswith(("[", "{"))


def edit_brackets(text: str, change: Change) -> str | None:
    """The text with the change made in it. None if it has to be written afresh."""
    brackets, fates = split_brackets(text), fates_of(change)
    if fates is None or not brackets.entries or len(brackets.entries) != len(change.written):
        return None
    entries = []
    for fate in fates:
        if isinstance(fate, Added):
            entries.append(Entry("", dump(fate.data, in_brackets=True)[1:-1]))
            continue
        entry = brackets.entries[fate.place]
        if fate.is_cleared and "#" not in entry.before + entry.beside:
            continue
        edited = edit_entry(entry, fate, has_key=isinstance(change.written, dict))
        if edited is None:
            return None
        entries.append(entry._replace(text=edited))
    return join_entries(brackets, entries)


def edit_entry(entry: Entry, fate: Kept, *, has_key: bool) -> str | None:
    start = entry.value_starts if has_key else 0
    key, value, change = entry.text[:start], entry.text[start:], fate.change
    if fate.new_key is not None:
        key = spell(fate.new_key) + ":"
    if change.is_untouched:
        return key + value
    if is_in_brackets(value) and (edited := edit_brackets(value, change)):
        return key + edited
    if "#" in mask(f"[{value}]") or (has_key and not start):
        return None
    if not has_key:
        return spell(change.new_value)
    return f"{key} " if fate.is_cleared else f"{key} {spell(change.new_value)}"


def spell(value: object) -> str:
    return dump([value], in_brackets=True)[1:-1]


def join_entries(brackets: Brackets, entries: list[Entry]) -> str:
    """Comments go with their entries, and the spacing stays where it was."""
    spacings = [re.sub(r"\n[ \t]*#.*", "", entry.before) for entry in brackets.entries]
    if "\n" not in spacings[0] and len(spacings) == 1:
        spacings.append(" ")
    line_break = next((spacing for spacing in spacings if "\n" in spacing), "\n  ")
    text, ends_in_comment = brackets.opening, "#" in brackets.opening
    for place, entry in enumerate(entries):
        before = entry.before if "#" in entry.before else spacings[min(place, len(spacings) - 1)]
        if ends_in_comment and "\n" not in before:
            before = line_break
        comma = "," if place < len(entries) - 1 or brackets.has_last_comma else ""
        text += before + entry.text + comma + entry.beside
        ends_in_comment = bool(entry.beside)
    if ends_in_comment and not brackets.closing.lstrip(" \t").startswith("\n"):
        text += line_break
    return text + brackets.closing
