"""Sending only what changed. A large drawing is named by its contents, and is not sent twice running."""

import re
from collections.abc import Set
from zlib import adler32, crc32

from markupsafe import Markup

MIN_LENGTH = 400
BLOCK_START = re.compile(r'<(\w+) data-block="(\w+-(\d+))"')


def block_name(rest: str) -> str:
    raw = rest.encode(errors="replace")
    return f"{crc32(raw):x}{adler32(raw):x}-{len(rest)}"


def mark_block(element: str) -> Markup:
    """The element's HTML, with a `data-block` name if it is large."""
    tag = re.match(r"<\w+", element)
    if not tag or len(element) < MIN_LENGTH:
        return Markup(element)
    rest = str(element)[tag.end() :]
    return Markup(f'{tag[0]} data-block="{block_name(rest)}"{rest}')


def patch(html: str, sent: Set[str]) -> tuple[str, set[str]]:
    """The page with a stub for each block that was sent last time, and the names of all its blocks."""
    parts, names, done = [], set(), 0
    for found in BLOCK_START.finditer(html):
        tag, name, end = found[1], found[2], found.end() + int(found[3])
        if html.endswith(f"</{tag}>", 0, end):  # unless it was altered after it was named
            names.add(name)
            if name in sent and found.start() >= done:
                parts += [html[done : found.start()], f'<{tag} data-same="{name}"></{tag}>']
                done = end
    return "".join([*parts, html[done:]]), names
