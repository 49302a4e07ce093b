"""Reading the Markdown in a scenario's notes and read-aloud text."""

import re
from functools import cache
from html import unescape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mistune import Markdown

Token = dict[str, Any]
ENTITY = re.compile(r"&#?\w{1,30};")
RUN_ON = ("text", "emphasis", "strong", "strikethrough", "codespan", "link", "image", "inline_html")


@cache
def parser(*plugins: str) -> "Markdown":
    import mistune

    parse = mistune.create_markdown(renderer=None, plugins=["table", *plugins])
    # Notes have no code or HTML in them, and a line that looks like the target of a link is still a note.
    for rule in ("indent_code", "raw_html", "ref_link"):
        for rules in (parse.block.rules, parse.block.list_rules, parse.block.block_quote_rules):
            rules.remove(rule)
    return parse


def syntax_tree(text: str) -> list[Token]:
    tokens: Any = parser("strikethrough")(text)
    return list(tokens)


def own_text(token: Token) -> str:
    raw: str = token.get("raw", "")
    return ENTITY.sub(lambda found: unescape(found[0]), raw) if token["type"] == "text" else raw


def plain_words(tokens: list[Token]) -> str:
    text = ""
    for token in tokens:
        text += own_text(token) + plain_words(token.get("children", []))
        if token["type"] not in RUN_ON:
            text += " "
    return text


def as_one_line(text: str) -> str:
    """Its words, with no markup."""
    return " ".join(plain_words(syntax_tree(text)).split())
