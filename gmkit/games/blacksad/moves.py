"""The moves that need no dice: the order of strips, harm and rest, and who is seen."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from gmkit.engine.errors import require
from gmkit.engine.game import Step
from gmkit.engine.words import as_sentence

from . import order, rules
from .scenario import Scenario
from .state import Fighter, Now, State, actor, playing, wounded

Points = Annotated[int, Field(ge=1, le=1000)]
INJURIES = ("", "a minor injury", "a serious injury", "a grave injury")


def up_next(before: State, after: State) -> str:
    """For the GM alone: the next may be hidden."""
    turned = f"{after.chapter} begins. " * (after.page != before.page)
    return f"{turned}{after.acting} is up." if after.acting else "Nobody can act."


def seen(who: Fighter, does: str) -> str | bool:
    return not who.hidden and f"{who.alias} {does}"


def end_strip(now: Now) -> Step[State]:
    who = actor(now.state)
    state = order.ended(now.scenario, now.state)
    return Step(state, f"{who.name} is done. {up_next(now.state, state)}")


def drive(now: Now, *, who: str) -> Step[State]:
    """1 Drive moves a strip forward, and never grants a second."""
    state = playing(now.state)
    by = state.fighter(who)
    require(not (refusal := no_drive(state, by)), refusal)
    state = order.cut_in(state.with_fighter(by, drive=by.drive - 1), by.name)
    return Step(state, f"{by.name} spends 1 Drive to cut in. {up_next(state, state)}", seen(by, "cuts in."))


def no_drive(state: State, who: Fighter) -> str:
    if not who.drive:
        return f"{who.name} has no Drive."
    if why := order.no_strip(who._replace(drive=who.drive - 1)):
        return f"{who.name} is {why}, and Drive buys no strip."
    if who.name not in state.queue[1:]:
        return f"{who.name} has no strip still to come on this page, and Drive never grants a second."
    if who.name in state.cut:
        return f"{who.name} has cut in already."
    return f"{who.name} delayed, and can step in for nothing." if who.name in state.delayed else ""


def delay(now: Now) -> Step[State]:
    who, state = actor(now.state), now.state
    require(not state.begun, f"{who.name} has acted in this strip already.")
    waiting = any(not order.no_strip(state.fighter(name)) for name in state.queue[1:])
    require(waiting, f"{who.name} has the last strip on this page. Act now, or end it.")
    # Private, or delaying behind a hidden ambusher would show that somebody is still to come.
    state = order.settled(now.scenario, order.put_off(state))
    return Step(state, f"{who.name} delays. {up_next(state, state)}")


def step_in(now: Now, *, who: str) -> Step[State]:
    state = playing(now.state)
    by = state.fighter(who)
    require(waits(state, by), f"{by.name} is not waiting to step in.")
    state = order.cut_in(state, by.name)
    return Step(state, f"{by.name} steps in. {up_next(state, state)}", seen(by, "steps in."))


def waits(state: State, who: Fighter) -> bool:
    return who.name in state.delayed and who.name in state.queue[1:] and not order.no_strip(who)


def win_tie(now: Now, *, who: str) -> Step[State]:
    """Private, since a tie would give away an enemy's Initiative."""
    by = playing(now.state).fighter(who)
    above = order.tied_above(now.scenario, now.state, by.name)
    require(above, f"{by.name} has no equal in Initiative waiting just above.")
    state = order.settled(now.scenario, order.swapped(now.scenario, now.state, by.name, above))
    return Step(state, as_sentence(f"{by.name} takes the tie from {above}"))


def surprise(now: Now, *, who: str) -> Step[State]:
    """Mark someone as unaware, or as aware again."""
    by = playing(now.state).fighter(who)
    opening = now.state.page <= 1 and now.state.untouched and not now.state.throw
    require(opening or not now.state.page, "From page 1 everyone is aware.")
    state = now.state.with_fighter(by, aware=not by.aware)
    state = (order.opened if opening else order.settled)(now.scenario, state)
    require(state.fighter(by.name).aware != by.aware, "Nobody would be left to act on a surprise page.")
    return Step(state, f"{by.name} is {'unaware' if by.aware else 'aware'}.")


