"""Rewriting a stylesheet without nesting, `:is()` or `:where()`, which a television's browser may not know.

Writing those out changes a selector's specificity. So the rules are put in the order in which they win, the weakest
first, and each is padded until it is at least as specific as the one before.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
COMMENT = r"/\*.*?\*/"
CSS_TOKEN = re.compile(rf"{COMMENT}|{STRING}|url\([^\"')]*\)|\\.|[\w-]+|.", re.DOTALL)
SELECTOR_TOKEN = re.compile(
    r"\s*[>+~,]\s*|\s*\)|\s+"  # a combinator, or the end of a selector in a list
    r"|:(?:is|where|not|has)\(\s*"
    rf"|\[(?:{STRING}|[^\]])*\]"
    r"|(?:::?|[.#])?(?:[\w-]|\\.)+(?:\([^()]*\))?"
    r"|[&*]"
)
CONDITIONS = ("@media", "@supports", "@container")


class Block(NamedTuple):
    heading: str
    inside: list["Block | str"]  # text is a declaration


class Part(NamedTuple):
    """One piece of a selector, such as `.die`, `>` or `:not(` with its arguments."""

    text: str
    arguments: tuple["Selector", ...] = ()

    @property
    def is_combinator(self) -> bool:
        return self.text in (" ", ">", "+", "~")

    @property
    def is_tag(self) -> bool:
        return self.text[0].isalpha()


Selector = tuple[Part, ...]


class Specificity(NamedTuple):
    ids: int = 0
    classes: int = 0
    tags: int = 0


class Rule(NamedTuple):
    conditions: tuple[str, ...]
    selector: Selector
    declarations: str


def flatten(css: str) -> str:
    lines, rules = [], list[Rule]()
    for item in parse_block(iter(CSS_TOKEN.findall(css))):
        if isinstance(item, str) or (
            item.heading.startswith("@") and not item.heading.startswith(CONDITIONS)
        ):
            lines.append(write_block(item))
        else:
            rules += unnest([item], conditions=(), parents=())
    least = Specificity()
    for rule in sorted(rules, key=lambda rule: specificity(rule.selector)):
        for selector in alternatives(rule.selector):
            padded = pad(selector, least)
            least = specificity(padded)
            line = f"{write_selector(padded)}{{{rule.declarations}}}"
            for condition in reversed(rule.conditions):
                line = f"{condition}{{{line}}}"
            lines.append(line)
    return "\n".join(lines)


def parse_block(tokens: Iterator[str]) -> list[Block | str]:
    """Read as far as the closing brace."""
    items: list[Block | str] = []
    text = ""
    for token in tokens:
        if token == "{":
            items.append(Block(text.strip(), parse_block(tokens)))
            text = ""
        elif token in (";", "}"):
            if text.strip():
                items.append(text.strip())
            text = ""
            if token == "}":
                break
        elif not token.startswith("/*"):
            text += token
    return items


def write_block(item: Block | str) -> str:
    if isinstance(item, str):
        return f"{item};"
    return f"{item.heading}{{{''.join(map(write_block, item.inside))}}}"


def unnest(
    items: list[Block | str], conditions: tuple[str, ...], parents: tuple[Selector, ...]
) -> Iterator[Rule]:
    for are_declarations, run in groupby(items, key=lambda item: isinstance(item, str)):
        if are_declarations:
            declarations = "".join(map(write_block, run))
            yield from (Rule(conditions, parent, declarations) for parent in parents)
            continue
        for block in run:
            assert isinstance(block, Block)
            if block.heading.startswith("@"):
                yield from unnest(block.inside, (*conditions, block.heading), parents)
            else:
                yield from unnest(block.inside, conditions, nested_selectors(block.heading, parents))


def nested_selectors(heading: str, parents: tuple[Selector, ...]) -> tuple[Selector, ...]:
    """`&` means `:is(parents)`, and a nested selector that has none begins with one."""
    ampersand = Part(":is(", parents)
    found = []
    for selector in parse_selectors(iter(SELECTOR_TOKEN.findall(heading)), ampersand):
        if selector[0].is_combinator:
            found.append((ampersand, *selector))
        elif parents and not mentions(selector, ampersand):
            found.append((ampersand, Part(" "), *selector))
        else:
            found.append(selector)
    return tuple(found)


def mentions(selector: Selector, wanted: Part) -> bool:
    return any(part is wanted or any(mentions(each, wanted) for each in part.arguments) for part in selector)


def parse_selectors(tokens: Iterator[str], ampersand: Part) -> tuple[Selector, ...]:
    """Read a list of selectors, as far as its closing bracket."""
    selectors: list[Selector] = [()]
    for token in map(str.strip, tokens):
        if token == ")":
            break
        if token == ",":
            selectors.append(())
        elif token == "&":
            selectors[-1] += (ampersand,)
        elif token.endswith("("):
            selectors[-1] += (Part(token, parse_selectors(tokens, ampersand)),)
        else:
            selectors[-1] += (Part(token or " "),)
    return tuple(selectors)


def write_selector(selector: Selector) -> str:
    return "".join(
        f"{part.text}{','.join(map(write_selector, part.arguments))})" if part.arguments else part.text
        for part in selector
    )


def specificity(selector: Selector) -> Specificity:
    return Specificity(*map(sum, zip(*map(specificity_of_part, selector), strict=True)))


def specificity_of_part(part: Part) -> Specificity:
    if part.is_combinator or part.text in ("*", ":where("):
        return Specificity()
    if part.arguments:
        return max(map(specificity, part.arguments))
    if part.text.startswith("#"):
        return Specificity(ids=1)
    if part.is_tag or part.text.startswith("::"):
        return Specificity(tags=1)
    return Specificity(classes=1)


def alternatives(selector: Selector) -> list[Selector]:
    """Plain selectors that between them match what this one does."""
    found: list[Selector] = [()]
    for part in selector:
        options = [option for argument in part.arguments for option in alternatives(argument)]
        if part.text in (":is(", ":where("):
            found = [merged for start in found for option in options if (merged := merge(start, option))]
        elif part.text == ":not(":  # which used to take only one selector
            found = [(*start, *(Part(":not(", (option,)) for option in options)) for start in found]
        else:
            found = [(*start, part) for start in found]
    return found


def merge(first: Selector, second: Selector) -> Selector | None:
    """Both, of one element. If both name ancestors, as in `.light &`, the first's are taken to be the outer ones."""
    (outer, own), (inner, more) = split_last(first), split_last(second)
    tags = {part for part in own + more if part.is_tag}
    if len(tags) > 1:
        return None
    rest = [part for part in own + more if not part.is_tag and part.text != "*"]
    return (*outer, *inner, *([*tags, *rest] or [Part("*")]))


def split_last(selector: Selector) -> tuple[Selector, Selector]:
    """What leads to the element, and what is asked of the element itself."""
    start = max((n + 1 for n, part in enumerate(selector) if part.is_combinator), default=0)
    return selector[:start], selector[start:]


def pad(selector: Selector, least: Specificity) -> Selector:
    """Add tests that every element passes, since nothing is named `x-`."""
    for index, name in enumerate(("#x-", ".x-", "x-")):
        while (own := specificity(selector)) < least and own[index] < least[index]:
            at = 1 if selector[0].is_tag or selector[0].text == "*" else 0
            selector = (*selector[:at], Part(":not(", ((Part(name),),)), *selector[at:])
    return selector
