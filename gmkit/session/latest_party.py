"""The party as the GM's latest session left it, for sizing up a scene that they have yet to play."""

from contextlib import suppress
from functools import lru_cache
from random import Random

from gmkit import games
from gmkit.engine.dice import Dice
from gmkit.engine.errors import GmkitError
from gmkit.engine.files import read_cached
from gmkit.engine.model import Scenario

from . import catalog
from .history import History
from .parties import AnySnapshot, begin_with, party_in

RECENT_SESSIONS = 5


def with_latest_party(scenario: Scenario) -> AnySnapshot | None:
    """How the scenario would begin, if a recent session has a party for its game."""
    for path in catalog.logs()[:RECENT_SESSIONS]:
        with suppress(GmkitError):
            if found := with_party_of(read_cached(History, path), scenario):
                return found
    return None


@lru_cache(RECENT_SESSIONS)
def with_party_of(history: History, scenario: Scenario) -> AnySnapshot | None:
    party = party_in(history, games.find(scenario.game))
    return begin_with(party, scenario, Dice(Random(0))) if party.snapshot else None
