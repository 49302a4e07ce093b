"""Pages and strips: who acts when, and where a newcomer fits in."""

from collections.abc import Collection
from functools import partial
from itertools import pairwise

from gmkit.engine.dice import Dice
from gmkit.engine.groups import number_group
from gmkit.engine.turns import without
from gmkit.engine.words import normalize_name, unused_name

from . import rules
from .rules import DYING
from .scenario import Character, Scenario
from .state import Fighter, State


def initiative(scenario: Scenario, fighter: Fighter) -> int:
    return rules.initiative(fighter.character(scenario))


def rank(scenario: Scenario, fighter: Fighter) -> tuple[int, bool]:
    """A key that sorts by falling Initiative, with a main character before a secondary one."""
    character = fighter.character(scenario)
    return -rules.initiative(character), not character.is_main


def why_no_strip(fighter: Fighter) -> str:
    """Why they cannot act, or nothing. The unconscious keep a strip while they have Drive to recover with."""
    if fighter.health == DYING or not (fighter.resistance or fighter.drive):
        return fighter.condition
    return "" if fighter.aware else "surprised"


def can_act(fighter: Fighter) -> bool:
    return not why_no_strip(fighter)


def new_page(scenario: Scenario, state: State, page: int) -> State:
    """The order resets. From page 1 everyone is aware."""
    fighters = state.fighters
    if page > 0:
        fighters = tuple(each if each.aware else each._replace(aware=True) for each in fighters)
    state = state.replace(page=page, fighters=fighters, initiative_reached=None)
    return state.with_new_round(partial(rank, scenario))


def open_fight(scenario: Scenario, state: State) -> State:
    """If anyone is unaware, the fight opens with a surprise page."""
    page = 1 if all(each.aware for each in state.fighters) else 0
    state = settle(scenario, new_page(scenario, state, page))
    covert = state.page == 0 and all(each.aware or each.hidden for each in state.fighters)
    return state.replace(first_page=state.page, covert=covert)


def settle(scenario: Scenario, state: State) -> State:
    """Pass over those who cannot act, and turn the page when it is full. Any change to a fighter ends with this."""
    if state.throw and state.fighter(state.throw.who).is_down:
        state = state.replace(throw=None)
    state = state.pass_over(can_act)
    if not state.queue:
        next_page = new_page(scenario, state, state.page + 1)
        return settle(scenario, next_page) if any(map(can_act, next_page.fighters)) else state
    in_sight = (as_seen(scenario, each) for each in map(state.fighter, state.queue) if not each.hidden)
    seems_up = next(filter(can_act, in_sight), None)
    if not seems_up or seems_up.id in state.cut_in + state.delayed:
        return state
    return state.replace(initiative_reached=initiative(scenario, seems_up))


def as_seen(scenario: Scenario, fighter: Fighter) -> Fighter:
    """An enemy's Drive is taken away, or one who kept a strip while unconscious would be seen to have some."""
    if fighter.drive and not fighter.character(scenario).is_main:
        return fighter._replace(drive=0)
    return fighter


def apparent_state(scenario: Scenario, state: State) -> State:
    """While the hidden act, the players see whoever comes after, on the next page if need be."""
    state = remove_fighters(state, [each.id for each in state.fighters if each.hidden])
    state = settle(
        scenario, state.replace(fighters=tuple(as_seen(scenario, each) for each in state.fighters))
    )
    # If the last in sight has delayed, it was behind somebody hidden, so the delay must not show.
    return state.replace(delayed=without(state.delayed, state.acting))


def next_strip(scenario: Scenario, state: State) -> State:
    return settle(scenario, state.close_turn())


def would_act_sooner(state: State, id: str) -> bool:
    """Whether cutting in would take them past anybody."""
    passed = state.queue[state.cut_in_place : state.queue.index(id)]
    return any(can_act(state.fighter(other)) for other in passed)


def equals_above(scenario: Scenario, state: State) -> dict[str, Fighter]:
    """By a fighter's id, the equal in Initiative just above them, if the two can still change places."""
    fixed = {*state.cut_in, *state.delayed, *(each.id for each in state.fighters if not can_act(each))}
    to_come = state.queue[1:] if state.turn_begun else state.queue
    waiting = [state.fighter(id) for id in to_come if id not in fixed]
    return {
        below.id: above
        for above, below in pairwise(waiting)
        if initiative(scenario, above) == initiative(scenario, below)
    }


def add_fighters(
    scenario: Scenario, state: State, character: Character, count: int, *, hidden: bool
) -> State:
    """They have a strip on this page if their place is still to come on the page that they are seen to join."""
    names, last = number_group(character.name, count, state.last_number.get(character.id, 0), state.names)
    # If the strips of the hidden counted, where a newcomer lands would give them away.
    seen = state if hidden else apparent_state(scenario, state)
    reached = seen.initiative_reached
    for name in names:
        new = Fighter(
            id=unused_name(normalize_name(name), state.ids),
            name=name,
            character_id=character.id,
            resistance=rules.resistance(character),
            health=0,
            drive=rules.drive(character),
            aware=character.aware or state.page > 0,
            hidden=True,
        )
        if wounds := state.off_page.get(character.id):
            new = new.with_wounds(wounds, character)
            state = state.replace(off_page={id: w for id, w in state.off_page.items() if id != character.id})
        is_passed = seen.round_begun and reached is not None and initiative(scenario, new) > reached
        state = state.with_newcomer(new, partial(rank, scenario), seen=seen, is_passed=is_passed)
    state = state.replace(last_number=state.last_number | {character.id: last})
    return state if hidden else state.introduce(character.id, character.name, state.fighters[-count:])


def remove_fighters(state: State, gone: Collection[str]) -> State:
    throw = state.throw
    if throw and (throw.who in gone or throw.target in gone):
        throw = None
    return state.without_fighters(gone).replace(throw=throw)


def begin(scenario: Scenario, _: Dice | None = None) -> State:
    state = State(page=0)
    for character in scenario.cast:
        if not character.late:
            state = add_fighters(scenario, state, character, character.count, hidden=character.hidden)
    return open_fight(scenario, state)
