"""The forecast of a whole fight, as a series and as text."""

from numbers import Integral
from random import Random
from typing import TYPE_CHECKING, get_args
from zlib import crc32

from gmkit import games
from gmkit.engine.dice import Dice
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.forecast import MAX_FIGHTS, USUAL_FIGHTS, Forecast, Tactics, Targets
from gmkit.engine.words import percent
from gmkit.session import catalog

from .tables import one_line

if TYPE_CHECKING:
    import pandas as pd

    from gmkit.session.history import History


def forecast_of(fight: "catalog.Source | History", tactics: Tactics) -> Forecast:
    from gmkit.session.history import History  # which `gmkit odds` has no other need of

    if isinstance(fight, History):
        scene = fight.scene
        game, scenario, state = scene.game, scene.scenario, scene.state
    else:
        scenario = catalog.load(fight)
        game = games.find(scenario.game)
        state = game.begin(scenario, Dice(Random(0)))
    if not game.forecast:
        raise GmkitError(f"{game.title} has no forecast of a whole fight.")
    return game.forecast(scenario, state, tactics)


def forecast(
    fight: "catalog.Source | History",
    targets: Targets = "spread",
    drive: bool = True,
    traits: bool = False,
    fights: int = USUAL_FIGHTS,
    seed: int | str | None = None,
) -> "pd.Series[float]":
    """How a scenario's fight is likely to go, or a session's from where it stands.

    `win`, `down` and `dying` are the chances that the main characters win, and that one of them is knocked out or
    dying on the way. `pages` is the mean length, and `error` the 95% margin on `win`. Its `attrs` have what it
    `assumes`, and the share of fights that were `endless`.
    """
    import pandas as pd

    require(targets in get_args(Targets), "Give targets as “spread” or “focus”.")
    require(drive in (True, False) and traits in (True, False), "Give drive and traits as True or False.")
    is_count = isinstance(fights, Integral) and 1 <= fights <= MAX_FIGHTS
    require(is_count, f"Give fights as a whole number from 1 to {MAX_FIGHTS:,}.")
    tactics = Tactics(targets, drive, traits, int(fights))
    if seed is not None:
        tactics = tactics._replace(seed=crc32(str(seed).encode()))
    found = forecast_of(fight, tactics)
    figures = {name: getattr(found, name) for name in ("win", "down", "dying", "pages", "error")}
    series = pd.Series(figures, name="forecast")
    series.attrs = {"assumes": found.assumes, "endless": found.endless}
    return series


def text_under_odds(source: catalog.Source) -> str:
    """Nothing, for a game with no forecast or a fight with only one side."""
    scenario = catalog.load(source)
    if not games.find(scenario.game).forecast:
        return ""
    found = forecast_of(scenario, Tactics())
    if not found.pages:
        return ""
    lines = [
        f"Forecast: the main characters win {percent(found.win)}, give or take {found.error:.1%}.",
        f"One of them goes down {percent(found.down)}, and is dying {percent(found.dying)}.",
        *(f"  {each.name}: down {percent(each.down)}, dying {percent(each.dying)}" for each in found.risks),
        found.length,
        found.assumes,
    ]
    return "".join(f"\n{one_line(line)}" for line in lines) + "\n"
