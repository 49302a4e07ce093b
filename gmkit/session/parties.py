"""Finding a party in a session, and taking it into another scene. docs/campaigns.md has the rules."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from gmkit import games
from gmkit.engine.dice import Dice
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.game import AnyGame
from gmkit.engine.model import Scenario
from gmkit.engine.party import Snapshot
from gmkit.engine.scene import Scene

from . import catalog
from .history import History
from .origins import with_file_changes

AnySnapshot = Snapshot[Any, Any]
PartySource = History | catalog.Source


class Party(NamedTuple):
    """What goes on to a scene: the party as that scene's game last had it or, failing that, only names."""

    snapshot: AnySnapshot | None = None
    names: Sequence[str] = ()
    before_edits: AnySnapshot | None = None  # as play left it, if its scenario's file has been edited since


class Sighting(NamedTuple):
    """A scene as play left it, and as any rest since has left its party."""

    scene: Scene[Any, Any]
    is_interruption: bool
    snapshot: AnySnapshot


def latest_rest(history: History) -> int:
    """The depth of the last move in which the party rested, or 0."""
    departures = (entry for entries in history.trail.departures.values() for entry in entries)
    for entry in sorted(departures, key=lambda entry: -entry.depth):
        if entry.move == "next_scene" and history.args_of(entry).get("rest"):
            return entry.depth
    return 0


def after_rest(game: AnyGame, snapshot: AnySnapshot) -> AnySnapshot:
    if not game.party:
        return snapshot
    return replace(snapshot, state=game.party.rest(snapshot.scenario, snapshot.state))


def every_sighting(history: History, game: AnyGame) -> Iterator[Sighting]:
    """The scene in play, if it is of this game, and then each time that play left the game, the latest first."""
    trail, rest_depth = history.trail, latest_rest(history)
    last_moves = [trail.entries[departure.depth - 1] for departure in trail.departures[game.name]]
    for entry in reversed([*last_moves, history.last]):
        *below, scene = history.stack_after(entry)
        if scene.game is game:
            first_names = history.scene_after(trail.all_entries.get(scene.id, entry)).party_names
            snapshot = Snapshot(scene.scenario, scene.state, history.log.blobs, first_names)
            yield Sighting(
                scene, bool(below), after_rest(game, snapshot) if entry.depth < rest_depth else snapshot
            )


def latest_sightings(history: History, game: AnyGame, *, back_to: int | None = None) -> list[Sighting]:
    """A game's scenes in which somebody was last seen, oldest first.

    An interruption may have only some of the party. So they go back to the last scene that was not one, or to the
    scene with the id `back_to`.
    """
    found: list[Sighting] = []
    seen: set[str] = set()
    for sighting in every_sighting(history, game):
        if not sighting.is_interruption or sighting.scene.id == back_to:
            return [sighting, *found]
        if not found or not seen.issuperset(sighting.scene.party_names):
            found.insert(0, sighting)
        seen.update(sighting.scene.party_names)
    return found


def brought_up_to_date(game: AnyGame, scene: AnySnapshot, sightings: Sequence[Sighting]) -> AnySnapshot:
    """A scene, with each of its party as they stood when they were last seen."""
    for sighting in sightings:
        if game.party:
            shared = game.party.share(sighting.snapshot, scene)
            scene = replace(shared, blobs={**scene.blobs, **shared.blobs})
    return scene


def party_in(history: History, game: AnyGame) -> Party:
    """With any changes to the file that it came from, so that a GM can edit a shared party between evenings."""
    sightings = latest_sightings(history, game)
    if not sightings:
        names = history.party_names
        if names == history.scene.party_names:
            names = with_file_changes(history, history.scene).party_names
        return Party(names=names)
    whole = sightings.pop(-1 if sightings[0].is_interruption else 0)
    played = brought_up_to_date(game, whole.snapshot, [] if whole.is_interruption else sightings)
    edited = with_file_changes(history, replace(whole.scene, scenario=played.scenario, state=played.state))
    if edited.scenario == played.scenario:
        return Party(played)
    return Party(Snapshot(edited.scenario, edited.state, played.blobs), before_edits=played)


def has_edits(party: Party, scenario: Scenario) -> bool:
    """Whether the edits to its file are to the party, and not only to the scene that it leaves behind."""
    if not party.before_edits:
        return False
    before, after = (
        begin_with(each, scenario, Dice(Random(0))) for each in (Party(party.before_edits), party)
    )
    return bool(before.scenario != after.scenario)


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
    scenario = catalog.load(source)
    its_game = games.find(scenario.game)
    state = its_game.begin(scenario, Dice(Random(0)))
    if its_game is game:
        return Party(Snapshot(scenario, state))
    return Party(names=its_game.party.names(scenario, state) if its_game.party else ())


def is_log(source: str | os.PathLike[str]) -> bool:
    if os.fspath(source).lower().endswith(".jsonl"):
        return True
    try:
        catalog.locate(source)
    except GmkitError:
        return any(path.stem == os.fspath(source) for path in catalog.logs())
    return False


def begin_with(party: Party, scenario: Scenario, dice: Dice, *, rest: bool = False) -> AnySnapshot:
    game = games.find(scenario.game)
    if game.party and party.snapshot:
        return game.party.begin_with(
            after_rest(game, party.snapshot) if rest else party.snapshot, scenario, dice
        )
    if game.party and party.names:
        scenario = game.party.with_names(scenario, party.names)
    return Snapshot(scenario, game.begin(scenario, dice))
