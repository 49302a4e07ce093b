"""The games: every folder here is one."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from gmkit.engine.errors import GmkitError
from gmkit.engine.game import Game
from gmkit.engine.words import clipped, fold, hint

NAMES = [module.name.replace("_", "-") for module in iter_modules(__path__) if module.ispkg]


@cache
def find(typed: str) -> Game[Any, Any]:
    """A game by its name or its title, however it is spelt."""
    if typed in NAMES:
        game: Game[Any, Any] = import_module(f"{__name__}.{typed.replace('-', '_')}").GAME
        return game
    for game in every():
        if fold(typed.rstrip(".")).removeprefix("the") in (
            fold(game.name),
            fold(game.title).removeprefix("the"),
        ):
            return game
    raise GmkitError(f"There is no game called “{clipped(typed)}”. {hint(typed, NAMES)}")


def every() -> list[Game[Any, Any]]:
    return sorted(map(find, NAMES), key=lambda game: game.rank)
