"""The party as the GM's latest session left it, for sizing up a scene that they have yet to play."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

from gmkit import games
from gmkit.engine.deferred import wait_for
from gmkit.engine.dice import Dice
from gmkit.engine.errors import GmkitError
from gmkit.engine.files import read_cached
from gmkit.engine.model import Scenario

from . import catalog
from .history import History
from .parties import AnySnapshot, begin_with, party_in

RECENT_SESSIONS = 5
OPENER = ThreadPoolExecutor(1)


def start_opening(path: Path) -> Future[History]:
    """A long log takes a while and cannot be paused, so it is opened on a thread of its own."""
    return OPENER.submit(History, path)


def with_latest_party(scenario: Scenario) -> AnySnapshot | None:
    """How the scenario would begin, if a recent session has a party for its game."""
    for path in catalog.logs()[:RECENT_SESSIONS]:
        with suppress(GmkitError):
            party = party_in(wait_for(read_cached(start_opening, path)), games.find(scenario.game))
            if party.snapshot:
                return begin_with(party, scenario, Dice(Random(0)))
    return None
