"""The party from dungeon to dungeon: the living heroes, with their levels, gear and wounds."""

from collections.abc import Sequence

from gmkit.engine.dice import Dice
from gmkit.engine.party import PartyRules, Snapshot, is_same_name, pair_up, rename_members
from gmkit.scenario.edits import revise

from .moves.heroes import give_up_loot_and_turn
from .piles import items_of
from .scenario import MAX_HEROES, Recruit, Scenario
from .state import Hero, State, begin, doodle_key

Delve = Snapshot[Scenario, State]


def names(_: Scenario, state: State) -> list[str]:
    return [hero.name for hero in state.living]


def with_names(scenario: Scenario, names: Sequence[str]) -> Scenario:
    """A portrait stays only with the name that it was drawn for."""
    as_prepared = {(hero.id, hero.name) for hero in scenario.heroes}
    heroes = rename_members(scenario.heroes, names[:MAX_HEROES], Recruit(name="Newcomer"))
    return revise(
        scenario,
        heroes=[
            hero if (hero.id, hero.name) in as_prepared else hero.replace(portrait="") for hero in heroes
        ],
    )


def doodles_of(heroes: Sequence[Hero], delve: Delve) -> dict[str, str]:
    """Their portraits and wounds, by key. A ready-made hero's portrait is in the scenario, and not yet a blob."""
    portraits = {doodle_key(hero.portrait): hero.portrait for hero in delve.scenario.heroes}
    keys = [key for hero in heroes for key in (hero.portrait, *hero.wounds)]
    return {key: strokes for key in keys if (strokes := delve.blobs.get(key) or portraits.get(key))}


def carry_over(hero: Hero, earlier: Delve, place: Hero, delve: Delve) -> Hero:
    """A hero of an earlier dungeon, in the place of one in this. A treasure from another box comes as gear."""
    gear, loot = [item.name for item in items_of(earlier.scenario, earlier.state, hero)], []
    for item in items_of(delve.scenario, delve.state, place):
        if item.card and item.name in gear and not hero.fate:
            gear.remove(item.name)
            loot.append(item.card)
    return hero.replace(
        id=place.id,
        seat=place.seat,
        room=place.room,
        gear=tuple(gear),
        loot=tuple(loot),
        walked_out=False,
        score=hero.score if hero.fate else 0,
        epitaph=hero.epitaph if hero.fate else "",
        legends_met=place.legends_met,
        asked_about=place.asked_about if place.asked_about in loot else "",
    )


def begin_with(earlier: Delve, scenario: Scenario, dice: Dice) -> Delve:
    """If nobody has lived, the scenario's own heroes go in."""
    living = earlier.state.living
    if not living:
        return Delve(scenario, begin(scenario, dice))
    scenario = revise(
        scenario, heroes=[Recruit(id=hero.id, name=hero.name, calling=hero.calling) for hero in living]
    )
    delve = Delve(scenario, begin(scenario, dice))
    heroes = (
        carry_over(hero, earlier, place.replace(seat=hero.seat), delve)
        for hero, place in zip(living, delve.state.heroes, strict=True)
    )
    return Delve(scenario, delve.state.replace(heroes=tuple(heroes)), doodles_of(living, earlier))


def share(latest: Delve, delve: Delve) -> Delve:
    """One who has died in either dungeon stays dead."""
    here, there, state = delve.state.living, latest.state.heroes, delve.state
    pairs = pair_up(
        here,
        there,
        lambda one, other: is_same_name(one.name, other.name),
        lambda one, other: (
            one.id == other.id and not any(is_same_name(other.name, h.name) for h in state.heroes)
        ),
    )
    for place, other in pairs.items():
        was = here[place]
        hero = carry_over(there[other], latest, was, delve)
        if hero.fate:
            state = give_up_loot_and_turn(state, was)
        else:
            state = state.discard(card for card in was.loot if card not in hero.loot)
        state = state.with_hero(hero)
    state = state.replace(turn=state.turn or state.turn_after(""))
    return Delve(delve.scenario, state, doodles_of([there[other] for other in pairs.values()], latest))


def rest(_: Scenario, state: State) -> State:
    for hero in state.living:
        state = state.with_hero(hero.without_wounds())
    return state


PARTY = PartyRules(
    names=names,
    with_names=with_names,
    begin_with=begin_with,
    share=share,
    rest=rest,
    rest_does="wipes the wounds off every card",
)
