"""Pasted notes as a flat list of headings, items, quotations and lines of text. It knows no game.

Notes come as Markdown, as plain text, or copied from a PDF with a line break wherever the page ended.
"""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from gmkit.engine.words import normalize_key

from .markdown import Token, parser

FRONT_MATTER = re.compile(r"\A\s*---\n((?:(?:[\w -]+:|\s+\S|- ).*\n)*)---\n")
OTHER_BULLET = re.compile(r"^([ \t]*)(?:[•◦▪▫●○■‣⁃·]\s*|[–—]\s+)", re.MULTILINE)
WIKI_LINK = re.compile(r"(?<!!)\[\[(?:[^][|]*\|)?([^][|]*)\]\]")
# Markdown would run a quotation on into the line under it.
END_OF_QUOTE = re.compile(r"^ *>.*\n(?! *[>a-z])", re.MULTILINE)
LABEL = re.compile(r"([^:]{1,40}):\s*(.*)")
UNFINISHED = re.compile(r"(,|\b(a|an|and|at|by|for|from|in|of|on|or|that|the|to|who|with))$")
FULL_LINE = 40  # characters. A shorter line was not broken by the edge of a page.
BOLD_LEVEL = 7  # a line that is all in bold is a heading below any other


class Line(NamedTuple):
    kind: Literal["heading", "item", "quote", "text"]
    text: str  # with no markup
    markdown: str  # with its emphasis, for prose
    after_gap: bool = False
    level: int = 0  # of a heading
    number: int = 0  # of an item in a numbered list

    @property
    def label(self) -> str:
        """Of `Movement Pattern: Fields`, `movementpattern`. A line with no colon is all label."""
        found = LABEL.fullmatch(self.text)
        return normalize_key((found[1] if found else self.text).strip("#*_ "))

    @property
    def rest(self) -> str:
        found = LABEL.fullmatch(self.text)
        return found[2].strip() if found else ""


def read_outline(notes: str) -> list[Line]:
    text = "\n".join(notes.removeprefix("\ufeff").replace("\xa0", " ").splitlines()) + "\n"
    lines: list[Line] = []
    if front := FRONT_MATTER.match(text):
        lines = [Line("text", line, line, after_gap=True) for line in map(str.strip, front[1].splitlines())]
        text = text[front.end() :]
    text = WIKI_LINK.sub(r"\1", OTHER_BULLET.sub(r"\1- ", text))
    text = END_OF_QUOTE.sub(r"\g<0>\n", text)
    tokens: Any = parser("task_lists")(text)
    for line in blocks(tokens):
        if lines and is_wrapped(lines[-1], line):
            lines[-1] = join_lines(lines[-1], line)
        else:
            lines.append(line)
    return lines


def is_wrapped(before: Line, line: Line) -> bool:
    if line.kind != "text" or before.kind not in ("item", "text") or LABEL.fullmatch(line.text):
        return False
    if UNFINISHED.search(before.text[-10:]):
        return not line.after_gap or line.text[0].islower()
    return len(before.text) >= FULL_LINE and line.text[0].islower() and before.text[-1] not in ".:!?"


def join_lines(before: Line, line: Line) -> Line:
    space = "" if re.fullmatch(r"\w-", before.text[-2:]) else " "
    return before._replace(
        text=before.text + space + line.text, markdown=before.markdown + space + line.markdown
    )


def blocks(tokens: list[Token]) -> Iterator[Line]:
    for token in tokens:
        match token["type"]:
            case "heading":
                for line in lines_of(token["children"]):
                    yield line._replace(kind="heading", level=token["attrs"]["level"], after_gap=True)
            case "list":
                yield from items(token)
            case "block_quote":
                quoted = "".join(
                    ("\n\n" if each.after_gap else " ") + each.markdown for each in blocks(token["children"])
                )
                quoted = re.sub(r"^\s*\[![\w-]+\][+-]?", "", quoted).strip()  # a callout's type
                if quoted:
                    yield Line("quote", quoted, quoted, after_gap=True)
            case "table":
                yield from table_rows(token)
            case "block_code":
                yield from lines_of([{"type": "text", "raw": token["raw"]}])
            case "paragraph" | "block_text":
                yield from lines_of(token["children"])


def items(token: Token) -> Iterator[Line]:
    for number, item in enumerate(token["children"], token["attrs"].get("start", 1)):
        lines = blocks(item["children"])
        if first := next(lines, None):
            yield first._replace(
                kind="item", after_gap=False, number=number if token["attrs"]["ordered"] else 0
            )
        yield from lines


def table_rows(token: Token) -> Iterator[Line]:
    """Each row under the head is an item, `first cell: the others`."""
    for row in token["children"][1]["children"]:
        first, *others = (inline(cell["children"], marks=False).strip() for cell in row["children"])
        text = f"{first}: {', '.join(filter(None, others))}" if any(others) else first
        if text:
            yield Line("item", text, text)


def lines_of(tokens: list[Token]) -> Iterator[Line]:
    plain, marked = (inline(tokens, marks=marks).split("\n") for marks in (False, True))
    for index, (text, markdown) in enumerate(zip(map(str.strip, plain), map(str.strip, marked), strict=True)):
        if text and markdown == f"**{text}**" and ":" not in text and text[-1] not in ".!?":
            yield Line("heading", text, text, after_gap=True, level=BOLD_LEVEL)
        elif text:
            yield Line("text", text, markdown, after_gap=index == 0)


def inline(tokens: list[Token], *, marks: bool) -> str:
    text = ""
    for token in tokens:
        inside = inline(token.get("children", []), marks=marks) + token.get("raw", "")
        if token["type"] in ("softbreak", "linebreak"):
            inside = "\n"
        elif marks and token["type"] in ("strong", "emphasis"):
            inside = f"**{inside}**" if token["type"] == "strong" else f"*{inside}*"
        elif token["type"] == "image":
            inside = f"{inside} ({token['attrs']['url']})"
        text += inside
    return text
