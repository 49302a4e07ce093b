"""Making cards in play. A card that goes into a pile is not named, so that it is still a surprise."""

from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from gmkit.engine.doodle import Doodle
from gmkit.engine.errors import require
from gmkit.engine.move import Move, Step
from gmkit.engine.stored import blob_key
from gmkit.engine.words import match_name, pluralize, unused_name

from ..piles import SINGULAR, card_key, card_of, cards_for, deck, discards_of, face_up_cards
from ..scenario import (
    MAX_CARDS,
    PILE_OF,
    Card,
    Line,
    Monster,
    Pile,
    Rank,
    Room,
    Scenario,
    Side,
    Treasure,
    TreasureKind,
)
from ..state import Context, State, doodle_blobs, doodle_key, in_play
from .exploring import last_level_sentence
from .monsters import place_monster, step_with_meetings

Doors = Annotated[
    tuple[Side, ...],
    BeforeValidator(lambda given: given.replace(",", " ").split() if isinstance(given, str) else given),
    Field(min_length=1),
]


def with_doodle(state: State, key: str, strokes: str) -> State:
    """A borrowed card that is drawn on again becomes this game's own, in place of the library's copy."""
    borrowed = dict(state.borrowed)
    if old_copy := borrowed.pop(key, None):
        state = state.replace(thrown_out=(*state.thrown_out, old_copy))
    return state.replace(doodles=state.doodles | {key: doodle_key(strokes)}, borrowed=borrowed)


def pile_step(before: State, after: State, says: str, blobs: tuple[str, ...] = ()) -> Step[State]:
    """The step for a move that adds to a pile. More rooms take back the call of the last level."""
    is_taken_back = before.last_level and not after.last_level
    withdraws = last_level_sentence(before) if is_taken_back else None
    return Step(after, says, public=True, withdraws=withdraws, blobs=blobs)


def names_taken(scenario: Scenario, state: State, pile: Pile) -> list[str]:
    """A treasure can be a mimic, so monsters and treasures share one set of names."""
    piles: list[Pile] = ["rooms"] if pile == "rooms" else ["monsters", "treasures"]
    return [card.name for each in piles for card in deck(scenario, state, each)]


def add_card(scenario: Scenario, state: State, card: Card) -> tuple[State, str]:
    """The state with a new card in its pile, and that card's key. The step must store its doodle."""
    pile = PILE_OF[type(card)]
    made = cards_for(pile, state.made)
    require(len(made) < MAX_CARDS, f"The limit is {MAX_CARDS} {pile} made in one game.")
    # A scenario's ids have no capitals, so no card that it gains later can have this one's id.
    new = card.replace(
        id=f"Made {len(made) + 1}", name=unused_name(card.name, names_taken(scenario, state, pile)), doodle=""
    )
    if isinstance(new, Room):
        new = new.replace(doors=tuple(dict.fromkeys(new.doors)))
        state = state.replace(last_level=False)
    key = card_key(pile, new)
    state = state.replace(made=state.made.replace(**{pile: (*made, new)}))
    if card.doodle:
        state = with_doodle(state, key, card.doodle)
    return state, key


def shuffle_in(context: Context, card: Card) -> Step[State]:
    state, _ = add_card(context.scenario, context.state, card)
    says = f"A new {SINGULAR[PILE_OF[type(card)]]} is shuffled into its pile."
    return pile_step(context.state, state, says, doodle_blobs(card.doodle))


def make_room(
    context: Context,
    *,
    name: Line = "",
    doors: Doors = ("north", "south"),
    monster: bool = False,
    chest: bool = False,
    stairs: bool = False,
    feature: Line = "",
    doodle: Doodle = "",
) -> Step[State]:
    room = Room(
        name=name or "Chamber",
        doors=doors,
        monster=monster,
        chest=chest,
        stairs=stairs,
        feature=feature,
        doodle=doodle,
    )
    return shuffle_in(context, room)


