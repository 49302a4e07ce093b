"""Writing a scenario back as YAML, changing only the lines that an edit touched.

Comments, order, spelling and indents are the GM's, and stay as they are. A comment above an item moves with it.
A “line” here may hold line breaks: text or brackets that run on are kept together with the line that opens them.
"""

import re
from typing import Any, NamedTuple

import yaml

from gmkit.engine.words import normalize_key

from .shape import fields_of, shape_of

BLANK: tuple[object, ...] = (None, "", [], {})
KEY = re.compile(r"""\s*("[^"]*"|'[^']*'|[^#{\[\s].*?)\s*:(\s.*)?$""", re.MULTILINE)


class Item(NamedTuple):
    """One key or one dash of a block, and the comments and blank lines above it."""

    above: list[str]
    lines: list[str]


def without_defaults(annotation: Any, value: Any) -> Any:
    """Data as a person would write it: no defaults, and plain text where that will do."""
    kind, of = shape_of(annotation)
    if kind == "list" and isinstance(value, list):
        return [without_defaults(of, item) for item in value]
    if kind == "map" and shape_of(of).kind == "text" and isinstance(value, dict) and list(value) == ["1-6"]:
        return value["1-6"]
    if kind != "model" or not isinstance(value, dict):
        return value
    kept = {
        name: without_defaults(field.annotation, value[name])
        for name, field in fields_of(of).items()
        if value.get(name) not in (*BLANK, field.default)
    }
    kept = {name: inside for name, inside in kept.items() if inside != {}}
    return kept[of.shorthand] if list(kept) == [of.shorthand] else kept


class Dumper(yaml.SafeDumper):
    """Indents lists under their keys, writes paragraphs as they read, and writes no aliases."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if value != value.strip() or not value.replace("\n", "").isprintable():
            style = '"'
        elif "\n" in value:
            style = "|"
        return super().represent_scalar(tag, value, style)


def dump(data: Any, indent: int = 0, flow: bool = False) -> list[str]:
    text = yaml.dump(
        data, Dumper=Dumper, default_flow_style=flow, width=10**6, allow_unicode=True, sort_keys=False
    )
    return lines_of(re.sub(r"(?m)^(?=.)", " " * indent, text))


def mask_scalars(text: str) -> str:
    """The same YAML with its text blotted out, and no line breaks inside brackets. Any # left is a comment."""
    letters, depth, last = list(text), 0, 0
    for token in yaml.scan(text, yaml.CBaseLoader):
        assert token.start_mark
        assert token.end_mark
        start, end = token.start_mark.index, token.end_mark.index
        if depth:
            letters[last:start] = text[last:start].replace("\n", "\r")
        if isinstance(token, yaml.ScalarToken):
            if token.style in ("|", ">"):  # its first line may have a comment
                start += len(text[start:end].partition("\n")[0])
            inside = text[start:end].rstrip()
            letters[start : start + len(inside)] = "\r" * len(inside)
        depth += isinstance(token, yaml.FlowSequenceStartToken | yaml.FlowMappingStartToken)
        depth -= isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken)
        last = end
    return "".join(letters)


def lines_of(text: str) -> list[str]:
    text = text.rstrip("\n")
    return [text[line.start() : line.end()] for line in re.finditer(r"(?m)^.*$", mask_scalars(text))]


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_comment_or_blank(line: str) -> bool:
    return bool(re.fullmatch(r"%.*|(---|\.\.\.)?\s*(#.*)?", line))


def is_dash(line: str) -> bool:
    return line.lstrip()[:2].rstrip() == "-"


def split(lines: list[str]) -> tuple[list[Item], list[str]]:
    """A block's items, and the comments after the last. A comment indented under an item is part of it."""
    items: list[Item] = []
    asides: list[str] = []
    for line in lines:
        first = items[0].lines[0] if items else line
        deeper = indent_of(line) > indent_of(first)
        if is_comment_or_blank(line) and not (deeper and line.strip() and not asides):
            asides.append(line)
            continue
        if not deeper and is_dash(line) == is_dash(first):
            items.append(Item(asides, [line]))
        else:
            items[-1].lines.extend([*asides, line])
        asides = []
    return items, asides


def comments(line: str) -> list[str]:
    return re.findall(r" *#[^\r\n]*", mask_scalars(line))


def replace_lines(old: list[str], new: list[str]) -> list[str]:
    """New lines in place of old ones. The first line keeps its comment, and any others go above it."""
    found = [comment for line in old for comment in comments(line)]
    beside = found.pop(0) if new and comments(old[0]) else ""
    above = [" " * indent_of(old[0]) + comment.strip() for comment in found]
    return above + [re.sub(r"(?m)$", lambda _: beside, line, count=1) for line in new[:1]] + new[1:]


