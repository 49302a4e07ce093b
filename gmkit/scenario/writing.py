"""Writing a scenario back as YAML, changing only what was edited.

Comments, order, spelling and indents are the GM's, and stay as they are. The comments above, beside and inside
an item are its own: they move with it, and go when it is removed.
"""

from itertools import takewhile
from typing import Any, NamedTuple

from .aliases import settle_aliases
from .brackets import edit_brackets, is_in_brackets
from .changes import Added, Change, Kept, Orders, fates_of
from .shape import as_stated
from .text import decode, with_plain_layout
from .yaml_text import comments_in, dump, dump_lines, find_all, has_content, indent_of, is_dash, split_lines
from .yaml_tree import Reader


class Entry(NamedTuple):
    """One key or one dash of a block."""

    above: list[str]  # comments and blank lines
    lines: list[str]

    @property
    def gap(self) -> list[str]:
        """The blank lines that part it from the entry before."""
        return list(takewhile(lambda line: not line.strip(), self.above))

    def with_gap(self, gap: list[str]) -> "Entry":
        return Entry(gap + self.above[len(self.gap) :], self.lines)


def edit_yaml(text: str, model: Any, old: dict[str, Any], new: dict[str, Any], orders: Orders) -> str | None:
    """The text, which reads as `old`, changed to read as `new`. None if that cannot be done in place."""
    original = Reader(decode(text.encode()))
    change = Change(model, original.read().plain(), old, new, orders)
    lines = edit_value(split_lines(with_plain_layout(text).removesuffix("\n")), change)
    if lines is None:
        return None
    edited = "\n".join(lines) + "\n"
    return settle_aliases(edited, original) if original.used_anchors else edited


def rewrite_yaml(text: str, model: Any, data: dict[str, Any]) -> str:
    """For YAML that cannot be edited in place: all of it anew, under its comments."""
    comments = [comment.strip() for comment in comments_in(with_plain_layout(text))]
    return "\n".join([*comments, dump(as_stated(model, data))]) + "\n"


def edit_value(lines: list[str], change: Change) -> list[str] | None:
    """The lines of a list or a map, with the change made in them. None if they have to be written afresh."""
    first = first_content(lines)
    if first is None:
        return None
    if not is_in_brackets(lines[first]):
        return edit_block(lines, change)
    edited = edit_brackets(lines[first], change)
    return None if edited is None else [*lines[:first], edited, *lines[first + 1 :]]


def first_content(lines: list[str]) -> int | None:
    return next((n for n, line in enumerate(lines) if has_content(line)), None)


def split_block(lines: list[str]) -> tuple[list[Entry], list[str]]:
    """A block's entries, and the comments after the last. A comment indented under an entry is part of it."""
    entries: list[Entry] = []
    above: list[str] = []
    for line in lines:
        first = entries[0].lines[0] if entries else line
        is_deeper = indent_of(line) > indent_of(first)
        is_indented_comment = is_deeper and bool(line.strip()) and not "".join(above).strip()
        if not has_content(line) and not is_indented_comment:
            above.append(line)
            continue
        # The dashes of a list may be level with its key.
        if is_deeper or is_dash(line) != is_dash(first):
            entries[-1].lines.extend([*above, line])
        else:
            entries.append(Entry(above, [line]))
        above = []
    return entries, above


def edit_block(lines: list[str], change: Change) -> list[str] | None:
    (entries, after), fates = split_block(lines), fates_of(change)
    if fates is None or len(entries) != len(change.written) or not all(head_of(e.lines[0]) for e in entries):
        return None
    # The gap at the top of a block stays there, whichever entry now comes first.
    if fates and isinstance(fates[0], Kept) and (top := fates[0].place):
        first, other = entries[0], entries[top]
        entries[0], entries[top] = first.with_gap(other.gap), other.with_gap(first.gap)
    edited: list[str] = []
    for fate in fates:
        if isinstance(fate, Added):
            edited += dump_lines(fate.data, indent_of(entries[0].lines[0]))
            continue
        above, own = entries[fate.place].above, edit_entry(entries[fate.place].lines, fate)
        # A key that has been cleared is left out, unless a comment is about it.
        if fate.is_cleared and not "".join(above).strip() and not comments_in("\n".join(own)):
            own = []
        edited += above + own
    return edited + after


def head_of(line: str) -> str:
    """The line up to its dash, or up to the colon after its key."""
    return "".join(find_all(r"^ *(-|x+ *:)", line))


def edit_entry(lines: list[str], fate: Kept) -> list[str]:
    if fate.new_key is not None:
        (head,) = dump_lines({fate.new_key: None}, indent_of(lines[0]))
        lines = [head_of(head) + lines[0].removeprefix(head_of(lines[0])), *lines[1:]]
    if fate.change.is_untouched:
        return lines
    return edit_in_place(lines, fate.change) or write_afresh(lines, fate)


def edit_in_place(lines: list[str], change: Change) -> list[str] | None:
    head = head_of(lines[0])
    rest = lines[0].removeprefix(head)
    if not has_content(rest):
        below = edit_value(lines[1:], change)
        return None if below is None else [lines[0], *below]
    # The value starts on the head's own line. Edit it with spaces in the head's place.
    edited = edit_value([" " * len(head) + rest, *lines[1:]], change)
    if edited is None or (first := first_content(edited)) is None:
        return None
    edited[first] = head + edited[first][len(head) :]
    return edited


def write_afresh(lines: list[str], fate: Kept) -> list[str]:
    """An entry with a new value. Its first line keeps its comment, and any others go above it."""
    head, indent, value = head_of(lines[0]), indent_of(lines[0]), fate.change.new_value
    if fate.is_cleared:
        first, rest = head, list[str]()
    else:
        first, *rest = dump_lines([value] if is_dash(head) else {"key": value}, indent)
        first = head + first.removeprefix(head_of(first))
    comments = [comment for line in lines for comment in comments_in(line)]
    if comments_in(lines[0]):
        opening, line_break, paragraph = first.partition("\n")
        first = opening + comments.pop(0) + line_break + paragraph
    return [*(" " * indent + comment.strip() for comment in comments), first, *rest]
