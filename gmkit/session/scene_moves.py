"""Playing a move on a session's scenes. The moves here are in every game, and reach beyond the scene in play."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from gmkit import games
from gmkit.engine.dice import Dice
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.handouts import Kind
from gmkit.engine.model import Name
from gmkit.engine.move import MoveContext, Step, move_name
from gmkit.engine.party import Snapshot
from gmkit.engine.scene import Scene
from gmkit.engine.validation import parse_arguments
from gmkit.engine.words import as_sentence, join_words

from . import catalog, origins, parties
from .history import History
from .origins import Origin, SceneFile
from .parties import AnySnapshot, Party, PartySource
from .positions import Stack
from .showing import show_step

MAX_SCENES = 10
MOST_CHANGES_LISTED = 6


def split_names(typed: object) -> object:
    if isinstance(typed, str):
        return [name for name in re.split(r"[,;\n]", typed) if name.strip()]
    return typed


Names = Annotated[list[Name], BeforeValidator(split_names), Field(min_length=1, max_length=30)]


@dataclass(frozen=True)
class SessionContext:
    history: History
    n: int  # the number that this move will have
    dice: Dice


class Outcome(NamedTuple):
    """The scenes after a move, what it did, and the arguments that the log should keep."""

    stack: Stack
    step: Step[Any]
    args: dict[str, Any]


def play(context: SessionContext, move: str, args: dict[str, Any]) -> Outcome:
    top = context.history.scene
    if move not in top.game.moves_by_name:
        return SCENE_MOVES[move](context, **parse_arguments(SCENE_MOVES[move], args))
    rule = top.game.moves_by_name[move]
    args = parse_arguments(rule, args)
    step = rule(MoveContext(top.game, top.scenario, top.state, context.dice, top.counters), **args)
    outcome = in_this_scene(context, step, args)
    if step.interruption is None:
        return outcome
    begun = interrupt(context, scenario=catalog.from_move(dict(step.interruption)))
    return Outcome(
        (*outcome.stack, begun.stack[-1]), replace(step, blobs=(*step.blobs, *begun.step.blobs)), args
    )


def in_this_scene(context: SessionContext, step: Step[Any], args: dict[str, Any]) -> Outcome:
    *below, top = context.history.stack
    return Outcome(
        (*below, replace(top, state=step.state, scenario=step.scenario or top.scenario)), step, args
    )


def new_scene(below: Stack, n: int, origin: Origin, begun: AnySnapshot, says: str) -> Outcome:
    scene = Scene(n, games.find(origin.scenario.game), begun.scenario, begun.state)
    args, blobs = origin.for_log(scene.scenario)
    step = Step(scene.state, says, public=True, star=True, blobs=(*blobs, *begun.blobs.values()))
    return Outcome((*below, scene), step, args)


def opening_sentence(begun: AnySnapshot, party: Party) -> str:
    rules, title = games.find(begun.scenario.game).party, begun.scenario.title
    names = rules.names(begun.scenario, begun.state) if rules and party != Party() else ()
    return as_sentence(f"{title} begins, with {join_words(names)}" if names else f"{title} begins")


def first_scene(source: catalog.Source, party_from: PartySource | None, dice: Dice) -> Outcome:
    origin = origins.read(source)
    party = Party() if party_from is None else parties.party_of(party_from, games.find(origin.scenario.game))
    begun = parties.begin_with(party, origin.scenario, dice)
    return new_scene((), 0, origin, begun, opening_sentence(begun, party))


def next_scene(
    context: SessionContext, *, scenario: Any, rest: bool = False, own_party: bool = False
) -> Outcome:
    """The party goes on in place of the scenario's own, unless `own_party` is set."""
    origin = origins.read(scenario)
    party = Party() if own_party else parties.party_in(context.history, games.find(origin.scenario.game))
    begun = parties.begin_with(party, origin.scenario, context.dice, rest=rest)
    says = opening_sentence(begun, party)
    if rest:
        says = f"The party rests. {says}"
    outcome = new_scene(context.history.stack[:-1], context.n, origin, begun, says)
    if parties.has_edits(party, origin.scenario):
        to_gm = f"Your changes to the party's file are brought in. {says}"
        outcome = outcome._replace(step=replace(outcome.step, says=to_gm, public=False, public_says=says))
    return outcome._replace(args=outcome.args | {"rest": rest, "own_party": own_party})


