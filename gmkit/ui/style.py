"""Stylesheets."""

from collections.abc import Iterable
from importlib.resources import files

from gmkit.engine.files import PACKAGE
from gmkit.engine.game import AnyGame


def stylesheet(games: Iterable[AnyGame]) -> str:
    """The shared rules first, then those of each page, then those in each game's `ui` folder."""
    shared = [*sorted(PACKAGE.glob("ui/css/*.css")), *sorted(PACKAGE.glob("pages/**/*.css"))]
    own = [
        path
        for game in games
        for path in sorted((files(game.package) / "ui").iterdir(), key=lambda path: path.name)
        if path.name.endswith(".css")
    ]
    return "\n".join(path.read_text("utf-8") for path in [*shared, *own])