def reveal(now: Now, *, who: str) -> Step[State]:
    """Put someone on the players' screen, or take them off it."""
    by = now.state.fighter(who)
    if not by.hidden:
        return Step(now.state.with_fighter(by, hidden=True), f"{by.name} is hidden from the players.")
    state = now.state.with_fighter(by, hidden=False).replace(covert=now.state.covert and by.aware)
    state = state if by.alias else order.introduced(now.scenario, state, [by.name])
    shown, does = state.fighter(by.name), "steps out of the shadows."
    alias = f" The players see {shown.alias}." * (shown.alias != by.name)
    return Step(state, f"{by.name} {does}{alias}", seen(shown, does), star=True)


def fate(scenario: Scenario, who: Fighter, damage: int) -> str:
    """What a hit does beyond its damage, as the end of a sentence."""
    after, levels = (
        wounded(scenario, who, damage),
        rules.injuries(damage, rules.endurance(who.sheet(scenario))),
    )
    news = [
        INJURIES[min(levels, len(INJURIES) - 1)],
        f"now {after.condition}" * (after.condition != who.condition),
    ]
    return ": " + ", ".join(filter(None, news)) if any(news) else ""


def harmed(scenario: Scenario, state: State, who: Fighter, damage: int) -> Step[State]:
    """Damage that got through Protection. The players are told the figure only if it is their own."""
    after = wounded(scenario, who, damage)
    does = f"takes {damage} damage{fate(scenario, who, damage)}."
    told = does if who.sheet(scenario).main else f"is {after.condition}." * (after.condition != who.condition)
    falls = after.down and not who.down
    return Step(state.with_fighter(after), f"{who.name} {does}", bool(told) and seen(who, told), star=falls)


def hurt(now: Now, *, who: str, damage: Points) -> Step[State]:
    """A hit that nobody rolled, such as a fall."""
    at = now.state.fighter(who)
    step = harmed(now.scenario, now.state, at, rules.through(damage, at.sheet(now.scenario).protection))
    return replace(step, state=order.settled(now.scenario, step.state))


def heal(now: Now, *, who: str, points: Points) -> Step[State]:
    by = now.state.fighter(who)
    sheet = by.sheet(now.scenario)
    gain = min(points, rules.resistance(sheet) - by.resistance)
    require(gain, f"{by.name} has lost no Resistance.")
    state = order.settled(now.scenario, now.state.with_fighter(by, resistance=by.resistance + gain))
    does = f"regains {gain} Resistance."
    return Step(state, f"{by.name} {does}", sheet.main and seen(by, does))


def rest(now: Now, *, who: str = "") -> Step[State]:
    """Rest restores all Resistance. With no name, the main characters rest."""
    state, scenario = now.state, now.scenario
    resting = [state.fighter(who)] if who else [each for each in state.fighters if each.sheet(scenario).main]
    for each in resting:
        state = state.with_fighter(each, resistance=rules.resistance(each.sheet(scenario)))
    require(state != now.state, "There is no lost Resistance for that rest to restore.")
    state, does = order.settled(scenario, state), "rests, and has full Resistance."
    if who:
        return Step(
            state, f"{resting[0].name} {does}", resting[0].sheet(scenario).main and seen(resting[0], does)
        )
    return Step(state, "The main characters rest, and have full Resistance.", public=True)


def spend_aspect(now: Now, *, who: str) -> Step[State]:
    by = now.state.fighter(who)
    require(by.aspect, f"{by.name} has no temporary aspect.")
    return Step(
        now.state.with_fighter(by, aspect=""), as_sentence(f"{by.name} uses up an aspect: {by.aspect}")
    )


def end_fight(now: Now) -> Step[State]:
    require(now.state.status == "playing", "The fight is over already.")
    return Step(now.state.replace(status="over", throw=None), "The fight is over.", public=True, star=True)


MOVES = (
    end_strip,
    drive,
    delay,
    step_in,
    win_tie,
    surprise,
    reveal,
    hurt,
    heal,
    rest,
    spend_aspect,
    end_fight,
)
