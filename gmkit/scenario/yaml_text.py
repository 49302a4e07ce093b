"""YAML as text: finding its lines and comments, and spelling new values."""

import re
from typing import Any

import yaml

NO_WRAPPING = 10**6


class Dumper(yaml.SafeDumper):
    """Indents lists under their keys, writes paragraphs as they read, and writes no aliases."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if re.fullmatch(r"0|-?[1-9][0-9]*", value):  # gmkit reads 6 and '6' alike, so it needs no quotes
            tag = "tag:yaml.org,2002:int"
        elif value != value.strip() or not value.replace("\n", "").isprintable():
            style = '"'
        elif "\n" in value:
            style = "|"
        return super().represent_scalar(tag, value, style)


def dump(data: Any, *, in_brackets: bool = False) -> str:
    text = yaml.dump(
        data,
        Dumper=Dumper,
        default_flow_style=in_brackets,
        width=NO_WRAPPING,
        allow_unicode=True,
        sort_keys=False,
    )
    return text.rstrip("\n")


def dump_lines(data: Any, indent: int) -> list[str]:
    return split_lines(re.sub(r"(?m)^(?=.)", " " * indent, dump(data)))


def mask(text: str) -> str:
    """YAML of the same length in which a search finds only structure.

    Every key and value is a row of x, and every comment a row of #. A line break inside a value or inside
    brackets is a carriage return.
    """
    letters, depth, last_end = list(text), 0, 0
    for token in yaml.scan(text, yaml.CBaseLoader):
        assert token.start_mark
        assert token.end_mark
        start, end = token.start_mark.index, token.end_mark.index
        if depth:
            letters[last_end:start] = text[last_end:start].replace("\n", "\r")
        if isinstance(token, yaml.ScalarToken):
            if token.style in ("|", ">"):  # its first line may have a comment
                start += len(text[start:end].partition("\n")[0])
            value = text[start:end].rstrip()
            letters[start : start + len(value)] = re.sub(".", "x", value).replace("\n", "\r")
        elif isinstance(token, yaml.FlowSequenceStartToken | yaml.FlowMappingStartToken):
            depth += 1
        elif isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken):
            depth -= 1
        last_end = end
    return re.sub(r"#[^\r\n]*", lambda comment: "#" * len(comment[0]), "".join(letters))


def find_all(pattern: str, text: str) -> list[str]:
    """The parts of the text where its mask matches."""
    return [text[found.start() : found.end()] for found in re.finditer(pattern, mask(text))]


def split_lines(text: str) -> list[str]:
    """Text or brackets that run on over several lines count as part of the line that opens them."""
    return find_all(r"(?m)^.*$", text)


def comments_in(text: str) -> list[str]:
    """Each with the spaces before it."""
    return find_all(r"[ \t]*#+", text)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def has_content(line: str) -> bool:
    """False of a blank line, a comment, and the lines that open and close a document."""
    return not re.fullmatch(r"%.*|(---|\.\.\.)?\s*(#.*)?", line)


def is_dash(line: str) -> bool:
    return line.lstrip()[:2].rstrip() == "-"
