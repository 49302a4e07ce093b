"""Putting what someone did on the comic page."""

from gmkit.engine.fights import public_sentence
from gmkit.engine.move import Step

from ..state import Deed, State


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
