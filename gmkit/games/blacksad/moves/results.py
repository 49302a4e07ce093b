"""Applying the dice of an attack or a challenge: a hit, a scratch, a miss, or an aspect to use later."""

from dataclasses import replace

from gmkit.engine.errors import require
from gmkit.engine.fights import who_is_up
from gmkit.engine.model import Name
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence

from .. import order, rules
from ..scenario import Scenario
from ..state import Context, Deed, Result, State, Throw
from .attacks import current_throw
from .deeds import deed_step
from .health import describe_injury, take_damage

USUAL_ASPECT = "The upper hand"


def can_scratch(state: State, throw: Throw) -> bool:
    return bool(throw.target) and rules.is_no_but(state.balance(throw))


def damage_of(scenario: Scenario, state: State, throw: Throw, *, scratch: bool) -> tuple[int, int]:
    """Before and after Protection."""
    raw = rules.raw_damage(state.balance(throw), scenario.damage[throw.of], scratch=scratch)
    return raw, rules.after_protection(raw, state.fighter(throw.target).character(scenario).protection)


def apply_hit(scenario: Scenario, state: State, throw: Throw, *, scratch: bool) -> Step[State]:
    attacker, target = state.fighter(throw.who), state.fighter(throw.target)
    _, damage = damage_of(scenario, state, throw, scratch=scratch)
    harm = take_damage(scenario, state, target, damage)
    condition = harm.state.fighter(target.id).condition
    change = f": {condition}" if condition != target.condition else ""
    does = f"{'scratches' if scratch else 'hits'} {target.name} for {damage}"

    # To the players a scratch is a hit like any other, since a balance of 0 would give away the Defense.
    if target.hidden:
        public_caption = ""
    elif target.character(scenario).is_main:
        public_caption = f"hits {target.alias} for {damage}{change}."
    else:
        public_caption = f"hits {target.alias}{change}."

    deed = Deed(attacker.id, "hit", throw.of, f"{does}{change}.", public_caption, target.id)
    step = deed_step(harm.state, deed, star=harm.star)
    if attacker.hidden:
        step = replace(step, public_says=harm.public_says)  # they learn of the harm, but not who did it
    says = f"{attacker.name} {does}{describe_injury(scenario, target, damage)}."
    return replace(step, says=says, damage=damage)


def apply_challenge(scenario: Scenario, state: State, throw: Throw, result: Result, does: str) -> Step[State]:
    """The players learn only how their own challenges went."""
    public_caption = does if state.fighter(throw.who).character(scenario).is_main else ""
    return deed_step(state, Deed(throw.who, result, "", does, public_caption))


def apply_failure(scenario: Scenario, state: State, throw: Throw, aspect: str) -> Step[State]:
    ending = "."
    if rules.is_no_but(state.balance(throw)):
        state = state.with_fighter(state.fighter(throw.who), aspect=aspect)
        ending = as_sentence(f", but gains an aspect: {aspect}")
    if not throw.target:
        return apply_challenge(scenario, state, throw, "flop", f"fails at {throw.of.capitalize()}{ending}")
    target = state.fighter(throw.target)
    public_caption = "" if target.hidden else f"misses {target.alias}."
    deed = Deed(throw.who, "miss", throw.of, f"misses {target.name}{ending}", public_caption, target.id)
    return replace(deed_step(state, deed), damage=0)


def resolve(
    context: Context, *, scratch: bool = False, aspect: Name = USUAL_ASPECT, end: bool = False
) -> Step[State]:
    """Apply the dice. With `end`, the strip ends too."""
    scenario, throw, state = context.scenario, current_throw(context.state), context.state.replace(throw=None)
    fighter, balance = state.fighter(throw.who), state.balance(throw)
    require(not scratch or can_scratch(state, throw), "A scratch needs an attack with balance 0.")
    require(not end or fighter.id == state.acting, f"It is not the strip of {fighter.name}.")
    if not (scratch or rules.hits(balance)):
        step = apply_failure(scenario, state, throw, aspect)
    elif throw.target:
        step = apply_hit(scenario, state, throw, scratch=scratch)
    else:
        does = f"succeeds at {throw.of.capitalize()}, by {balance}."
        step = apply_challenge(scenario, state, throw, "feat", does)
    if not end:
        return replace(step, state=order.settle(scenario, step.state))
    after = order.next_strip(scenario, step.state)
    return replace(step, state=after, says=f"{step.says} {who_is_up(state, after)}")


def spend_aspect(context: Context, *, who: str) -> Step[State]:
    fighter = context.state.find_fighter(who)
    require(fighter.aspect, f"{fighter.name} has no temporary aspect.")
    says = as_sentence(f"{fighter.name} uses up an aspect: {fighter.aspect}")
    return Step(context.state.with_fighter(fighter, aspect=""), says, actor=fighter.name)


MOVES: tuple[Move, ...] = (resolve, spend_aspect)
