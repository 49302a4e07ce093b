"""Why YAML's parser stopped, in words that say what to change."""

import re
from collections.abc import Sequence

from yaml import MarkedYAMLError

from gmkit.engine.errors import Fault

from .unquoted import BULLET, HYPHENS, OPENING_QUOTES, QUOTE, STRAIGHT_QUOTES, text_column

MAX_DEPTH = 20
TOO_DEEP = f"This is nested past the limit of {MAX_DEPTH} levels."
STRANGE_BULLET = f"This bullet is not one that YAML knows. {HYPHENS}"


def explain(error: MarkedYAMLError, lines: Sequence[str]) -> Fault:
    context, problem = error.context or "", error.problem or ""
    unclosed = any(word in context for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    while index and not lines[index].strip():  # it ran on to the end of the file
        index -= 1
    is_further_in = index and text_column(lines[index]) > text_column(lines[index - 1])
    if "mapping values" in problem and is_further_in and has_strange_bullet(lines[index - 1]):
        return Fault(STRANGE_BULLET, line=index)  # the keys under such a bullet trip the parser
    return Fault(advice(context, problem, lines[index]), line=index + 1)


def has_strange_bullet(line: str) -> bool:
    return bool(BULLET.match(line.lstrip())) and not re.match(r"\s*-+(\s|$)", line)


def advice(context: str, problem: str, line: str) -> str:
    if "nesting" in problem:  # the parser reads ahead, and has a limit of its own
        return TOO_DEEP
    if re.match(r"[ -]*\t", line):
        return "This line is indented with a tab. Indent with spaces."
    if line.startswith("```"):
        return "Lines of ``` come from the page that this was copied from. Take them out."
    if has_strange_bullet(line) and "quoted" not in context and "flow" not in context:
        return STRANGE_BULLET
    if "simple key" in context:
        return "This line needs a colon and a space after its key, or a dash and a space before it."
    if "escape" in problem or "hexdecimal" in problem:
        return "A backslash in \"double quotes\" starts a code, and this is not one. Use 'single quotes'."
    if "quoted" in context:
        return "A quote opens here and is not closed. Close it."
    if "flow" in context and re.search(r" #.*[\]}]", line):
        return f"A # starts a comment, so the closing bracket is lost. {QUOTE}."
    if "flow" in context:
        return f"A bracket opens here and is not closed. Close it. Or, if it is text: {QUOTE.lower()}."
    if "mapping values" in problem and re.search(rf": +[{OPENING_QUOTES}].*:(\s|$)", line):
        return STRAIGHT_QUOTES
    if "mapping values" in problem and re.search(r": .*:(\s|$)", line):
        return f"A colon inside text reads as another key. {QUOTE}."
    if re.search(r"""(: |- )\s*[-*&!|>%@`'"\[{?]""", line):
        return f"This text starts with a sign that means something in YAML. {QUOTE}."
    return "This line does not fit under the one above. Check its indent, and a space after each colon."
