"""Fitting a dungeon in progress to a box of cards that has changed."""

from gmkit.engine.errors import require
from gmkit.engine.party import is_same_name
from gmkit.engine.words import normalize_name

from . import rules
from .moves.heroes import remove_hero
from .piles import card_key, cards_for, face_up_cards
from .scenario import PILES, Recruit, Scenario
from .state import Hero, State, new_hero, seat_recruit


def fit_cards(old: Scenario, new: Scenario, state: State) -> State:
    was, now, made = (
        {card_key(pile, card): card for pile in PILES for card in cards_for(pile, box)}
        for box in (old, new, state.made)
    )
    for key, card in made.items():
        require(key not in now, f"{card.name} has been made in play.")
    gone = was.keys() - now.keys()
    drawn = {*face_up_cards(state), state.last_found}
    for key in sorted(gone):
        require(key not in drawn, f"{was[key].name} has been drawn.")
    for foe in state.foes:
        if foe.card in was and foe.card.startswith("treasures"):
            require(rules.treasure_kind(now[foe.card]) == "mimic", f"{was[foe.card].name} is on the map.")
    return state.replace(
        discards=tuple(key for key in state.discards if key not in gone),
        doodles={key: doodle for key, doodle in state.doodles.items() if key not in gone},
    )


def fit_hero(hero: Hero, old: Recruit, new: Recruit) -> Hero:
    """Whatever has not been changed at the table follows the scenario."""
    was, now = new_hero(old, hero.seat), new_hero(new, hero.seat)
    keys = [key for key in ("name", "calling", "portrait", "gear") if getattr(hero, key) == getattr(was, key)]
    return hero.replace(**{key: getattr(now, key) for key in keys})


def fit_heroes(old: Scenario, new: Scenario, state: State) -> State:
    was, now = ({recruit.id: recruit for recruit in each.heroes} for each in (old, new))
    for hero in state.living:
        if hero.id in was and hero.id in now:
            state = state.with_hero(fit_hero(hero, was[hero.id], now[hero.id]))
        elif hero.id in was:
            require(len(state.tiles) == 1 and state.depth == 1, f"{hero.name} is in the dungeon.")
            state = remove_hero(state, hero)
    for recruit in new.heroes:
        is_here = any(hero.id == recruit.id or is_same_name(hero.name, recruit.name) for hero in state.heroes)
        if recruit.id not in was and not is_here:
            state = seat_recruit(state, recruit)
    names = {normalize_name(hero.name) for hero in state.heroes}
    require(len(names) == len(state.heroes), "A hero has that name already.")
    return state.replace(turn=state.turn or state.turn_after(""))


def fit_state(old: Scenario, new: Scenario, state: State) -> State:
    return fit_heroes(old, new, fit_cards(old, new, state))
