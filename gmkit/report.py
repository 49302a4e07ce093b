"""Tables of odds."""

from typing import TYPE_CHECKING

from . import games, library
from .engine.errors import GmkitError
from .engine.game import Row

if TYPE_CHECKING:
    import pandas as pd


def odds_rows(source: library.Source) -> list[Row]:
    scenario = library.load(source)
    game = games.find(scenario.game)
    if not game.odds:
        raise GmkitError(f"{game.title} rolls no dice, so it has no odds table.")
    return game.odds(scenario)


def odds(scenario: library.Source) -> "pd.DataFrame":
    """The exact odds of a scenario, under its house rules. The game's page in the manual names the columns."""
    import pandas as pd

    return pd.DataFrame(odds_rows(scenario))
