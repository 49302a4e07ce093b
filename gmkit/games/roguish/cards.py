"""Making cards in play. A card that goes into a pile is not named, so that it is still a surprise."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from gmkit.engine.doodle import Doodle
from gmkit.engine.errors import require
from gmkit.engine.game import Step
from gmkit.engine.words import match_name, pluralize
from gmkit.session.log import blob_key

from .encounters import met, summoned
from .scenario import MAX_CARDS, Card, Line, Monster, Rank, Room, Scenario, Side, Treasure, Worth
from .state import Kind, Now, State, card_of, deck, discarded, face_up, fresh, keeping, named, under_way

Doors = Annotated[
    tuple[Side, ...],
    BeforeValidator(lambda given: given.replace(",", " ").split() if isinstance(given, str) else given),
    Field(min_length=1),
]
KIND_OF: dict[type, Kind] = {Room: "rooms", Monster: "monsters", Treasure: "treasures"}


def with_doodle(state: State, card: str, strokes: str) -> State:
    borrowed = {other: mark for other, mark in state.borrowed.items() if other != card}
    return state.replace(doodles=state.doodles | {card: named(strokes)}, borrowed=borrowed)


def added(scenario: Scenario, state: State, card: Card) -> tuple[State, str]:
    """In its pile, under a name of its own, with the doodle left to the log."""
    kind = KIND_OF[type(card)]
    made = getattr(state, kind)
    require(len(made) < MAX_CARDS, f"The limit is {MAX_CARDS} {kind} made in one game.")
    rivals = ("rooms",) if kind == "rooms" else ("monsters", "treasures")
    taken = (other.name for box in (scenario, state) for rival in rivals for other in getattr(box, rival))
    plain = card.replace(name=fresh(card.name, taken), doodle="")
    if isinstance(plain, Room):
        plain, state = plain.replace(doors=tuple(dict.fromkeys(plain.doors))), state.replace(last_level=False)
    state = state.replace(**{kind: (*made, plain)})
    new = deck(scenario, state, kind)[-1]
    return with_doodle(state, new, card.doodle) if card.doodle else state, new


def shuffled_in(now: Now, card: Card) -> Step[State]:
    says = f"A new {KIND_OF[type(card)][:-1]} is shuffled into its pile."
    return Step(added(now.scenario, now.state, card)[0], says, True, keep=keeping(card.doodle))


def make_room(
    now: Now,
    *,
    name: Line = "",
    doors: Doors = ("north", "south"),
    monster: bool = False,
    chest: bool = False,
    stairs: bool = False,
    feature: Line = "",
    doodle: Doodle = "",
) -> Step[State]:
    sides, holds = tuple(dict.fromkeys(doors)), {"monster": monster, "chest": chest, "stairs": stairs}
    return shuffled_in(
        now, Room(name=name or "Chamber", doors=sides, feature=feature, doodle=doodle, **holds)
    )


def make_monster(
    now: Now,
    *,
    name: Line = "",
    rank: Rank = "puny",
    attack: Line = "",
    doodle: Doodle = "",
    here: bool = False,
) -> Step[State]:
    """With `here` it skips the pile, and appears where the turn is."""
    monster = Monster(name=name or "Nameless thing", rank=rank, attack=attack, doodle=doodle)
    if not here:
        return shuffled_in(now, monster)
    state, card = added(now.scenario, under_way(now.state), monster)
    state, says = summoned(now.scenario, state, card, state.here)
    state, glory = met(now.scenario, state)
    return Step(state, says + glory, True, star=bool(glory), keep=keeping(doodle))


def make_treasure(
    now: Now, *, name: Line = "", kind: Worth = "mundane", effect: Line = "", doodle: Doodle = ""
) -> Step[State]:
    return shuffled_in(now, Treasure(name=name or "Curio", kind=kind, effect=effect, doodle=doodle))


def borrow(
    now: Now,
    *,
    rooms: tuple[Room, ...] = (),
    monsters: tuple[Monster, ...] = (),
    treasures: tuple[Treasure, ...] = (),
) -> Step[State]:
    """Cards from the library. One that the scenario has already only brings its doodle."""
    state = now.state
    offered: list[Card] = [*rooms, *monsters, *treasures]
    cards = [card for card in dict.fromkeys(offered) if blob_key(card) not in state.borrowed.values()]
    require(cards, "There is no card here that is not in the game already.")
    for card in cards:
        kind = KIND_OF[type(card)]
        boxed = [other.replace(doodle=card.doodle) for other in getattr(now.scenario, kind)]
        if card in boxed:
            new = deck(now.scenario, state, kind)[boxed.index(card)]
            state = with_doodle(state, new, card.doodle)
        else:
            state, new = added(now.scenario, state, card)
        state = state.replace(borrowed=state.borrowed | {new: blob_key(card)})
    says = f"The game takes {pluralize(len(cards), 'card')} from the library."
    return Step(state, says, True, keep=keeping(*(card.doodle for card in cards)))


def throw_out(now: Now, *, marks: tuple[Line, ...]) -> Step[State]:
    """It is a move so that Undo brings the card back. `keepsakes.shelved` gives a card's marks."""
    require(set(marks) - set(now.state.thrown_out), "That card is out of the library already.")
    state = now.state.replace(thrown_out=(*now.state.thrown_out, *marks))
    return Step(state, "A card is thrown out of the library.", True)


def redraw(now: Now, *, card: str, doodle: Doodle = "") -> Step[State]:
    """Any card that is face up, by its name or as the state names it."""
    shown = face_up(now.state)
    names = {card_of(now.scenario, now.state, each).name: each for each in shown}
    card = card if card in shown else names[match_name(card, names, "card on the table")]
    says = f"{card_of(now.scenario, now.state, card).name} {'has a new' if doodle else 'loses its'} doodle."
    return Step(with_doodle(now.state, card, doodle), says, True, keep=keeping(doodle))


def reshuffle(now: Now, *, pile: Kind) -> Step[State]:
    state, back = now.state, discarded(now.state, pile)
    require(back, f"No {pile} have been discarded.")
    state = state.replace(
        discards=tuple(card for card in state.discards if card not in back),
        last_level=state.last_level and pile != "rooms",
    )
    return Step(state, f"The {pile[:-1]} pile takes back {pluralize(len(back), 'discard')}.", True)


MOVES = (make_room, make_monster, make_treasure, borrow, throw_out, redraw, reshuffle)
