"""Damage and healing."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from gmkit.engine.errors import require
from gmkit.engine.fights import public_sentence, who_is_up
from gmkit.engine.move import Move, Step

from .. import rules
from ..state import MAX_HP, Context, Fighter, State

Points = Annotated[int, Field(ge=1, le=MAX_HP)]


def health_step(state: State, before: Fighter, after: Fighter, does: str) -> Step[State]:
    """The players learn the party's numbers. Of a foe they learn only a change of condition."""
    if after.is_down != before.is_down:
        does += ", and is down" if after.is_down else ", and is up again"
    elif after.max_hp:
        does += f": {after.hp} of {after.max_hp} left"
    public_says = None
    if after.is_party:
        public_says = public_sentence(after, f"{does}.")
    elif after.condition != before.condition:
        public_says = public_sentence(after, f"is {after.condition}.")
    settled, says = rules.settle(state.with_fighter(after)), f"{after.name} {does}."
    if settled.acting != state.acting:
        says += f" {who_is_up(state, settled)}"
    falls = after.is_down and not before.is_down
    return Step(settled, says, public_says=public_says, star=falls, target=after.name)


def dealt_by(state: State, target: Fighter) -> str | None:
    """Whoever is acting gets the credit, unless it befell them."""
    return state.acting_name if state.status == "playing" and state.acting not in ("", target.id) else None


def hurt(context: Context, *, who: str, damage: Points) -> Step[State]:
    state, fighter = context.state, context.state.find_fighter(who)
    require(fighter.hp != 0, f"{fighter.name} has no hit points left.")
    actor, after = dealt_by(state, fighter), rules.with_damage(fighter, fighter.damage + damage)
    if actor:
        state = state.replace(turn_begun=True)
    return replace(health_step(state, fighter, after, f"takes {damage} damage"), actor=actor, damage=damage)


def heal(context: Context, *, who: str, points: Points) -> Step[State]:
    state, fighter = context.state, context.state.find_fighter(who)
    require(fighter.damage, f"{fighter.name} has no damage to heal.")
    after = rules.with_damage(fighter, fighter.damage - points)
    step = health_step(state, fighter, after, f"heals {fighter.damage - after.damage}")
    return replace(step, actor=dealt_by(state, fighter))


def knock_down(context: Context, *, who: str) -> Step[State]:
    """Down whatever their hit points, as when asleep, or up again with at least 1."""
    fighter = context.state.find_fighter(who)
    damage = fighter.damage - 1 if fighter.hp == 0 else fighter.damage
    after = fighter._replace(is_down=not fighter.is_down, damage=damage)
    does = "is down." if after.is_down else "is up again."
    return Step(
        rules.settle(context.state.with_fighter(after)),
        f"{fighter.name} {does}",
        public_says=public_sentence(fighter, does),
        target=fighter.name,
    )


MOVES: tuple[Move, ...] = (hurt, heal, knock_down)