def interrupt(context: SessionContext, *, scenario: Any) -> Outcome:
    """Those of the party whom the scenario names come in as they are."""
    history, origin = context.history, origins.read(scenario)
    require(len(history.stack) < MAX_SCENES, f"The limit is {MAX_SCENES} scenes, one inside another.")
    game = games.find(origin.scenario.game)
    begun = parties.begin_with(Party(), origin.scenario, context.dice)
    begun = parties.brought_up_to_date(game, begun, parties.latest_sightings(history, game))
    return new_scene(history.stack, context.n, origin, begun, f"{origin.scenario.title} breaks in.")


def return_(context: SessionContext) -> Outcome:
    """The party comes back as the interruption left it."""
    history = context.history
    require(len(history.stack) > 1, "No scene is waiting under this one.")
    *below, scene, ended = history.stack
    sightings = parties.latest_sightings(history, scene.game, back_to=scene.id)
    since = [each for each in sightings if each.scene.id > scene.id]
    back: AnySnapshot = Snapshot(scene.scenario, scene.state)
    says = public_says = f"Back to {scene.scenario.title}."
    try:
        back = parties.brought_up_to_date(scene.game, back, since)
    except GmkitError as refused:  # there must always be a way back
        says += f" The party is as it was before the interruption. {refused}"
    if ended.game.aftermath and scene.game.after_interruption:
        back = replace(
            back, state=scene.game.after_interruption(back.state, ended.game.aftermath(ended.state))
        )
    step = Step(back.state, says, public_says=public_says, star=True, blobs=tuple(back.blobs.values()))
    return Outcome((*below, replace(scene, scenario=back.scenario, state=back.state)), step, {})


def list_changes(changes: Sequence[str]) -> str:
    more = len(changes) - MOST_CHANGES_LISTED
    return "; ".join([*changes[:MOST_CHANGES_LISTED], f"and {more} more"] if more > 1 else changes)


def update_scenario(context: SessionContext) -> Outcome:
    """Bring in what has changed in the scenario's file. The players are told nothing."""
    changes, origin = SceneFile(context.history).changes()
    sentences = [f"Brought in: {list_changes(changes.taken)}." if changes.taken else "Nothing is brought in."]
    if changes.left:
        sentences.append(f"Not taken: {'; '.join(changes.left)}.")
    args, blobs = origin.for_log(changes.scenario)
    state = origins.fitted_state(context.history.scene, changes.scenario)
    return in_this_scene(
        context, Step(state, " ".join(sentences), scenario=changes.scenario, blobs=blobs), args
    )


def name_party(context: SessionContext, *, names: Names) -> Outcome:
    """Type a party over the scenario's own. Each name takes the place, and the figures, of one of them."""
    scene = context.history.scene
    if not scene.game.party:
        raise GmkitError(f"{scene.game.title} has no party.")
    scenario = scene.game.party.with_names(scene.scenario, names)
    state = origins.fitted_state(scene, scenario)
    says = as_sentence(f"The party is {join_words(scene.game.party.names(scenario, state) or names)}")
    return in_this_scene(context, Step(state, says, public=True, scenario=scenario), {"names": names})


def show(context: SessionContext, *, what: Kind = "read_aloud", of: str = "") -> Outcome:
    """Put a handout on the players' screen, or take it down. `of` names one, where there are several."""
    step = show_step(context.history.scene_log(), what, of)
    return in_this_scene(context, step, {"what": what, "of": of})


SCENE_MOVES: dict[str, Callable[..., Outcome]] = {
    move_name(move): move for move in (interrupt, return_, next_scene, update_scenario, name_party, show)
}
