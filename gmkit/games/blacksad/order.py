"""Pages and strips: who acts when, and where a newcomer fits in."""

from collections.abc import Collection, Sequence

from gmkit.engine.dice import Dice
from gmkit.engine.words import normalize_name, unused_name

from . import rules
from .rules import DYING
from .scenario import Character, Scenario, number_group
from .state import Fighter, State


def without(ids: tuple[str, ...], *gone: str) -> tuple[str, ...]:
    return tuple(id for id in ids if id not in gone)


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
    return state.replace(
        page=page,
        fighters=fighters,
        queue=tuple(each.id for each in sorted(fighters, key=lambda each: rank(scenario, each))),
        done=(),
        missed=(),
        cut_in=(),
        delayed=(),
        initiative_reached=None,
        strip_begun=False,
    )


def open_fight(scenario: Scenario, state: State) -> State:
    """If anyone is unaware, the fight opens with a surprise page."""
    page = 1 if all(each.aware for each in state.fighters) else 0
    state = settle(scenario, new_page(scenario, state, page))
    covert = state.page == 0 and all(each.aware or each.hidden for each in state.fighters)
    return state.replace(first_page=state.page, covert=covert)


def close_strip(state: State) -> State:
    return state.replace(done=(*state.done, state.acting), queue=state.queue[1:], strip_begun=False)


def settle(scenario: Scenario, state: State) -> State:
    """Pass over those who cannot act, and turn the page when it is full. Any change to a fighter ends with this."""
    if state.throw and state.fighter(state.throw.who).is_down:
        state = state.replace(throw=None)
    while state.queue and not can_act(state.fighter(state.acting)):
        if not state.strip_begun:
            state = state.replace(missed=(*state.missed, state.acting))
        state = close_strip(state)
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
    return settle(scenario, close_strip(state))


def cut_in_place(state: State) -> int:
    """Before this strip if it has not begun, or else right after it, but behind all who cut in first."""
    place = 1 if state.strip_begun else 0
    while place < len(state.queue) and state.queue[place] in state.cut_in:
        place += 1
    return place


def would_act_sooner(state: State, id: str) -> bool:
    """Whether cutting in would take them past anybody."""
    passed = state.queue[cut_in_place(state) : state.queue.index(id)]
    return any(can_act(state.fighter(other)) for other in passed)


def cut_in(state: State, id: str) -> State:
    queue, place = without(state.queue, id), cut_in_place(state)
    queue = (*queue[:place], id, *queue[place:])
    return state.replace(queue=queue, cut_in=(*state.cut_in, id), delayed=without(state.delayed, id))


def delay_strip(state: State) -> State:
    """Whoever is acting goes to the foot of the page, so that they are offered the strip before it turns."""
    id = state.acting
    delayed = (*without(state.delayed, id), id)
    return state.replace(queue=(*state.queue[1:], id), delayed=delayed, cut_in=without(state.cut_in, id))


def hand_strip_to(state: State, id: str) -> State:
    """They act at once, even for a second time. A strip that had not begun is not lost."""
    if state.strip_begun:
        state = close_strip(state)
    return state.replace(
        queue=(id, *without(state.queue, id)),
        cut_in=(*without(state.cut_in, id), id),
        done=without(state.done, id),
        missed=without(state.missed, id),
        delayed=without(state.delayed, id),
        throw=None,
    )


def equal_above(scenario: Scenario, state: State, fighter: Fighter) -> Fighter | None:
    """The equal in Initiative just above them, if the two can still change places."""
    fixed = {*state.cut_in, *state.delayed, *(each.id for each in state.fighters if not can_act(each))}
    to_come = state.queue[1:] if state.strip_begun else state.queue
    waiting = [id for id in to_come if id not in fixed]
    if fighter.id not in waiting[1:]:
        return None
    above = state.fighter(waiting[waiting.index(fighter.id) - 1])
    return above if initiative(scenario, above) == initiative(scenario, fighter) else None


def swap_places(scenario: Scenario, state: State, one: Fighter, other: Fighter) -> State:
    """A player chooses afresh on each page. The GM's choice between two of one role holds for later pages."""
    swap = {one.id: other.id, other.id: one.id}
    if rank(scenario, one) == rank(scenario, other):
        state = state.replace(fighters=tuple(state.fighter(swap.get(id, id)) for id in state.ids))
    return state.replace(queue=tuple(swap.get(id, id) for id in state.queue))


def place_newcomer(scenario: Scenario, state: State, new: Fighter, *, seen: State) -> State:
    """They have a strip on this page if their place is still to come in `seen`, the page that they are seen to join."""
    state, reached = state.replace(fighters=(*state.fighters, new)), seen.initiative_reached
    is_passed = seen.page_begun and reached is not None and initiative(scenario, new) > reached
    if is_passed or seen.page != state.page:
        return state.replace(done=(*state.done, new.id), missed=(*state.missed, new.id))

    def goes_after_newcomer(id: str) -> bool:
        is_slower = rank(scenario, state.fighter(id)) > rank(scenario, new)
        return id in state.delayed or (is_slower and id not in state.cut_in)

    earliest = 1 if state.strip_begun else 0
    if seen.page_begun and seen.acting:
        earliest = state.queue.index(seen.acting) + 1
    places = range(earliest, len(state.queue))
    place = next((place for place in places if goes_after_newcomer(state.queue[place])), len(state.queue))
    return state.replace(queue=(*state.queue[:place], new.id, *state.queue[place:]))


def introduce(state: State, character: Character, members: Sequence[Fighter]) -> State:
    """Some of one group come into the players' sight, and are numbered among those whom they have met."""
    taken, last = [each.alias for each in state.fighters], state.last_alias_number.get(character.id, 0)
    aliases, last = number_group(character.name, len(members), last, taken)
    for fighter, alias in zip(members, aliases, strict=True):
        state = state.with_fighter(fighter, alias=alias, hidden=False)
    return state.replace(last_alias_number=state.last_alias_number | {character.id: last})


def add_fighters(
    scenario: Scenario, state: State, character: Character, count: int, *, hidden: bool
) -> State:
    names, last = number_group(character.name, count, state.last_number.get(character.id, 0), state.names)
    # If the strips of the hidden counted, where a newcomer lands would give them away.
    seen = state if hidden else apparent_state(scenario, state)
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
        state = place_newcomer(scenario, state, new, seen=seen)
    state = state.replace(last_number=state.last_number | {character.id: last})
    return state if hidden else introduce(state, character, state.fighters[-count:])


def remove_fighters(state: State, gone: Collection[str]) -> State:
    throw = state.throw
    if throw and (throw.who in gone or throw.target in gone):
        throw = None
    return state.replace(
        fighters=tuple(each for each in state.fighters if each.id not in gone),
        done=without(state.done, *gone),
        queue=without(state.queue, *gone),
        missed=without(state.missed, *gone),
        cut_in=without(state.cut_in, *gone),
        delayed=without(state.delayed, *gone),
        strip_begun=state.strip_begun and state.acting not in gone,
        throw=throw,
    )


def begin(scenario: Scenario, _: Dice | None = None) -> State:
    state = State(page=0)
    for character in scenario.cast:
        if not character.late:
            state = add_fighters(scenario, state, character, character.count, hidden=character.hidden)
    return open_fight(scenario, state)
