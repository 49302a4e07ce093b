"""Pages and strips: who acts when."""

from collections.abc import Collection

from . import rules
from .rules import DYING
from .scenario import Scenario, labels
from .state import Fighter, State


def less(names: tuple[str, ...], *gone: str) -> tuple[str, ...]:
    return tuple(name for name in names if name not in gone)


def rank(scenario: Scenario, fighter: Fighter) -> tuple[int, bool]:
    """By falling Initiative, and a main character before a secondary one."""
    sheet = fighter.sheet(scenario)
    return -rules.initiative(sheet), not sheet.main


def no_strip(fighter: Fighter) -> str:
    """Why they cannot act, if they cannot. The unconscious keep a strip while they have Drive to recover with."""
    if fighter.health == DYING or not (fighter.resistance or fighter.drive):
        return fighter.condition
    return "" if fighter.aware else "surprised"


def new_page(scenario: Scenario, state: State, page: int) -> State:
    """The order resets. From page 1 everyone is aware."""
    fighters = tuple(
        each._replace(aware=True) if page and not each.aware else each for each in state.fighters
    )
    queue = tuple(each.name for each in sorted(fighters, key=lambda each: rank(scenario, each)))
    blank = {"done": (), "missed": (), "cut": (), "delayed": (), "reached": None, "begun": False}
    return state.replace(page=page, fighters=fighters, queue=queue, **blank)


def opened(scenario: Scenario, state: State) -> State:
    """If anyone is unaware, the fight opens with a surprise page."""
    state = settled(scenario, new_page(scenario, state, int(all(each.aware for each in state.fighters))))
    covert = not state.page and all(each.aware or each.hidden for each in state.fighters)
    return state.replace(first_page=state.page, covert=covert)


def closed(state: State) -> State:
    return state.replace(done=(*state.done, state.acting), queue=state.queue[1:], begun=False)


def settled(scenario: Scenario, state: State) -> State:
    """Pass over those who cannot act, and turn the page when it is full."""
    if state.throw and state.fighter(state.throw.who).down:
        state = state.replace(throw=None)
    while state.queue and no_strip(state.fighter(state.acting)):
        state = closed(state if state.begun else state.replace(missed=(*state.missed, state.acting)))
    if not state.queue:
        turned = new_page(scenario, state, state.page + 1)
        return state if all(map(no_strip, turned.fighters)) else settled(scenario, turned)
    if state.acting in state.cut + state.delayed:
        return state
    return state.replace(reached=rules.initiative(state.fighter(state.acting).sheet(scenario)))


def ended(scenario: Scenario, state: State) -> State:
    return settled(scenario, closed(state))


def cut_in(state: State, who: str) -> State:
    """Before a strip in which nothing has been done, else right after it, and behind all who declared first."""
    queue, place = less(state.queue, who), int(state.begun)
    while place < len(queue) and queue[place] in state.cut:
        place += 1
    queue = (*queue[:place], who, *queue[place:])
    return state.replace(queue=queue, cut=(*state.cut, who), delayed=less(state.delayed, who))


def put_off(state: State) -> State:
    """To the foot of the page, so that they are offered the strip before it turns."""
    who = state.acting
    delayed = (*less(state.delayed, who), who)
    return state.replace(queue=(*state.queue[1:], who), delayed=delayed, cut=less(state.cut, who))


def tied_above(scenario: Scenario, state: State, who: str) -> str:
    """The equal in Initiative just above them, if the two can still change places."""
    fixed = {*state.cut, *state.delayed, *(each.name for each in state.fighters if no_strip(each))}
    waiting = [name for name in state.queue[state.begun :] if name not in fixed]
    if who not in waiting[1:]:
        return ""
    above = waiting[waiting.index(who) - 1]
    theirs, ours = (rules.initiative(state.fighter(name).sheet(scenario)) for name in (above, who))
    return above if theirs == ours else ""


def swapped(scenario: Scenario, state: State, who: str, above: str) -> State:
    """A player chooses afresh on each page. The GM's choice between two of one role holds."""
    other, (one, two) = {who: above, above: who}, (state.fighter(who), state.fighter(above))
    if rank(scenario, one) == rank(scenario, two):
        state = state.replace(fighters=tuple(state.fighter(other.get(name, name)) for name in state.names))
    return state.replace(queue=tuple(other.get(name, name) for name in state.queue))


def placed(scenario: Scenario, state: State, new: Fighter) -> State:
    """A latecomer has a strip on this page if their place is still to come."""
    fresh, state = state.untouched, state.replace(fighters=(*state.fighters, new))
    if not fresh and state.reached is not None and rules.initiative(new.sheet(scenario)) > state.reached:
        return state.replace(done=(*state.done, new.name), missed=(*state.missed, new.name))

    def goes_after(name: str) -> bool:
        slower = rank(scenario, state.fighter(name)) > rank(scenario, new)
        return name in state.delayed or (slower and name not in state.cut)

    places = range(0 if fresh else 1, len(state.queue))
    place = next((place for place in places if goes_after(state.queue[place])), len(state.queue))
    return state.replace(queue=(*state.queue[:place], new.name, *state.queue[place:]))


def introduced(scenario: Scenario, state: State, names: list[str]) -> State:
    """Some of one group come into the players' sight, and are numbered among those seen so far."""
    group, taken = state.fighter(names[0]).sheet(scenario).name, [each.alias for each in state.fighters]
    aliases, last = labels(group, len(names), state.shown.get(group, 0), taken)
    for name, alias in zip(names, aliases, strict=True):
        state = state.with_fighter(state.fighter(name), alias=alias, hidden=False)
    return state.replace(shown=state.shown | {group: last})


def joined(scenario: Scenario, state: State, part: int, many: int, hidden: bool) -> State:
    sheet = scenario.cast[part]
    names, last = labels(sheet.name, many, state.numbered.get(sheet.name, 0), state.names)
    full, drive, aware = rules.resistance(sheet), rules.drive(sheet), sheet.aware or state.page > 0
    for name in names:
        state = placed(scenario, state, Fighter(name, part, full, 0, drive, aware, hidden=True))
    state = state.replace(numbered=state.numbered | {sheet.name: last})
    return state if hidden else introduced(scenario, state, names)


def without(state: State, gone: Collection[str]) -> State:
    lists = {key: less(getattr(state, key), *gone) for key in ("done", "queue", "missed", "cut", "delayed")}
    void = state.throw and (state.throw.who in gone or state.throw.target in gone)
    return state.replace(
        fighters=tuple(each for each in state.fighters if each.name not in gone),
        begun=state.begun and state.acting not in gone,
        throw=None if void else state.throw,
        **lists,
    )


def begin(scenario: Scenario, _dice: object = None) -> State:
    state = State(page=0)
    for part, sheet in enumerate(scenario.cast):
        if not sheet.late:
            state = joined(scenario, state, part, sheet.count, sheet.hidden)
    return opened(scenario, state)
