"""What every fight does alike: saying where it stands, and bringing fighters into and out of the players' sight."""

from typing import Any

from .errors import require
from .move import Step
from .turns import Combatant, Turns, TurnsT
from .words import as_sentence, join_words


def chapter(_: object, state: Turns[Any]) -> str:
    return state.chapter


def status_line(_: object, state: Turns[Any]) -> str:
    if state.status == "over":
        return f"The fight is over · {state.chapter}"
    return f"{state.chapter} · {state.acting_name} to act"


def elapsed(before: Turns[Any], after: Turns[Any]) -> dict[str, int]:
    return {after.round_word: after.round_number - before.round_number}


def in_play(state: TurnsT) -> TurnsT:
    """Refuses if the fight is over or empty."""
    require(state.status == "playing", "The fight is over. Reopen it to play on.")
    require(state.fighters, "Nobody is in the fight yet. Add someone.")
    return state


def who_is_up(before: Turns[Any], after: Turns[Any]) -> str:
    """For the GM alone, since the next to act may be hidden."""
    if not after.acting:
        return "Nobody can act."
    if after.round_number != before.round_number:
        return f"{after.chapter} begins. {after.acting_name} is up."
    return f"{after.acting_name} is up."


def public_sentence(fighter: Combatant, does: str) -> str | None:
    """A sentence about a fighter, by the name that the players know. They learn nothing of the hidden."""
    if fighter.hidden or not does:
        return None
    return f"{fighter.alias} {does}"


def arrival_step(state: TurnsT, count: int) -> Step[TurnsT]:
    """For the last `count` of the fighters, who have just been added."""
    newcomers, does = state.fighters[-count:], "joins the fight." if count == 1 else "join the fight."
    says = f"{join_words(each.name for each in newcomers)} {does}"
    if newcomers[0].hidden:
        return Step(state, says)
    entrance = f"{join_words(each.alias for each in newcomers)} {does}"
    for each in newcomers:
        state = state.with_fighter(each, entrance=entrance)
    return Step(state, says, public_says=entrance)


def departure_step(state: TurnsT, fighter: Combatant) -> Step[TurnsT]:
    """For someone who has just been removed."""
    does = "leaves the fight."
    public_says = public_sentence(fighter, does)
    return Step(state, f"{fighter.name} {does}", public_says=public_says, target=fighter.name)


def hide_step(state: TurnsT, fighter: Combatant) -> Step[TurnsT]:
    return Step(
        state.with_fighter(fighter, hidden=True, entrance=""),
        f"{fighter.name} is hidden from the players.",
        withdraws=fighter.entrance or None,
        target=fighter.name,
    )


def reveal_step(state: TurnsT, fighter: Combatant, group_name: str, does: str) -> Step[TurnsT]:
    if not fighter.alias:
        state = state.introduce(fighter.character_id, group_name, [fighter])
        fighter = state.fighter(fighter.id)
    says, entrance = f"{fighter.name} {does}", f"{fighter.alias} {does}"
    if fighter.alias != fighter.name:
        says += as_sentence(f" The players see {fighter.alias}")
    state = state.with_fighter(fighter, hidden=False, entrance=entrance)
    return Step(state, says, public_says=entrance, star=True, target=fighter.name)