def make_monster(
    context: Context,
    *,
    name: Line = "",
    rank: Rank = "puny",
    attack: Line = "",
    doodle: Doodle = "",
    here: bool = False,
) -> Step[State]:
    """With `here` it skips the pile, and appears beside the hero who has the turn."""
    monster = Monster(name=name or "Nameless thing", rank=rank, attack=attack, doodle=doodle)
    if not here:
        return shuffle_in(context, monster)
    state, key = add_card(context.scenario, in_play(context.state), monster)
    state, says = place_monster(context.scenario, state, key, state.here)
    name = card_of(context.scenario, state, key).name
    return replace(step_with_meetings(context.scenario, state, says, actor=name), blobs=doodle_blobs(doodle))


def make_treasure(
    context: Context,
    *,
    name: Line = "",
    kind: TreasureKind = "mundane",
    effect: Line = "",
    doodle: Doodle = "",
) -> Step[State]:
    return shuffle_in(context, Treasure(name=name or "Curio", kind=kind, effect=effect, doodle=doodle))


def key_in_scenario(scenario: Scenario, card: Card) -> str | None:
    """The key of the scenario's own card that is the same but for its doodle, if there is one."""
    pile = PILE_OF[type(card)]
    for own in cards_for(pile, scenario):
        if own.replace(id=card.id, doodle=card.doodle) == card:
            return card_key(pile, own)
    return None


def borrow(
    context: Context,
    *,
    rooms: tuple[Room, ...] = (),
    monsters: tuple[Monster, ...] = (),
    treasures: tuple[Treasure, ...] = (),
) -> Step[State]:
    """Take cards from the library. One that the scenario has already only brings its doodle."""
    state = context.state
    offered: list[Card] = [*rooms, *monsters, *treasures]
    cards = [card for card in dict.fromkeys(offered) if blob_key(card) not in state.borrowed.values()]
    require(cards, "There is no card here that is not in the game already.")
    for card in cards:
        if key := key_in_scenario(context.scenario, card):
            state = state.replace(doodles=state.doodles | {key: doodle_key(card.doodle)})
        else:
            state, key = add_card(context.scenario, state, card)
        state = state.replace(borrowed=state.borrowed | {key: blob_key(card)})
    says = f"The game takes {pluralize(len(cards), 'card')} from the library."
    return pile_step(context.state, state, says, doodle_blobs(*(card.doodle for card in cards)))


def throw_out(context: Context, *, marks: tuple[Line, ...]) -> Step[State]:
    """It is a move so that Undo brings the card back. `storage.library_cards` gives a card's marks."""
    require(set(marks) - set(context.state.thrown_out), "That card is out of the library already.")
    state = context.state.replace(thrown_out=(*context.state.thrown_out, *marks))
    return Step(state, "A card is thrown out of the library.", public=True)


def redraw(context: Context, *, card: str, doodle: Doodle = "") -> Step[State]:
    """Doodle on a card that is face up, given its name or its key."""
    names = {key: card_of(context.scenario, context.state, key).name for key in face_up_cards(context.state)}
    keys = {name: key for key, name in names.items()}
    key = card if card in names else keys[match_name(card, keys, "card on the table")]
    says = f"{names[key]} {'has a new' if doodle else 'loses its'} doodle."
    return Step(
        with_doodle(context.state, key, doodle),
        says,
        public=True,
        target=names[key],
        blobs=doodle_blobs(doodle),
    )


def reshuffle(context: Context, *, pile: Pile) -> Step[State]:
    discards = discards_of(context.state, pile)
    require(discards, f"No {pile} have been discarded.")
    state = context.state.undiscard(discards)
    if pile == "rooms":
        state = state.replace(last_level=False)
    says = f"The {SINGULAR[pile]} pile takes back {pluralize(len(discards), 'discard')}."
    return pile_step(context.state, state, says)


MOVES: tuple[Move, ...] = (make_room, make_monster, make_treasure, borrow, throw_out, redraw, reshuffle)
