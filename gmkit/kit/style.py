"""Stylesheets."""

from functools import cache

from gmkit.engine.files import PACKAGE


@cache
def stylesheet() -> str:
    """The kit's first, then that of each page and each game."""
    sheets = [sorted(PACKAGE.glob(pattern)) for pattern in ("kit/*.css", "pages/**/*.css", "games/*/*.css")]
    return "\n".join(path.read_text("utf-8") for group in sheets for path in group)
