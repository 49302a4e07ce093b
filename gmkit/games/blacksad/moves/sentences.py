"""Wording that several moves share."""

from gmkit.engine.move import Step

from ..state import Deed, Fighter, State


def public_sentence(fighter: Fighter, does: str) -> str | None:
    """A sentence about a fighter, by the name that the players know. They learn nothing of the hidden."""
    if fighter.hidden or not does:
        return None
    return f"{fighter.alias} {does}"


def who_is_up(before: State, after: State) -> str:
    """For the GM alone, since the next to act may be hidden."""
    if not after.acting:
        return "Nobody can act."
    if after.page != before.page:
        return f"{after.chapter} begins. {after.acting_name} is up."
    return f"{after.acting_name} is up."


def deed_step(state: State, deed: Deed, *, star: bool = False) -> Step[State]:
    """A step that puts a deed on the comic page, and whose sentences are its captions."""
    fighter = state.fighter(deed.who)
    if fighter.hidden:
        deed = deed._replace(public_caption="")  # or it would show once they were revealed
    return Step(
        state.replace(deed=deed),
        f"{fighter.name} {deed.caption}",
        public_says=public_sentence(fighter, deed.public_caption),
        star=star,
        actor=fighter.name,
        target=state.fighter(deed.target).name if deed.target else None,
    )
