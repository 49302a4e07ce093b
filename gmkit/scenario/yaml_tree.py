"""YAML as plain text, lists and maps, with the line of everything in it.

Every scalar stays as it was typed, so `007` and `No` are still names. The scenario's model decides what is a number.
"""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml
from yaml import MarkedYAMLError, events
from yaml.reader import ReaderError

from gmkit.engine.errors import Fault, KeyPath, ScenarioError
from gmkit.engine.words import truncate

from .syntax_errors import MAX_DEPTH, TOO_DEEP, explain
from .text import decode
from .unquoted import (
    CLOSING_QUOTES,
    ONLY_WORDS,
    OPENING_QUOTES,
    QUOTE,
    STRAIGHT_QUOTES,
    Line,
    Unquoted,
    reads_as_text,
    text_column,
)

MAX_VALUES = 30_000
OPEN_CURLY_QUOTE = re.compile(f"[{OPENING_QUOTES}](?:[^{CLOSING_QUOTES}]|’(?=\\w))*")


@dataclass(slots=True)
class Node:
    """`value` is text, None, a list of nodes or a map of them. A map's value has the line of its key."""

    value: Any
    line: int
    size: int = 1
    depth: int = 0

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value

    def line_of(self, where: KeyPath) -> int:
        """The line of the deepest part of this path that is in the file."""
        if where and isinstance(self.value, dict | list):
            inside = self.value if isinstance(self.value, dict) else dict(enumerate(self.value))
            if where[0] in inside:
                return int(inside[where[0]].line_of(where[1:]))
        return self.line


class Document(NamedTuple):
    """A file's tree, the faults that did not stop the reading, and remarks on what may not be as it was meant."""

    tree: Node
    faults: list[Fault]
    remarks: list[Fault]


