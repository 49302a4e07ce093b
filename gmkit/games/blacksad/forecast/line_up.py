"""A position cut down to what a forecast needs, and the tables that rules.py gives for it."""

from functools import lru_cache
from typing import NamedTuple

from gmkit.engine.forecast import Tactics
from gmkit.engine.odds import chances

from .. import order, rules
from ..moves.results import damage_of
from ..rules import DYING, Pool
from ..scenario import Scenario
from ..state import Fighter, State, after_damage

MAX_PAGES = 200  # a fight that is still going then is taken never to end


class Weapon(NamedTuple):
    pool: Pool
    per_success: int


class Defenses(NamedTuple):
    difficulty: int
    protection: int
    endurance: int


class Entrant(NamedTuple):
    name: str
    character_id: str
    is_main: bool
    weapon: Weapon
    defenses: Defenses
    aware: bool
    resistance: int
    health: int
    recoveries: int  # how many times they can get up again
    recovers_to: int
    place: int | None  # among the strips still to come on the present page


LineUp = tuple[Entrant, ...]  # in the order of a new page


def line_up(scenario: Scenario, state: State, tactics: Tactics) -> LineUp:
    state = with_dice_applied(scenario, state)
    to_come = state.queue[1:] if has_attacked(state) else state.queue
    places = {id: place for place, id in enumerate(to_come)}
    fighters = sorted(state.fighters, key=lambda each: order.rank(scenario, each))
    return tuple(entrant(scenario, each, tactics, places.get(each.id)) for each in fighters)


def with_dice_applied(scenario: Scenario, state: State) -> State:
    """An attack that is on the table lands as it lies."""
    if not state.throw or not state.throw.target:
        return state
    _, damage = damage_of(scenario, state, state.throw, scratch=False)
    return state.with_fighter(after_damage(scenario, state.fighter(state.throw.target), damage))


def has_attacked(state: State) -> bool:
    """A strip that has begun is spent, unless the latest thing in it was a recovery."""
    deed = state.deed
    has_just_rallied = deed is not None and (deed.who, deed.result) == (state.acting, "rally")
    return state.turn_begun and (state.throw is not None or not has_just_rallied)


def entrant(scenario: Scenario, fighter: Fighter, tactics: Tactics, place: int | None) -> Entrant:
    character = fighter.character(scenario)
    trait = max(character.traits.values(), default=0) if tactics.traits else 0
    pool = fighter.pool(scenario, "reflexes", tension=0, trait=trait)
    recovers_to = rules.recovery(0, rules.resistance(character))
    return Entrant(
        name=fighter.name,
        character_id=character.id,
        is_main=character.is_main,
        weapon=Weapon(pool, scenario.damage[scenario.usual_attack(character)]),
        defenses=Defenses(rules.defense(character), character.protection, rules.endurance(character)),
        aware=fighter.aware,
        resistance=fighter.resistance,
        health=fighter.health,
        recoveries=fighter.drive if tactics.drive and recovers_to else 0,
        recovers_to=recovers_to,
        place=place if fighter.aware else None,
    )


def with_group_of(entrants: LineUp, character_id: str, count: int) -> LineUp:
    """The same opening, with so many of one group. Its members are alike, and next to each other."""
    first = next(index for index, each in enumerate(entrants) if each.character_id == character_id)
    after = (each for each in entrants[first:] if each.character_id != character_id)
    return (*entrants[:first], *[entrants[first]] * count, *after)


def defenses_of(target: Entrant, *, is_present_page: bool) -> Defenses:
    """The surprised do not defend, and from the next page everyone is aware."""
    if is_present_page and not target.aware:
        return target.defenses._replace(difficulty=0)
    return target.defenses


def ways_to_roll(pool: Pool) -> list[int]:
    """How many of the equally likely throws give each count, in the order of `harm_table`."""
    throws = 6 ** len(rules.roll(pool).dice)
    return [round(chance * throws) for chance in chances(rules.roll(pool)).values()]


@lru_cache(4096)
def harm_table(weapon: Weapon, defenses: Defenses) -> list[list[tuple[int, int]]]:
    """By the attacker's health and then by the count rolled: the damage, and the health levels that it costs."""

    def harm(health: int, count: rules.Count) -> tuple[int, int]:
        raw = rules.raw_damage(rules.balance(count, health, defenses.difficulty), weapon.per_success)
        damage = rules.after_protection(raw, defenses.protection)
        return damage, rules.injuries(damage, defenses.endurance)

    counts = chances(rules.roll(weapon.pool))
    return [[harm(health, count) for count in counts] for health in range(DYING)]
