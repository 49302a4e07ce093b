"""The order of strips: ending one, cutting in, delaying, ties and surprise. Also ending the fight."""

from gmkit.engine.errors import GmkitError, require
from gmkit.engine.fights import in_play, public_sentence, who_is_up
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence

from .. import order
from ..state import Context, Fighter, State, actor


def end_strip(context: Context) -> Step[State]:
    fighter = actor(context.state)
    state = order.next_strip(context.scenario, context.state)
    return Step(state, f"{fighter.name} is done. {who_is_up(context.state, state)}", actor=fighter.name)


def why_no_drive(state: State, fighter: Fighter) -> str:
    """Why they cannot spend Drive to cut in, or nothing."""
    if not fighter.drive:
        return f"{fighter.name} has no Drive."
    if why := order.why_no_strip(fighter._replace(drive=fighter.drive - 1)):
        return f"{fighter.name} is {why}, and Drive buys no strip."
    if fighter.id not in state.queue[1:]:
        return f"{fighter.name} has no strip still to come on this page, and Drive never grants a second."
    if fighter.id in state.cut_in:
        return f"{fighter.name} has cut in already."
    if fighter.id in state.delayed:
        return f"{fighter.name} delayed, and can step in for nothing."
    return ""


def drive(context: Context, *, who: str) -> Step[State]:
    """1 Drive moves a strip forward, and never grants a second."""
    state = in_play(context.state)
    fighter = state.find_fighter(who)
    if refusal := why_no_drive(state, fighter):
        raise GmkitError(refusal)
    state = state.with_fighter(fighter, drive=fighter.drive - 1).with_cut_in(fighter.id)
    says = f"{fighter.name} spends 1 Drive to cut in. {who_is_up(context.state, state)}"
    return Step(state, says, public_says=public_sentence(fighter, "cuts in."), actor=fighter.name)


def delay(context: Context) -> Step[State]:
    """Private, or delaying behind a hidden ambusher would show that somebody is still to come."""
    fighter, state = actor(context.state), context.state
    require(not state.turn_begun, f"{fighter.name} has acted in this strip already.")
    others_to_come = any(order.can_act(state.fighter(id)) for id in state.queue[1:])
    require(others_to_come, f"{fighter.name} has the last strip on this page. Act now, or end it.")
    state = order.settle(context.scenario, state.delay_turn())
    return Step(state, f"{fighter.name} delays. {who_is_up(context.state, state)}", actor=fighter.name)


def can_step_in(state: State, fighter: Fighter) -> bool:
    return fighter.id in state.delayed and fighter.id in state.queue[1:] and order.can_act(fighter)


def step_in(context: Context, *, who: str) -> Step[State]:
    state = in_play(context.state)
    fighter = state.find_fighter(who)
    require(can_step_in(state, fighter), f"{fighter.name} is not waiting to step in.")
    state = state.with_cut_in(fighter.id)
    says = f"{fighter.name} steps in. {who_is_up(context.state, state)}"
    return Step(state, says, public_says=public_sentence(fighter, "steps in."), actor=fighter.name)


def win_tie(context: Context, *, who: str) -> Step[State]:
    """Private, since a tie would give away an enemy's Initiative."""
    scenario, state = context.scenario, in_play(context.state)
    fighter = state.find_fighter(who)
    above = order.equals_above(scenario, state).get(fighter.id)
    if not above:
        raise GmkitError(f"{fighter.name} has no equal in Initiative waiting just above.")
    # A player chooses afresh on each page. The GM's choice between two of one role holds for later pages.
    for_good = order.rank(scenario, fighter) == order.rank(scenario, above)
    state = order.settle(scenario, state.swap_turns(fighter, above, for_good=for_good))
    return Step(state, as_sentence(f"{fighter.name} takes the tie from {above.name}"), actor=fighter.name)


def surprise(context: Context, *, who: str) -> Step[State]:
    """Mark someone as unaware, or as aware again."""
    scenario, state = context.scenario, in_play(context.state)
    fighter = state.find_fighter(who)
    is_opening = state.page <= 1 and not state.round_begun and not state.throw
    require(is_opening or state.page == 0, "From page 1 everyone is aware.")
    state = state.with_fighter(fighter, aware=not fighter.aware)
    state = order.open_fight(scenario, state) if is_opening else order.settle(scenario, state)
    require(
        state.fighter(fighter.id).aware != fighter.aware, "Nobody would be left to act on a surprise page."
    )
    return Step(state, f"{fighter.name} is {'unaware' if fighter.aware else 'aware'}.", target=fighter.name)


def end_fight(context: Context) -> Step[State]:
    require(context.state.status == "playing", "The fight is over already.")
    return Step(
        context.state.replace(status="over", throw=None), "The fight is over.", public=True, star=True
    )


MOVES: tuple[Move, ...] = (end_strip, drive, delay, step_in, win_tie, surprise, end_fight)