@dataclass
class Reader:
    text: str
    faults: list[Fault] = field(default_factory=list)
    remarks: list[Fault] = field(default_factory=list)
    anchors: dict[str, Node] = field(default_factory=dict)
    used_anchors: set[str] = field(default_factory=set)
    values: int = 0

    def read(self) -> Node:
        self.lines = [*re.split("[\n\x85\u2028\u2029]", self.text), ""]  # as the parser counts them
        self.events = iter(yaml.CBaseLoader(self.text).get_event, None)
        starts = (event for event in self.events if isinstance(event, events.DocumentStartEvent))
        try:
            found = [node for _ in starts if (node := self.node(next(self.events), 0)).value is not None]
        except MarkedYAMLError as error:
            raise ScenarioError([*self.faults, explain(error, self.lines)]) from None
        except ReaderError as error:
            line = self.text.encode()[: error.position].count(b"\n") + 1
            raise self.stop(line, "This line has a control character in it. Type the line again.") from None
        if found[1:]:
            raise self.stop(found[1].line, "A second scenario starts after “---”. Keep one to a file.")
        self.check_anchors()
        return found[0] if found else Node(None, 1)

    def stop(self, line: int, message: str) -> ScenarioError:
        return ScenarioError([*self.faults, Fault(message, line=line)])

    def node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if depth > MAX_DEPTH:
            raise self.stop(line, TOO_DEEP)
        before = self.values
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.stop(line, f"A * starts an alias, and there is no &{event.anchor}. {QUOTE}.")
            self.used_anchors.add(event.anchor)
            same = self.anchors[event.anchor]
            node = Node(same.value, line, same.size, same.depth)
            self.values += same.size
            if depth + same.depth > MAX_DEPTH:
                raise self.stop(line, TOO_DEEP)
        else:
            self.values += 1
            node = (
                self.scalar(event, line)
                if isinstance(event, events.ScalarEvent)
                else self.group(event, depth)
            )
            node.size = self.values - before
            if event.anchor:
                self.anchors[event.anchor] = node
        if self.values > MAX_VALUES:
            raise self.stop(line, f"The file passes the limit of {MAX_VALUES:,} values, aliases included.")
        return node

    def check_anchors(self) -> None:
        """An anchor that no alias uses may be the first word of some text, as in `&Sons Warehouse`."""
        for name, node in self.anchors.items():
            if name in self.used_anchors or isinstance(node.value, dict | list) or str(node.value).isdigit():
                continue
            fault = Fault(f"A & starts an anchor, so “&{truncate(name)}” is lost. {QUOTE}.", line=node.line)
            if node.value and name.islower():
                self.remarks.append(fault)
            else:
                self.faults.append(fault)

    def after(self, event: Any) -> str:
        """What follows a value on its line."""
        end = event.end_mark
        line: str = self.lines[end.line]
        return line[end.column : end.column + 300]

    def scalar(self, event: Any, line: int) -> Node:
        self.values += len(event.value) // 100
        if event.tag and not str(event.tag).endswith(":str"):
            self.faults.append(Fault(f"A ! starts a tag in YAML. {QUOTE}.", line=line))
        if event.style:
            return Node(event.value, line)
        last = event.end_mark.line
        is_near_comment = "#" in self.lines[last] or (event.value and "#" in self.lines[last + 1])
        if last + 1 == line and not is_near_comment and ONLY_WORDS.fullmatch(event.value):
            return Node(event.value, line)
        text = Unquoted(event.value)
        text.event, text.file_lines = event, self.lines
        if is_near_comment:
            self.check_comment(text)
        text.is_one_whole_line = last + 1 == line and not text.lost
        if OPEN_CURLY_QUOTE.fullmatch(text) and re.match(rf"(,| #).*[{CLOSING_QUOTES}]", self.after(event)):
            raise self.stop(line, STRAIGHT_QUOTES)
        return Node(text if text or text.lost else None, line)

    def check_comment(self, text: Unquoted) -> None:
        comment = self.doubtful_comment(text)
        if comment and reads_as_text(text, comment.text):
            text.lost = comment
        elif comment and not text.isdigit():
            said = (
                f"“{truncate(comment.text, 30)}” is read as a comment. If it is one, put a space after the #."
            )
            self.remarks.append(Fault(f"{said} If not: {QUOTE.lower()}.", line=comment.number))

    def doubtful_comment(self, text: Unquoted) -> Line | None:
        """A # with a word straight after it, where the text could have gone on: one space along, or wrapped."""
        start, end, after = text.event.start_mark, text.event.end_mark, self.after(text.event)
        if beside := re.match(r",? (#\w.*)", after):
            return Line(end.line + 1, beside[1])
        if after.strip() or not text:
            return None
        below = re.match(r"( *)(#\w.*)", self.lines[end.line + 1])
        least_indent = start.column if text.starts_line else text_column(self.lines[start.line]) + 1
        if below and len(below[1]) >= least_indent:
            return Line(end.line + 2, below[2])
        return None

    def group(self, start: Any, depth: int) -> Node:
        is_map = isinstance(start, events.MappingStartEvent)
        keys, nodes, deepest = [], [], 0
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            if is_map:
                keys.append(self.key(event, depth + 1, is_in_brackets=start.flow_style))
                event = next(self.events)
            nodes.append(node := self.node(event, depth + 1))
            if node.depth > deepest:
                deepest = node.depth
        return Node(self.pairs(keys, nodes) if is_map else nodes, start.start_mark.line + 1, 1, deepest + 1)

    def key(self, event: Any, depth: int, *, is_in_brackets: bool) -> Node:
        if not isinstance(event, events.ScalarEvent):
            return self.node(event, depth)
        end: Any = event.end_mark
        if (
            event.value
            and not (event.tag or event.anchor)
            and self.lines[end.line].startswith(":", end.column)
        ):
            self.values += 1 + len(event.value) // 100
            return Node(event.value, end.line + 1)
        node = self.node(event, depth)
        self.check_key(event, is_in_brackets=is_in_brackets)
        return node

    def check_key(self, event: Any, *, is_in_brackets: bool) -> None:
        """YAML takes any word between braces for a key, and so too any text after a question mark."""
        if event.style or self.after(event).lstrip().startswith(":"):
            return
        key = truncate(event.value, 30)
        if not is_in_brackets:
            message = f"A ? starts a key in YAML. {QUOTE}."
        elif ":" in key:
            message = f"“{key}” needs a space after its colon."
        else:
            message = (
                f"“{key}” needs a colon and a value, as in “{key}: yes”. If it is text: {QUOTE.lower()}."
            )
        self.faults.append(Fault(message, line=event.start_mark.line + 1))

    def pairs(self, keys: list[Node], nodes: list[Node]) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        for key, node in zip(keys, nodes, strict=True):
            if not isinstance(key.value, str):
                self.faults.append(Fault(f"Brackets or a colon here read as a key. {QUOTE}.", line=key.line))
            elif key.value == "<<":
                merged |= self.merge(node)
            elif key.value in own:
                message = f"“{truncate(key.value)}” is given twice, first on line {own[key.value].line}."
                self.faults.append(Fault(f"{message} Keep one.", line=key.line))
            else:
                node.line = key.line
                own[key.value] = node
        return merged | own

    def merge(self, node: Node) -> dict[str, Node]:
        """The keys that `<<` brings in. Of several maps, the first wins."""
        merged: dict[str, Node] = {}
        for each in node.value if isinstance(node.value, list) else [node]:
            if isinstance(each.value, dict):
                merged = each.value | merged
            else:
                self.faults.append(Fault("“<<” takes an alias of some keys, such as *thug.", line=each.line))
        return merged


def read(raw: bytes) -> Document:
    reader = Reader(decode(raw))
    return Document(reader.read(), reader.faults, reader.remarks)
