"""Attacks and challenges: roll, reroll, trait, count, and only then apply."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from gmkit.engine.errors import require
from gmkit.engine.game import Luck, Step
from gmkit.engine.model import Name
from gmkit.engine.words import as_sentence, match_name, pluralize

from . import odds, order, rules
from .moves import fate, harmed, up_next
from .rules import MAX_TENSION, MAX_TRAIT, TENSION, Pool
from .scenario import Characteristic, Figure, Scenario
from .state import Deed, Fighter, Now, Result, State, Throw, actor, applied, playing

Tension = Annotated[int, Field(ge=0, le=MAX_TENSION)]
Trait = Annotated[int, Field(ge=0, le=MAX_TRAIT)]
ASPECT = "The upper hand"


def defends(target: Fighter) -> bool:
    """Unless the GM says otherwise."""
    return target.aware and not target.down


def aimed(
    scenario: Scenario, by: Fighter, at: Fighter, kind: str, tension: int, trait: int, defending: bool
) -> Throw:
    """An attack is a roll of Reflexes against the target's Defense, or against 0 if it is not defending."""
    pool = Pool(by.sheet(scenario).reflexes, tension, trait, scenario.house_rules.traits)
    return Throw(by.name, kind, at.name, rules.defense(at.sheet(scenario)) if defending else 0, pool)


def tested(scenario: Scenario, who: Fighter, of: str, difficulty: int, tension: int, trait: int) -> Throw:
    pool = Pool(getattr(who.sheet(scenario), of), tension, trait, scenario.house_rules.traits)
    return Throw(who.name, of, "", difficulty, pool)


def on_table(now: Now, state: State, throw: Throw, does: str) -> Step[State]:
    """The players see their own dice. So the sentence leaves out the difficulty, which may be an enemy's figure."""
    who, (successes, failures) = state.fighter(throw.who), throw.tally
    failures += rules.extra_failures(who.health)
    says = f"{who.name} {does}: {pluralize(successes, 'success', 'successes')}, {pluralize(failures, 'failure')}."
    state = state.replace(throw=throw, begun=state.begun or who.name == state.acting)
    return Step(state, says, public=who.sheet(now.scenario).main and who.known_as == who.name)


def thrown(now: Now, state: State, throw: Throw, does: str) -> Step[State]:
    who = state.fighter(throw.who)
    require(not who.down, f"{who.name} is {who.condition}, and cannot roll.")
    throw = throw._replace(faces=now.dice.throw(*rules.roll(throw.pool).dice))
    of = f"{'Attacks' if throw.target else 'Challenges'} by {who.sheet(now.scenario).role} characters"
    chance = odds.success(throw.pool, who.health, throw.difficulty)
    return replace(on_table(now, state, throw, does), luck=Luck(of, chance, rules.hits(state.balance(throw))))


def attack(
    now: Now,
    *,
    target: str,
    kind: str,
    tension: Tension = 0,
    trait: Trait = 0,
    defending: bool | None = None,
) -> Step[State]:
    by, at = actor(now.state), now.state.fighter(target)
    require(at != by, f"{by.name} needs somebody else to attack.")
    kind = match_name(kind, now.scenario.damage, "kind of attack")
    throw = aimed(now.scenario, by, at, kind, tension, trait, defends(at) if defending is None else defending)
    state = now.state.with_fighter(by, kind=kind, target=at.name)
    if by.sheet(now.scenario).main:
        # The players share this sentence, and may know the target by another label, or not at all.
        return thrown(now, state, throw, f"attacks with {kind}")
    told = by.known_as and at.known_as and as_sentence(f"{by.alias} attacks {at.alias} with {kind}")
    return replace(thrown(now, state, throw, f"attacks {at.name} with {kind}"), public=told or False)


def challenge(
    now: Now,
    *,
    characteristic: Characteristic,
    difficulty: Figure = 0,
    tension: Tension = 0,
    trait: Trait = 0,
    who: str = "",
) -> Step[State]:
    """By whoever is acting, unless another is named."""
    state = applied(playing(now.state))
    by = state.fighter(who) if who else actor(state)
    throw = tested(now.scenario, by, characteristic, difficulty, tension, trait)
    return thrown(now, state, throw, f"rolls {characteristic.capitalize()}")


def pending(state: State) -> Throw:
    require(playing(state).throw, "There are no dice on the table. Attack, or roll a challenge.")
    assert state.throw
    return state.throw


def no_reroll(throw: Throw, index: int) -> str:
    if rules.roll(throw.pool).dice[index] == TENSION:
        return "A tension die is never rerolled."
    return "A die is rerolled once at most." if index in throw.rerolled else ""


