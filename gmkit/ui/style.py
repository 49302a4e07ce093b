"""Stylesheets."""

import re
from collections.abc import Iterable
from importlib.resources import files
from importlib.resources.abc import Traversable

from gmkit.engine.files import PACKAGE
from gmkit.engine.game import AnyGame

# What every page and the players' screen begin with. Of two equal rules, the later one wins.
BASE_STYLESHEETS = [
    PACKAGE / f"ui/css/base/{name}.css"
    for name in ("theme", "elements", "buttons", "figures", "forms", "page", "dice")
]
# The elements that Jupyter's own stylesheets restyle inside a cell's output.
JUPYTER_STYLES = (
    "a, b, button, code, dd, dl, dt, em, figure, h1, h2, h3, h4, img, input, kbd, label, li, ol, p, pre, select, small,"
    " table, tbody, td, textarea, th, tr, ul"
)
KEYFRAMES = re.compile(r"^@keyframes.*?^}", re.MULTILINE | re.DOTALL)


def stylesheet(games: Iterable[AnyGame]) -> str:
    """The shared rules first, then those of each page, then the games'."""
    shared = [*sorted(PACKAGE.glob("ui/css/*.css")), *sorted(PACKAGE.glob("pages/**/*.css"))]
    return join_stylesheets([*BASE_STYLESHEETS, *shared], games)


def join_stylesheets(shared: Iterable[Traversable], games: Iterable[AnyGame]) -> str:
    """These files, and then those in each game's `ui` folder."""
    own = [
        path
        for game in games
        for path in sorted((files(game.package) / "ui").iterdir(), key=lambda path: path.name)
        if path.name.endswith(".css")
    ]
    return "\n".join(path.read_text("utf-8") for path in [*shared, *own])


def css_for_notebook(css: str) -> str:
    """The same rules, made to win over Jupyter's own, which are also cleared from our elements.

    Nesting them all under a selector with an id in it lifts each by the same amount, above any of Jupyter's.
    """
    reset = f":where(.gm) :where({JUPYTER_STYLES}) {{ all: revert; }}"
    keyframes = "\n".join(KEYFRAMES.findall(css))  # which cannot be nested
    return f"html:not(#gm) {{\n{reset}\n{KEYFRAMES.sub('', css)}\n}}\n{keyframes}"
