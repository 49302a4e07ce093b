"""What a list says about a session, and the parties that a new one can begin with."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError
from gmkit.engine.files import read_cached
from gmkit.engine.game import AnyGame

from . import parties, tidying
from .history import History

MOST_PARTIES = 3  # a GM may have several groups
MOST_SESSIONS_TRIED = 8


class Summary(NamedTuple):
    name: str
    first_title: str
    game_title: str
    party: Sequence[str]
    last: Entry
    is_false_start: bool  # nothing was ever played in it

    @property
    def heading(self) -> str:
        return self.name or self.first_title


class PastParty(NamedTuple):
    names: tuple[str, ...]
    log: Path
    session: Summary


def summarize(history: History) -> Summary:
    return Summary(
        name=history.name,
        first_title=history.trail.entries[0].title,
        game_title=history.scene.game.title,
        party=history.party_names,
        last=history.last,
        is_false_start=len(history.log.entries) == 1 and not history.log.skipped,
    )


def read_summary(path: Path) -> Summary:
    return summarize(History(path))


def summary_of(path: Path) -> Summary:
    return read_cached(read_summary, path)


def is_false_start(path: Path) -> bool:
    """A log that cannot be read is not one, since the GM should hear of it."""
    if tidying.log_contains(path, '"parent":0,'):  # a move that follows the start
        return False
    try:
        return summary_of(path).is_false_start
    except GmkitError:
        return False


def parties_played(game: AnyGame) -> Iterator[PastParty]:
    """From each session of a game that has anybody left, the latest first."""
    for path in tidying.logs_to_play_on():
        if game.party and tidying.log_contains(path, f'"{game.name}"'):
            with suppress(GmkitError):
                history = History(path)
                summary, left = summarize(history), parties.party_in(history, game).snapshot
                names = tuple(game.party.names(left.scenario, left.state)) if left else ()
                if names and not summary.is_false_start:
                    yield PastParty(names, path, summary)


def latest_parties(game: AnyGame) -> list[PastParty]:
    """The last few different parties to play a game, each from its latest session."""
    found: dict[tuple[str, frozenset[str]], PastParty] = {}
    for party in islice(parties_played(game), MOST_SESSIONS_TRIED):
        found.setdefault((party.session.name, frozenset(party.names)), party)
        if len(found) == MOST_PARTIES:
            break
    return list(found.values())
