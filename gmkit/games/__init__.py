"""Finding games. Every folder here is one, and other packages add theirs to the entry point group `gmkit.games`."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pkgutil import iter_modules

from gmkit.engine.errors import GmkitError
from gmkit.engine.game import AnyGame
from gmkit.engine.words import normalize_key, suggest_fix, truncate

GROUP = "gmkit.games"
# These need no installed metadata, so a checkout has them all, and finding one searches no other package.
BUILT_IN = {
    name: EntryPoint(name, f"{__name__}.{module.name}:GAME", GROUP)
    for module in iter_modules(__path__)
    if module.ispkg
    for name in [module.name.replace("_", "-")]
}


@cache
def installed() -> dict[str, EntryPoint]:
    """The games of other packages."""
    return {entry.name: entry for entry in entry_points(group=GROUP) if entry.name not in BUILT_IN}


def names() -> list[str]:
    return [*BUILT_IN, *installed()]


@cache
def find(typed: str) -> AnyGame:
    """A game by its name or its title, however it is spelt."""
    if entry := BUILT_IN.get(typed) or installed().get(typed):
        game: AnyGame = entry.load()
        return game
    wanted = normalize_key(typed.rstrip(".")).removeprefix("the")
    for game in every():
        if wanted in (normalize_key(game.name), normalize_key(game.title).removeprefix("the")):
            return game
    raise GmkitError(f"There is no game called “{truncate(typed)}”. {suggest_fix(typed, names())}")


def every() -> list[AnyGame]:
    return sorted(map(find, names()), key=lambda game: game.rank)