def edit_block(lines: list[str], annotation: Any, old: Any, new: Any) -> list[str] | None:
    """A block of keys or dashes, edited in place. None if it is not written as one."""
    (kind, of), (items, after) = shape_of(annotation), split(lines)
    if not items or type(old) is not type(new):
        return None
    if kind == "list" and is_dash(items[0].lines[0]) and len(items) == len(old):
        if shape_of(of).kind == "option":  # a model may put these in its own order
            old = [
                next(
                    (o for o in old if normalize_key(o) in normalize_key(i.lines[0].partition("#")[0])), None
                )
                for i in items
            ]
        return edit_list(items, of, old, new) + after
    if kind in ("model", "map") and isinstance(new, dict) and not is_dash(items[0].lines[0]):
        types = (
            {name: f.annotation for name, f in fields_of(of).items()}
            if kind == "model"
            else dict.fromkeys(old | new, of)
        )
        edited = edit_keys(items, types, old, new)
        return edited and edited + after
    return None


def edit_keys(items: list[Item], types: dict[str, Any], old: Any, new: Any) -> list[str] | None:
    names, indent, out = {normalize_key(name): name for name in types}, indent_of(items[0].lines[0]), []
    for above, lines in items:
        found = KEY.match(lines[0])
        if not found or not (name := names.pop(normalize_key(found[1].strip("'\"")), None)):
            return None
        value, inline = new.get(name), (found[2] or "").strip()
        if value == old.get(name):
            out += above + lines
        elif value in BLANK:
            out += above + replace_lines(lines, [])
        elif is_comment_or_blank(inline) and (
            inside := edit_block(lines[1:], types[name], old.get(name), value)
        ):
            out += [*above, lines[0], *inside]
        else:
            data = without_defaults(types[name], value)
            if inline.startswith(("[", "{")) and isinstance(data, list | dict):
                first, rest = f" {dump(data, flow=True)[0]}", []
            else:
                first, *rest = dump({"k": data}, indent)
                first = first.partition(":")[2]
            out += above + replace_lines(lines, [f"{' ' * indent}{found[1]}:{first}", *rest])
    for name in names.values():
        if new.get(name) not in (old.get(name), *BLANK):
            out += dump({name: without_defaults(types[name], new[name])}, indent)
    return out


def pair_items(old: list[Any], new: list[Any]) -> dict[int, int]:
    """Which old item each new one was: the same one, or else the same name, or else the same place."""
    pairs: dict[int, int] = {}
    tests = (
        lambda _, item: repr(item),
        lambda _, item: isinstance(item, dict) and item.get("name"),
        lambda n, _: n + 1,
    )
    for mark in tests:
        unused = [(mark(n, item), n) for n, item in enumerate(old) if n not in pairs.values()]
        for n, item in enumerate(new):
            own = n not in pairs and mark(n, item)
            if own and (match := next((each for each in unused if each[0] == own), None)):
                pairs[n] = match[1]
                unused.remove(match)
    return pairs


def edit_list(items: list[Item], of: Any, old: list[Any], new: list[Any]) -> list[str]:
    pairs, indent, out = pair_items(old, new), indent_of(items[0].lines[0]), []
    for n, value in enumerate(new):
        if n not in pairs:
            out += dump([without_defaults(of, value)], indent)
            continue
        above, lines = items[pairs[n]]
        undashed = [lines[0].replace("-", " ", 1), *lines[1:]]
        if value == old[pairs[n]]:
            out += above + lines
        elif inside := edit_block(undashed, of, old[pairs[n]], value):
            at = next(
                (at for at, line in enumerate(inside) if not (is_comment_or_blank(line) and line.strip())), 0
            )
            out += [*above, *inside[:at], f"{' ' * indent}-{inside[at][indent + 1 :]}", *inside[at + 1 :]]
        elif undashed[0].lstrip().startswith("{") and isinstance(data := without_defaults(of, value), dict):
            out += above + replace_lines(lines, [f"{' ' * indent}- {dump(data, flow=True)[0]}"])
        else:
            out += above + replace_lines(lines, dump([without_defaults(of, value)], indent))
    return out


def edit_yaml(text: str, model: Any, old: dict[str, Any], new: dict[str, Any]) -> str | None:
    lines = edit_block(lines_of(text), model, old, new)
    return None if lines is None else "\n".join(lines) + "\n"


def rewrite_yaml(text: str, model: Any, data: dict[str, Any]) -> str:
    """For YAML that cannot be edited line by line, such as aliases: all of it anew, under its comments."""
    return "\n".join([*map(str.strip, comments(text)), *dump(without_defaults(model, data))]) + "\n"
