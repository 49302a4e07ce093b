"""The few rules that any fight has: the highest initiative acts first, and at 0 hit points you are down."""

from gmkit.engine.dice import Dice
from gmkit.engine.errors import require
from gmkit.engine.groups import number_group
from gmkit.engine.notation import number_or_total
from gmkit.engine.words import normalize_name, unused_name

from .scenario import MAX_FIGHTERS, Character, Scenario
from .state import MAX_HP, MAX_INITIATIVE, Fighter, State


def rank(fighter: Fighter) -> tuple[int, bool]:
    """The party wins a tie."""
    return -fighter.initiative, not fighter.is_party


def can_act(fighter: Fighter) -> bool:
    """One of the party keeps their turn while they are down, since many games give them a save on it."""
    return fighter.is_party or not fighter.is_down


def with_damage(fighter: Fighter, damage: int) -> Fighter:
    """With that much damage in all. Somebody with no hit points given goes down only when the GM says so."""
    damage = min(max(damage, 0), fighter.max_hp or MAX_HP)
    is_down = damage == fighter.max_hp or (fighter.is_down and damage >= fighter.damage)
    return fighter._replace(damage=damage, is_down=is_down)


def with_max_hp(fighter: Fighter, max_hp: int | None) -> Fighter:
    """Damage stays, but new figures put nobody down and get nobody up."""
    if max_hp is None or max_hp == fighter.max_hp:
        return fighter._replace(max_hp=max_hp)
    return fighter._replace(
        max_hp=max_hp, damage=max_hp if fighter.is_down else min(fighter.damage, max_hp - 1)
    )


def roll_hp(character: Character, dice: Dice) -> int | None:
    return min(max(number_or_total(character.hp, dice), 1), MAX_HP) if character.hp else None


def roll_initiative(scenario: Scenario, character: Character, dice: Dice) -> int:
    own = "" if scenario.by_side else character.initiative
    total = number_or_total(own or scenario.initiative or "0", dice)
    return min(max(total, -MAX_INITIATIVE), MAX_INITIATIVE)


def rolls_with(scenario: Scenario, fighter: Fighter, character: Character) -> bool:
    """A group shares one initiative, and so does a side in a fight by sides."""
    if scenario.by_side:
        return fighter.is_party == (character.side == "party")
    return fighter.character_id == character.id


def settle(state: State) -> State:
    """Pass over foes who are down, and begin a round when this one is over. Any change to a fighter ends with this."""
    state = state.pass_over(can_act)
    if state.queue or not any(map(can_act, state.fighters)):
        return state
    return state.replace(round=state.round + 1).with_new_round(rank).pass_over(can_act)


def reorder(state: State) -> State:
    """After a change of initiative. Whoever has had their turn in this round does not get another."""
    if not state.round_begun:
        return settle(state.with_new_round(rank))
    fixed = state.cut_in_place
    in_order = [each.id for each in sorted(state.fighters, key=rank) if each.id in state.queue[fixed:]]
    in_order.sort(key=lambda id: id in state.delayed)
    return settle(state.replace(queue=(*state.queue[:fixed], *in_order)))


def equal_above(state: State, fighter: Fighter) -> Fighter | None:
    """The equal in initiative just above them, if the two can still change places."""
    to_come = map(state.fighter, state.queue[state.cut_in_place :])
    waiting = [each for each in to_come if can_act(each) and each.id not in state.delayed]
    if fighter not in waiting[1:]:
        return None
    above = waiting[waiting.index(fighter) - 1]
    return above if above.initiative == fighter.initiative else None


def apparent_state(state: State) -> State:
    """While the hidden act, the players see whoever comes after, in the next round if need be."""
    return settle(state.without_fighters([each.id for each in state.fighters if each.hidden]))


def is_place_passed(state: State, new: Fighter) -> bool:
    in_turn = [id for id in state.queue if id not in state.cut_in + state.delayed]
    return state.round_begun and (not in_turn or rank(new) < rank(state.fighter(in_turn[0])))


def add_fighters(
    scenario: Scenario, state: State, character: Character, count: int, dice: Dice, *, hidden: bool
) -> State:
    require(len(state.fighters) + count <= MAX_FIGHTERS, f"The limit is {MAX_FIGHTERS} in one fight.")
    names, last = number_group(character.name, count, state.last_number.get(character.id, 0), state.names)
    shared = [each.initiative for each in state.fighters if rolls_with(scenario, each, character)]
    initiative = shared[0] if shared else roll_initiative(scenario, character, dice)
    # If the turns of the hidden counted, where a newcomer lands would give them away.
    seen = state if hidden else apparent_state(state)
    for name in names:
        new = Fighter(
            # A form's fields split at dots.
            id=unused_name(normalize_name(name).replace(".", "-"), state.ids),
            name=name,
            character_id=character.id,
            is_party=character.side == "party",
            initiative=initiative,
            max_hp=roll_hp(character, dice),
            ac=character.ac,
        )
        state = state.with_newcomer(new, rank, seen=seen, is_passed=is_place_passed(seen, new))
    state = state.replace(last_number=state.last_number | {character.id: last})
    return state if hidden else state.introduce(character.id, character.name, state.fighters[-count:])


def begin(scenario: Scenario, dice: Dice) -> State:
    unlogged = Dice(dice.random)  # the dice of a scene's first move are shown to the players
    state = State()
    for character in scenario.cast:
        if not character.late:
            state = add_fighters(
                scenario, state, character, character.count, unlogged, hidden=character.hidden
            )
    return state.with_new_round(rank)