def reroll(now: Now, *, die: int) -> Step[State]:
    """Dice are numbered from 1, in the order in which they were thrown."""
    throw, index = pending(now.state), die - 1
    require(0 <= index < len(throw.faces), f"The dice on the table are numbered 1 to {len(throw.faces)}.")
    require(not no_reroll(throw, index), no_reroll(throw, index))
    (face,) = now.dice.throw(rules.roll(throw.pool).dice[index])
    again = throw._replace(faces=rules.turned(throw.faces, index, face), rerolled=(*throw.rerolled, index))
    return on_table(now, now.state, again, f"rerolls a {throw.faces[index]} and gets a {face}")


def use_trait(now: Now, *, trait: Trait) -> Step[State]:
    """In place of any trait that was given with the roll."""
    throw = pending(now.state)
    require(trait != throw.pool.trait, f"The trait is +{trait} already.")
    throw = throw._replace(pool=throw.pool._replace(trait=trait))
    return on_table(now, now.state, throw, f"uses a trait of +{trait}" if trait else "uses no trait")


def damage_of(scenario: Scenario, state: State, throw: Throw, scratch: bool) -> tuple[int, int]:
    """Before and after Protection."""
    blow = rules.blow(state.balance(throw), scenario.damage[throw.of], scratch)
    return blow, rules.through(blow, state.fighter(throw.target).sheet(scenario).protection)


def recorded(
    step: Step[State], who: Fighter, result: Result, kind: str, does: str, told: str, brief: str = ""
) -> Step[State]:
    """Word a deed for the log and, as `brief` if it is long, for its strip. What the hidden do is told to nobody."""
    told = told if who.known_as else ""
    state = step.state.replace(deed=Deed(who.name, result, kind, brief or does, told))
    return Step(state, f"{who.name} {does}", f"{who.alias} {told}" if told else step.public, step.star)


def landed(scenario: Scenario, state: State, throw: Throw, scratch: bool) -> Step[State]:
    """The players are told of a scratch as of any hit: a balance of 0 would give away the Defense."""
    by, at = state.fighter(throw.who), state.fighter(throw.target)
    _, damage = damage_of(scenario, state, throw, scratch)
    step = harmed(scenario, state, at, damage)
    after, main = step.state.fighter(at.name), at.sheet(scenario).main
    does = f"{'scratches' if scratch else 'hits'} {at.name} for {damage}"
    change = f": {after.condition}" * (after.condition != at.condition)
    told = at.known_as and f"hits {at.alias}{f' for {damage}' * main}{change}."
    return recorded(
        step, by, "hit", throw.of, f"{does}{fate(scenario, at, damage)}.", told, f"{does}{change}."
    )


def fell_short(scenario: Scenario, state: State, throw: Throw, aspect: str) -> Step[State]:
    who, no_but = state.fighter(throw.who), rules.no_but(state.balance(throw))
    step = Step(state.with_fighter(who, aspect=aspect) if no_but else state, "")
    but = as_sentence(f", but gains an aspect: {aspect}") if no_but else "."
    if throw.target:
        at = state.fighter(throw.target)
        told = at.known_as and f"misses {at.alias}."
        return recorded(step, who, "miss", throw.of, f"misses {at.name}{but}", told)
    does = f"fails at {throw.of.capitalize()}{but}"
    return recorded(step, who, "flop", "", does, does * who.sheet(scenario).main)


def resolve(now: Now, *, scratch: bool = False, aspect: Name = ASPECT, end: bool = False) -> Step[State]:
    """Apply the dice on the table. With `end`, the strip ends too."""
    scenario, throw, state = now.scenario, pending(now.state), now.state.replace(throw=None)
    who, balance = state.fighter(throw.who), state.balance(throw)
    require(
        not scratch or (throw.target and rules.no_but(balance)), "A scratch needs an attack with balance 0."
    )
    require(not end or who.name == state.acting, f"It is not the strip of {who.name}.")
    if not (scratch or rules.hits(balance)):
        step = fell_short(scenario, state, throw, aspect)
    elif throw.target:
        step = landed(scenario, state, throw, scratch)
    else:
        does = f"succeeds at {throw.of.capitalize()}, by {balance}."
        step = recorded(Step(state, ""), who, "feat", "", does, does * who.sheet(scenario).main)
    if not end:
        return replace(step, state=order.settled(scenario, step.state))
    after = order.ended(scenario, step.state)
    return replace(step, state=after, says=f"{step.says} {up_next(state, after)}")


def recover(now: Now) -> Step[State]:
    """In their own strip, even unconscious, 1 Drive regains half the Resistance lost."""
    who = actor(now.state)
    sheet = who.sheet(now.scenario)
    gain = rules.regained(who.resistance, rules.resistance(sheet))
    require(who.drive, f"{who.name} has no Drive.")
    require(gain, f"{who.name} has lost too little Resistance to regain any.")
    state = now.state.with_fighter(who, resistance=who.resistance + gain, drive=who.drive - 1).replace(
        begun=True
    )
    does = f"spends 1 Drive and regains {gain} Resistance."
    told = does if sheet.main else "rallies."
    return recorded(Step(state, "", star=who.down), who, "rally", "", does, told)


MOVES = (attack, challenge, reroll, use_trait, resolve, recover)
