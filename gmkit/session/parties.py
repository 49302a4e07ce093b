"""Finding a party in a session, and taking it into another scene. docs/campaigns.md has the rules."""

import os
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from gmkit import games
from gmkit.engine.dice import Dice
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.game import AnyGame
from gmkit.engine.model import Scenario
from gmkit.engine.party import Snapshot

from . import library
from .history import History
from .positions import Stack

AnySnapshot = Snapshot[Any, Any]
PartySource = History | library.Source


class Party(NamedTuple):
    """What goes on to a scene: the party as that scene's game last had it or, failing that, only names."""

    snapshot: AnySnapshot | None = None
    names: Sequence[str] = ()


def stacks_left(history: History, game: AnyGame) -> Iterator[Stack]:
    """The position now, if the game is on the table, and each time that play left the game, the latest first."""
    if history.scene.game is game:
        yield history.stack
    for departure in reversed(history.trail.departures[game.name]):
        stack = history.stack_after(history.trail.entries[departure.depth - 1])
        if stack[-1].game is game:  # it is not, if damage has left an earlier position in its place
            yield stack


def latest_scenes(history: History, game: AnyGame, *, back_to: int | None = None) -> list[Stack]:
    """A game's scenes in which somebody was last seen, oldest first.

    An interruption may have only some of the party. So they go back to the last scene that was not one, or to the
    scene with the id `back_to`.
    """
    found: list[Stack] = []
    seen: set[str] = set()
    for stack in stacks_left(history, game):
        scene = stack[-1]
        is_far_enough = len(stack) == 1 or scene.id == back_to
        if is_far_enough or not found or not seen.issuperset(scene.party_names):
            found.insert(0, stack)
        if is_far_enough:
            break
        seen.update(scene.party_names)
    return found


def snapshot_of(history: History, stack: Stack) -> AnySnapshot:
    return Snapshot(stack[-1].scenario, stack[-1].state, history.log.blobs)


def brought_up_to_date(
    history: History, game: AnyGame, scene: AnySnapshot, seen_in: list[Stack]
) -> AnySnapshot:
    """A scene, with each of its party as they stood when they were last seen."""
    blobs: dict[str, Any] = {}
    for stack in seen_in:
        if game.party:
            scene = game.party.share(snapshot_of(history, stack), Snapshot(scene.scenario, scene.state))
            blobs |= scene.blobs
    return Snapshot(scene.scenario, scene.state, blobs)


def party_in(history: History, game: AnyGame) -> Party:
    seen_in = latest_scenes(history, game)
    if not seen_in:
        return Party(names=history.party_names)
    whole = seen_in[0] if len(seen_in[0]) == 1 else seen_in[-1]
    later = seen_in[1:] if whole is seen_in[0] else []
    party = brought_up_to_date(history, game, snapshot_of(history, whole), later)
    return Party(Snapshot(party.scenario, party.state, history.log.blobs | dict(party.blobs)))


def party_of(source: PartySource, game: AnyGame) -> Party:
    """From a session, a log or a scenario. A bare name is a scenario's if there is one, and otherwise a log's."""
    require(
        isinstance(source, History | Scenario | str | os.PathLike),
        "A party comes from a session, a log or a scenario.",
    )
    if isinstance(source, History):
        with source.lock:
            return party_in(source, game)
    if not isinstance(source, Scenario) and is_log(source):
        return party_in(History(source), game)
    scenario = library.load(source)
    its_game = games.find(scenario.game)
    state = its_game.begin(scenario, Dice(Random(0)))
    if its_game is game:
        return Party(Snapshot(scenario, state))
    return Party(names=its_game.party.names(scenario, state) if its_game.party else ())


def is_log(source: str | os.PathLike[str]) -> bool:
    if os.fspath(source).lower().endswith(".jsonl"):
        return True
    try:
        library.locate(source)
    except GmkitError:
        return any(path.stem == os.fspath(source) for path in library.logs())
    return False


def begin_with(party: Party, scenario: Scenario, dice: Dice, *, rest: bool = False) -> AnySnapshot:
    game = games.find(scenario.game)
    if game.party and (earlier := party.snapshot):
        if rest:
            earlier = Snapshot(
                earlier.scenario, game.party.rest(earlier.scenario, earlier.state), earlier.blobs
            )
        return game.party.begin_with(earlier, scenario, dice)
    if game.party and party.names:
        scenario = game.party.with_names(scenario, party.names)
    return Snapshot(scenario, game.begin(scenario, dice))
