"""What is shown of a dungeon, and can be set by hand. Setting a count only moves cards: none is made or lost."""

from functools import partial

from gmkit.engine.meter import Meter
from gmkit.engine.stored import blob_key
from gmkit.engine.words import pluralize

from .moves.monsters import meet_legends
from .piles import card_key, cards_left, deck, discards_of
from .scenario import PILES, Pile, Scenario
from .state import MAX_DEPTH, MAX_LEVEL, Foe, Hero, State


def meters(scenario: Scenario, state: State) -> list[Meter[State]]:
    left = {pile: len(cards_left(scenario, state, pile)) for pile in PILES}
    spare = {pile: left[pile] + len(discards_of(state, pile)) for pile in PILES}

    def pile_meter(pile: Pile) -> Meter[State]:
        return Meter(
            f"{pile}_left", left[pile], range(spare[pile] + 1), partial(resize_pile, scenario, state, pile)
        )

    def level_meter(hero: Hero) -> Meter[State]:
        return Meter(
            f"{hero.name}.level",
            hero.level,
            range(1, MAX_LEVEL + 1),
            lambda level: state.with_hero(hero.replace(level=level)),
        )

    return [
        Meter("status", state.status, ("playing", "over"), partial(set_status, state)),
        Meter("depth", state.depth, range(1, MAX_DEPTH + 1), lambda depth: state.replace(depth=depth)),
        *map(pile_meter, PILES),
        Meter(
            "monsters_alive",
            len(state.foes),
            range(len(state.foes) + spare["monsters"] + 1),
            partial(set_monsters_alive, scenario, state),
        ),
        *map(level_meter, state.living),
    ]


def set_status(state: State, status: str) -> State:
    """Reopening the game takes its survivors off the fridge again."""
    heroes = tuple(hero.replace(walked_out=False) for hero in state.heroes)
    return state.replace(status=status, heroes=heroes)


def spare_cards(scenario: Scenario, state: State, pile: Pile) -> list[str]:
    """A pile, then its discards.

    A scenario tends to list its stairs and its legends last, and they should not be the first to go. So the
    pile is in a jumbled but fixed order, from a hash of each card's place in the deck.
    """
    places = {card_key(pile, card): place for place, card in enumerate(deck(scenario, state, pile))}
    jumbled = sorted(cards_left(scenario, state, pile), key=lambda key: blob_key(f"{pile[0]}{places[key]}"))
    return jumbled + discards_of(state, pile)


def resize_pile(scenario: Scenario, state: State, pile: Pile, size: int) -> State:
    spare = spare_cards(scenario, state, pile)
    state = state.undiscard(spare).discard(spare[size:])
    return state.replace(last_level=False) if pile == "rooms" else state


def set_monsters_alive(scenario: Scenario, state: State, count: int) -> State:
    if count <= len(state.foes):
        state = state.discard(foe.card for foe in state.foes[count:]).replace(foes=state.foes[:count])
    else:
        # The latest to fall are the first to rise, in the room of whoever has the turn.
        risen = spare_cards(scenario, state, "monsters")[::-1][: count - len(state.foes)]
        state = state.undiscard(risen).replace(foes=(*state.foes, *(Foe(key, state.here) for key in risen)))
    state, _ = meet_legends(scenario, state)
    return state


def chapter(_: Scenario, state: State) -> str:
    return f"Depth {state.depth}"


def status_line(_: Scenario, state: State) -> str:
    if state.status == "over":
        return f"Over, at depth {state.depth}"
    party = pluralize(len(state.living), "hero", "heroes")
    return f"Depth {state.depth}: {party} in {pluralize(len(state.tiles), 'room')}"


def elapsed(before: State, after: State) -> dict[str, int]:
    return {"level": after.depth - before.depth}
