"""YAML as plain text, lists and maps, with the line of everything in it.

Every scalar stays as it was typed, so `007` and `No` are still names. The scenario's model decides what is a number.
"""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml
from yaml import MarkedYAMLError, events
from yaml.reader import ReaderError

from gmkit.engine.errors import Fault, KeyPath, ScenarioError
from gmkit.engine.words import truncate

MAX_BYTES, MAX_DEPTH, MAX_VALUES = 1_000_000, 20, 30_000
# A line's indent, dash and key. Text copied from a web page may space these with no-break spaces.
LAYOUT = re.compile(r"^[ \xa0-]*+(?:[\w -]{1,60}:\xa0+)?", re.MULTILINE)
TOO_DEEP = f"This is nested past the limit of {MAX_DEPTH} levels."
QUOTE = "Put the text in quotes"


@dataclass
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


@dataclass
class Reader:
    text: str
    faults: list[Fault] = field(default_factory=list)
    anchors: dict[str, Node] = field(default_factory=dict)
    values: int = 0

    def read(self) -> Node:
        self.lines = self.text.split("\n")
        self.events = yaml.parse(self.text, yaml.CBaseLoader)
        starts = (event for event in self.events if isinstance(event, events.DocumentStartEvent))
        try:
            found = [node for _ in starts if (node := self.node(next(self.events), 0)).value is not None]
        except MarkedYAMLError as error:
            raise self.stop(*self.explain(error)) from None
        except ReaderError as error:
            line = self.text.encode()[: error.position].count(b"\n") + 1
            raise self.stop(line, "This line has a control character in it. Type the line again.") from None
        if found[1:]:
            raise self.stop(found[1].line, "A second scenario starts after “---”. Keep one to a file.")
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
            same = self.anchors[event.anchor]
            node = Node(same.value, line, same.size, same.depth)
            self.values += same.size
            if depth + same.depth > MAX_DEPTH:
                raise self.stop(line, TOO_DEEP)
        else:
            self.values += 1
            node = self.scalar(event) if isinstance(event, events.ScalarEvent) else self.group(event, depth)
            node.size = self.values - before
            if event.anchor:
                self.anchors[event.anchor] = node
        if self.values > MAX_VALUES:
            raise self.stop(line, f"The file passes the limit of {MAX_VALUES:,} values, aliases included.")
        return node

    def scalar(self, event: Any) -> Node:
        line, end = event.start_mark.line + 1, event.end_mark
        self.values += len(event.value) // 100
        after = self.lines[end.line][end.column : end.column + 3] if end.line < len(self.lines) else ""
        if event.tag and not str(event.tag).endswith(":str"):
            self.faults.append(Fault(f"A ! starts a tag in YAML. {QUOTE}.", line=line))
        elif not event.style and event.value and re.match(r" #\d", after):
            self.faults.append(Fault(f"A # starts a comment, so the rest is lost. {QUOTE}.", line=line))
        return Node(event.value if event.value or event.style else None, line)

    def group(self, start: Any, depth: int) -> Node:
        nodes = []
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            nodes.append(self.node(event, depth + 1))
        value = self.pairs(nodes) if isinstance(start, events.MappingStartEvent) else nodes
        return Node(value, start.start_mark.line + 1, depth=1 + max((n.depth for n in nodes), default=0))

    def pairs(self, nodes: list[Node]) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        for key, node in zip(nodes[::2], nodes[1::2], strict=True):
            if not isinstance(key.value, str):
                self.faults.append(Fault(f"Brackets or a colon here read as a key. {QUOTE}.", line=key.line))
            elif key.value == "<<" and isinstance(node.value, dict):
                merged |= node.value
            elif key.value in own:
                message = f"“{truncate(key.value)}” is given twice, first on line {own[key.value].line}."
                self.faults.append(Fault(f"{message} Keep one.", line=key.line))
            else:
                own[key.value] = Node(node.value, key.line)
        return merged | own

    def explain(self, error: MarkedYAMLError) -> tuple[int, str]:
        """The line that the parser tripped on, and what to do about it."""
        context, problem = error.context or "", error.problem or ""
        unclosed = any(word in context for word in ("quoted", "flow", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        index = min(mark.line if mark else 0, len(self.lines) - 1)
        text = self.lines[index]
        if "nesting" in problem:  # the parser reads ahead, and has a limit of its own
            advice = TOO_DEEP
        elif re.match(r"[ -]*\t", text):
            advice = "This line is indented with a tab. Indent with spaces."
        elif text.startswith("```"):
            advice = "Lines of ``` come from the page that this was copied from. Take them out."
        elif "simple key" in context:
            advice = "This line needs a colon and a space after its key, or a dash and a space before it."
        elif "quoted" in context:
            advice = (
                "A quote opens here and is not closed, or holds a backslash. Use 'single quotes' round it."
            )
        elif "flow" in context:
            advice = f"A bracket opens here and is not closed. Close it. Or, if it is text: {QUOTE.lower()}."
        elif "mapping values" in problem and re.search(r": .*:(\s|$)", text):
            advice = f"A colon inside text reads as another key. {QUOTE}."
        elif re.search(r"""(: |- )\s*[-*&!|>%@`'"\[{?]""", text):
            advice = f"This text starts with a sign that means something in YAML. {QUOTE}."
        else:
            advice = (
                "This line does not fit under the one above. Check its indent, and a space after each colon."
            )
        return index + 1, advice


def read(raw: bytes) -> tuple[Node, list[Fault]]:
    """The file's tree, and any faults that did not stop the reading."""
    reader = Reader(decode(raw))
    return reader.read(), reader.faults


def decode(raw: bytes) -> str:
    """Text in either encoding that YAML allows."""
    if len(raw) > MAX_BYTES:
        raise ScenarioError([Fault("This file is over the limit of 1 MB.", line=1)])
    try:
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw[: error.start].count(b"\n") + 1
        raise ScenarioError([Fault("This is not UTF-8 text. Save the file as UTF-8.", line=line)]) from None
    return LAYOUT.sub(lambda start: start[0].replace("\xa0", " "), re.sub(r"\r\n?", "\n", text))
