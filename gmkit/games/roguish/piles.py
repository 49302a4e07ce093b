"""Finding cards. A card's key is its pile and its id, such as `monsters/cellar toad`.

No pile is stored: it is every card that is not face up or discarded, so it has no order to give away.
"""

from typing import NamedTuple, cast

from gmkit.engine.errors import require
from gmkit.engine.model import by_id

from . import grid, rules
from .scenario import Card, Monster, Pile, Room, Scenario
from .state import Cards, Hero, State

CardsByKey = dict[str, Card]
SINGULAR: dict[Pile, str] = {"rooms": "room", "monsters": "monster", "treasures": "treasure"}


class Item(NamedTuple):
    """Something that a hero carries. Only a treasure has a card."""

    name: str
    card: str = ""


def card_key(pile: Pile, card: Card) -> str:
    return f"{pile}/{card.id}"


def cards_for(pile: Pile, box: Scenario | Cards) -> tuple[Card, ...]:
    cards: tuple[Card, ...] = getattr(box, pile)
    return cards


def deck(scenario: Scenario, state: State, pile: Pile) -> tuple[Card, ...]:
    """Every card that belongs to a pile, wherever it is: the scenario's, then those made in play."""
    return cards_for(pile, scenario) + cards_for(pile, state.made)


def card_of(scenario: Scenario, state: State, key: str) -> Card:
    if key == grid.ENTRANCE_KEY:
        return rules.ENTRANCE
    pile, _, id = key.partition("/")
    return by_id(deck(scenario, state, cast("Pile", pile)), id)


def monster_of(scenario: Scenario, state: State, key: str) -> Monster:
    return rules.as_monster(card_of(scenario, state, key))


def room_name(scenario: Scenario, state: State, room: int) -> str:
    return card_of(scenario, state, state.tiles[room].card).name


def face_up_cards(state: State) -> list[str]:
    held = [card for hero in state.heroes for card in hero.loot]
    return [tile.card for tile in state.tiles] + [foe.card for foe in state.foes] + held


def discards_of(state: State, pile: Pile) -> list[str]:
    return [key for key in state.discards if key.startswith(pile)]


def cards_left(scenario: Scenario, state: State, pile: Pile) -> CardsByKey:
    """What a pile holds."""
    out = {*face_up_cards(state), *state.discards}
    return {key: card for card in deck(scenario, state, pile) if (key := card_key(pile, card)) not in out}


def cards_to_draw(scenario: Scenario, state: State, pile: Pile) -> CardsByKey:
    """What a pile holds. Refuses if that is nothing."""
    cards = cards_left(scenario, state, pile)
    or_else = ", or make this the last level" if pile == "rooms" and not state.last_level else ""
    require(cards, f"The {SINGULAR[pile]} pile is empty. Make more, or shuffle the discards back{or_else}.")
    return cards


def next_rooms(scenario: Scenario, state: State, room_pile: CardsByKey) -> dict[str, Room]:
    """The cards of the room pile that the next door may turn up, each as likely as another."""
    rooms = cast("dict[str, Room]", room_pile)
    others = {key: room for key, room in rooms.items() if not room.stairs}
    if rules.stairs_go_back(len(state.tiles) - 1, scenario.house_rules.rooms_before_stairs, len(others)):
        return others
    return rooms


def items_of(scenario: Scenario, state: State, hero: Hero) -> list[Item]:
    treasures = [Item(card_of(scenario, state, key).name, key) for key in hero.loot]
    return [Item(name) for name in hero.gear] + treasures
