"""Rolling an attack or a challenge, rerolling, and using a trait. `resolve`, in results.py, applies the dice."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from gmkit.engine.dice import Die
from gmkit.engine.entry import Luck
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.fights import in_play
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, match_name, pluralize

from .. import odds, rules
from ..rules import MAX_TENSION, MAX_TRAIT, TENSION, Count
from ..scenario import Characteristic, Figure, Scenario
from ..state import Context, Fighter, State, Throw, actor, require_no_throw

Tension = Annotated[int, Field(ge=0, le=MAX_TENSION)]
Trait = Annotated[int, Field(ge=0, le=MAX_TRAIT)]
COUNT_IS_FINAL = "These dice were counted at the table, with any reroll or trait. Undo the roll to change it."


def defends(target: Fighter) -> bool:
    """Whether they defend themselves, unless the GM says otherwise."""
    return target.aware and not target.is_down


def set_up_attack(
    scenario: Scenario,
    attacker: Fighter,
    target: Fighter,
    kind: str,
    *,
    tension: int,
    trait: int,
    defending: bool,
) -> Throw:
    """An attack is a roll of Reflexes against the target's Defense, or against 0 if it is not defending."""
    pool = attacker.pool(scenario, "reflexes", tension=tension, trait=trait)
    difficulty = rules.defense(target.character(scenario)) if defending else 0
    return Throw(attacker.id, kind, target.id, difficulty, pool)


def show_throw(context: Context, throw: Throw, does: str) -> Step[State]:
    """The players see their own dice. So the sentence leaves out the difficulty, which may be an enemy's figure."""
    state = context.state
    fighter, (successes, failures) = state.fighter(throw.who), throw.tally
    failures += rules.extra_failures(fighter.health)
    count = f"{pluralize(successes, 'success', 'successes')}, {pluralize(failures, 'failure')}"
    return Step(
        state.replace(throw=throw, turn_begun=state.turn_begun or fighter.id == state.acting),
        f"{fighter.name} {does}: {count}.",
        public=fighter.character(context.scenario).is_main and fighter.known_as == fighter.name,
        actor=fighter.name,
        target=state.fighter(throw.target).name if throw.target else None,
    )


def dice_of(context: Context, throw: Throw) -> list[Die]:
    """A secondary character's dice are the GM's."""
    is_main = context.state.fighter(throw.who).character(context.scenario).is_main
    return [die._replace(is_gms=not is_main) for die in rules.roll(throw.pool).dice]


def with_count(throw: Throw, successes: int | None, failures: int | None) -> Throw:
    """A player may have counted their dice already. The failures for injuries are not among them."""
    if successes is None and failures is None:
        return throw
    count, counts = Count(successes or 0, failures or 0), odds.possible_counts(throw.pool)
    require(count in counts.possible, f"These dice cannot come to {counts.describe(count)}.")
    return throw._replace(counted=count)


def roll_dice(context: Context, throw: Throw, does: str) -> Step[State]:
    fighter = context.state.fighter(throw.who)
    require(not fighter.is_down, f"{fighter.name} is {fighter.condition}, and cannot roll.")
    if not throw.counted:
        counts = partial(odds.possible_counts, throw.pool)
        throw = throw._replace(faces=context.dice.throw(*dice_of(context, throw), counts=counts))
    luck = Luck(
        f"{'Attacks' if throw.target else 'Challenges'} by {fighter.character(context.scenario).role} characters",
        odds.success_chance(throw.pool, fighter.health, throw.difficulty),
        came=rules.hits(context.state.balance(throw)),
    )
    return replace(show_throw(context, throw, does), luck=luck)


def attack(
    context: Context,
    *,
    target: str,
    kind: str,
    tension: Tension = 0,
    trait: Trait = 0,
    defending: bool | None = None,
    successes: Figure | None = None,
    failures: Figure | None = None,
) -> Step[State]:
    scenario, state = context.scenario, context.state
    attacker, victim = actor(state), state.find_fighter(target)
    require(victim.id != attacker.id, f"{attacker.name} needs somebody else to attack.")
    kind = match_name(kind, scenario.damage, "kind of attack")
    if defending is None:
        defending = defends(victim)
    throw = set_up_attack(scenario, attacker, victim, kind, tension=tension, trait=trait, defending=defending)
    throw = with_count(throw, successes, failures)
    context = context.with_state(state.with_fighter(attacker, last_kind=kind, last_target=victim.id))

    if attacker.character(scenario).is_main:
        # The players share this sentence, and may know the target by another name, or not at all.
        return roll_dice(context, throw, f"attacks with {kind}")
    step = roll_dice(context, throw, f"attacks {victim.name} with {kind}")
    if attacker.hidden or victim.hidden:
        return step
    return replace(step, public_says=as_sentence(f"{attacker.alias} attacks {victim.alias} with {kind}"))


def challenge(
    context: Context,
    *,
    characteristic: Characteristic,
    difficulty: Figure = 0,
    tension: Tension = 0,
    trait: Trait = 0,
    who: str = "",
    successes: Figure | None = None,
    failures: Figure | None = None,
) -> Step[State]:
    """By whoever is acting, unless another is named."""
    state = in_play(context.state)
    require_no_throw(state)
    fighter = state.find_fighter(who) if who else actor(state)
    pool = fighter.pool(context.scenario, characteristic, tension=tension, trait=trait)
    throw = Throw(fighter.id, characteristic, "", difficulty, pool)
    return roll_dice(context, with_count(throw, successes, failures), f"rolls {characteristic.capitalize()}")


def current_throw(state: State) -> Throw:
    throw = in_play(state).throw
    if not throw:
        raise GmkitError("There are no dice on the table. Attack, or roll a challenge.")
    return throw


def why_no_reroll(throw: Throw, index: int) -> str:
    if rules.roll(throw.pool).dice[index] == TENSION:
        return "A tension die is never rerolled."
    return "A die is rerolled once at most." if index in throw.rerolled else ""


def reroll(context: Context, *, die: int) -> Step[State]:
    """Dice are numbered from 1, in the order in which they were thrown."""
    throw, index = current_throw(context.state), die - 1
    require(not throw.counted, COUNT_IS_FINAL)
    require(0 <= index < len(throw.faces), f"The dice on the table are numbered 1 to {len(throw.faces)}.")
    if refusal := why_no_reroll(throw, index):
        raise GmkitError(refusal)
    (face,) = context.dice.throw(dice_of(context, throw)[index])
    again = throw._replace(faces=rules.with_face(throw.faces, index, face), rerolled=(*throw.rerolled, index))
    return show_throw(context, again, f"rerolls a {throw.faces[index]} and gets a {face}")


def use_trait(context: Context, *, trait: Trait) -> Step[State]:
    """In place of any trait that was given with the roll."""
    throw = current_throw(context.state)
    require(not throw.counted, COUNT_IS_FINAL)
    require(trait != throw.pool.trait, f"The trait is +{trait} already.")
    throw = throw._replace(pool=throw.pool._replace(trait=trait))
    return show_throw(context, throw, f"uses a trait of +{trait}" if trait else "uses no trait")


MOVES: tuple[Move, ...] = (attack, challenge, reroll, use_trait)
