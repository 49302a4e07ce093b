"""The strips of a group, rolled and applied as one move."""

from dataclasses import replace
from itertools import takewhile

from gmkit.engine.errors import require
from gmkit.engine.fights import who_is_up
from gmkit.engine.move import Move, Step
from gmkit.engine.words import join_words, pluralize

from .. import order
from ..state import Context, Fighter, State, actor, standing_opponents
from .attacks import Tension, Trait, attack
from .results import resolve


def group_to_act(state: State) -> list[Fighter]:
    """Whoever is acting, and those of their group who stand and whose strips come straight after."""
    if not state.acting or state.turn_begun:
        return []
    group = state.fighter(state.acting).character_id
    to_come = filter(order.can_act, map(state.fighter, state.queue))
    return list(takewhile(lambda each: each.character_id == group and not each.is_down, to_come))


def group_attack(
    context: Context,
    *,
    target: str,
    kind: str,
    tension: Tension = 0,
    trait: Trait = 0,
    defending: bool | None = None,
) -> Step[State]:
    """Each attacks, and their strip ends. Once the target falls, the rest turn on the next opponent who stands."""
    scenario, state = context.scenario, context.state
    leader, group, victim = actor(state), group_to_act(state), state.find_fighter(target)
    require(len(group) > 1, f"{leader.name} does not lead a group with strips still to come.")
    require(victim not in group, f"{victim.name} is one of the attackers. Aim at somebody else.")
    results: list[Step[State]] = []
    for _ in group:
        rolled = attack(
            context.with_state(state),
            target=victim.name,
            kind=kind,
            tension=tension,
            trait=trait,
            defending=defending,
        )
        results.append(replace(resolve(context.with_state(rolled.state)), luck=rolled.luck))
        state = order.next_strip(scenario, results[-1].state)
        if state.fighter(victim.id).is_down:
            standing = standing_opponents(scenario, state, leader)
            if not standing:
                break
            victim, defending = min(standing, key=lambda each: each.hidden), None
    return combined_step(context, state, results)


def is_hit(result: Step[State]) -> bool:
    return result.state.deed is not None and result.state.deed.result == "hit"


def summary(before: State, after: State, results: list[Step[State]]) -> str:
    """The harm to each target, in few enough words for the result bar. Each attack has its own caption on the page."""
    hits = list(filter(is_hit, results))
    sentences = [f"{len(hits)} of {len(results)} hit."]
    for target in after.fighters:
        if amounts := [each.damage for each in hits if each.target == target.name]:
            was = before.fighter(target.id).condition
            change = "" if target.condition == was else f": now {target.condition}"
            sentences.append(f"{target.name} takes {join_words(amounts)} damage{change}.")
    return " ".join(sentences)


def public_summary(results: list[Step[State]]) -> str | None:
    """The players learn no more than they would have of each result."""
    seen = [each for each in results if each.public_says]
    sentences = [each.public_says for each in seen if is_hit(each)]
    if misses := len(seen) - len(sentences):
        sentences.append(f"{pluralize(misses, 'attack misses', 'attacks miss')}.")
    return " ".join(filter(None, sentences)) or None


def combined_step(context: Context, state: State, results: list[Step[State]]) -> Step[State]:
    deeds = tuple(each.state.deed for each in results if each.state.deed)
    targets = {each.target for each in results}
    group = actor(context.state).character(context.scenario).name
    first_luck, *other_luck = (each.luck for each in results if each.luck)
    return Step(
        state.replace(group_deeds=deeds),
        f"{group}: {summary(context.state, state, results)} {who_is_up(context.state, state)}",
        luck=replace(first_luck, others=tuple(other_luck)),
        public_says=public_summary(results),
        star=any(each.star for each in results),
        actor=group,
        target=results[0].target if len(targets) == 1 else None,
        damage=sum(each.damage or 0 for each in results),
    )


MOVES: tuple[Move, ...] = (group_attack,)
