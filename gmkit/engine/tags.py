"""Tags on fighters, for good or for some rounds. A game takes `MOVES`, and has `end_tags` as its `after_move`."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from .errors import require
from .fights import public_sentence
from .move import Move, MoveContext, Step
from .turns import Combatant, Tag, Turns, TurnsT
from .words import as_sentence, find_named, normalize_name

MAX_TAGS = 12  # on one fighter
TagName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
Rounds = Annotated[int, Field(ge=0, le=1000)]


def has_run_out(state: Turns[Any], tag: Tag) -> bool:
    return tag.last_round is not None and tag.last_round < state.round_number


def tag_label(state: Turns[Any], tag: Tag) -> str:
    """As the GM sees it."""
    label = f"{tag.name} (secret)" if tag.is_secret else tag.name
    return label if tag.last_round is None else f"{label} · to {state.round_word} {tag.last_round}"


def tag_labels(state: Turns[Any], fighter: Combatant) -> tuple[str, ...]:
    return tuple(tag_label(state, tag) for tag in state.tags_of(fighter))


def public_tags(state: Turns[Any], fighter: Combatant) -> tuple[str, ...]:
    """The players do not learn how long one lasts. While the hidden act, their round may be ahead of the GM's."""
    return tuple(tag.name for tag in state.tags_of(fighter) if not (tag.is_secret or has_run_out(state, tag)))


def public_news(bearer: Combatant, tag: Tag, verb: str) -> str | None:
    if tag.is_secret:
        return None
    return public_sentence(bearer, as_sentence(f"{verb} {tag.name}"))


def add_tag(
    context: MoveContext[Any, TurnsT], *, who: str, tag: TagName, lasts: Rounds = 0, secret: bool = False
) -> Step[TurnsT]:
    """It `lasts` so many rounds, or with 0 for good. This round counts if they have yet to finish their turn."""
    state = context.state
    bearer, last_round = state.find_fighter(who), None
    if lasts:
        first_round = state.round_number if bearer.id in state.queue else state.round_number + 1
        last_round = first_round + lasts - 1
    new = Tag(bearer.id, tag, last_round, secret)
    require(new not in state.tags, f"{bearer.name} has that tag already.")
    old = next(
        (each for each in state.tags_of(bearer) if normalize_name(each.name) == normalize_name(tag)), None
    )
    require(old or len(state.tags_of(bearer)) < MAX_TAGS, f"The limit is {MAX_TAGS} tags each.")
    until = f", to the end of {state.round_word} {last_round}" if lasts else ""
    return Step(
        state.replace(tags=(*(each for each in state.tags if each != old), new)),
        as_sentence(f"{bearer.name} is {tag}{until}"),
        public_says=public_news(bearer, new, "is"),
        withdraws=public_news(bearer, old, "is") if old else None,
        target=bearer.name,
    )


def remove_tag(context: MoveContext[Any, TurnsT], *, who: str, tag: str) -> Step[TurnsT]:
    state = context.state
    bearer = state.find_fighter(who)
    old = find_named(tag, state.tags_of(bearer), "tag")
    return Step(
        state.replace(tags=tuple(each for each in state.tags if each != old)),
        as_sentence(f"{bearer.name} is no longer {old.name}"),
        public_says=public_news(bearer, old, "is no longer"),
        target=bearer.name,
    )


def end_tags(step: Step[TurnsT]) -> Step[TurnsT]:
    """Take off the tags whose last round is over, and say so."""
    state = step.state
    ended = [tag for tag in state.tags if has_run_out(state, tag)]
    if not ended:
        return step
    for tag in ended:
        bearer = state.fighter(tag.bearer)
        says = as_sentence(f"{bearer.name} is no longer {tag.name}")
        step = step.with_sentence(says, public_news(bearer, tag, "is no longer"))
    return replace(step, state=state.replace(tags=tuple(tag for tag in state.tags if tag not in ended)))


MOVES: tuple[Move, ...] = (add_tag, remove_tag)
