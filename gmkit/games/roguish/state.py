"""A dungeon as it stands.

A hero goes by an id, a card by its key (see piles.py), and a doodle by the key of its blob in the log.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self

from pydantic import Field

from gmkit.engine.dice import Dice
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.model import Model
from gmkit.engine.move import MoveContext, Step
from gmkit.engine.stored import blob_key
from gmkit.engine.words import find_named, pluralize

from . import grid, rules, wounds
from .scenario import MAX_HEROES, Calling, Monster, Recruit, Room, Scenario, Treasure

Fate = Literal["died", "fled", "ascended"]
Role = Literal["ghost", "monsters"]
MAX_LEVEL, MAX_DEPTH = 99, 9999
NO_HEROES = "Nobody is in the dungeon. Add a hero."


class Foe(NamedTuple):
    """A monster on the map."""

    card: str
    room: int
    hits: int = 0


class Hero(Model):
    """A player's hero. One with a `fate` is on the fridge, and the player may stay on in a `role`."""

    id: str
    name: str
    calling: Calling
    seat: int = 0  # gives the hero's token its colour
    portrait: str = ""
    level: int = 1
    room: int = 0
    gear: tuple[str, ...] = ()  # names of things that have no card
    loot: tuple[str, ...] = ()  # treasure cards
    deeds: tuple[str, ...] = ()
    legends_met: tuple[str, ...] = ()  # the legendary monsters that have given this knight a level
    asked_about: str = ""  # a treasure that may be worth a level
    items_owed: int = 0  # still to be made, for levels gained
    wounds: tuple[str, ...] = ()  # a doodle for each time that strokes were added
    wound_patches: str = "0"  # the `wounds.patch_bits` of all those doodles, in hexadecimal
    scratches: int = 0  # see `wounds.scratch_strokes`
    fate: Fate | None = None
    score: int = 0
    epitaph: str = ""
    role: Role | None = None
    walked_out: bool = False  # was alive when the game ended, and is on the fridge unless it is reopened

    @property
    def percent_covered(self) -> int:
        return wounds.percent_covered(int(self.wound_patches, 16), self.scratches)

    @property
    def is_blotted_out(self) -> bool:
        return not self.fate and self.percent_covered >= wounds.FATAL_PERCENT

    @property
    def takes_turns(self) -> bool:
        return not self.fate or self.role is not None

    def without_wounds(self) -> Self:
        return self.replace(wounds=(), wound_patches="0", scratches=0)

    def with_new_level(self) -> Self:
        return self.replace(
            level=min(self.level + 1, MAX_LEVEL),
            items_owed=min(self.items_owed + 1, MAX_LEVEL),
            asked_about="",
        )


class Cards(Model):
    rooms: tuple[Room, ...] = ()
    monsters: tuple[Monster, ...] = ()
    treasures: tuple[Treasure, ...] = ()


class State(Model):
    status: Literal["playing", "over"] = "playing"
    depth: int = 1
    last_level: bool = False
    tiles: grid.Tiles = grid.START
    foes: tuple[Foe, ...] = ()
    heroes: tuple[Hero, ...] = ()
    turn: str = ""  # blank if nobody can take one
    last_found: str = ""  # the treasure that was last drawn
    discards: tuple[str, ...] = ()
    made: Cards = Cards()  # in play, or taken from the library
    doodles: dict[str, str] = Field(default_factory=dict)  # by card, in place of any that the scenario has
    borrowed: dict[str, str] = Field(default_factory=dict)  # by card, the `blob_key` of the library's copy
    thrown_out: tuple[str, ...] = ()  # marks, as `storage.library_cards` explains

    @property
    def living(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.fate]

    @property
    def acting(self) -> Hero | None:
        """The hero whose turn it is."""
        return self.hero(self.turn)

    @property
    def here(self) -> int:
        """The room of the hero whose turn it is, or else the entrance."""
        return hero.room if (hero := self.acting) else 0

    def hero(self, id: str) -> Hero | None:
        return next((hero for hero in self.heroes if hero.id == id), None)

    def foes_in(self, room: int) -> list[Foe]:
        return [foe for foe in self.foes if foe.room == room]

    def foes_in_reach(self, room: int) -> list[Foe]:
        """The monsters in a room or, if it has none, those on the rest of the level."""
        return self.foes_in(room) or list(self.foes)

    def has_monster(self, room: int) -> bool:
        return bool(self.foes_in(room)) or self.tiles[room].lurking

    def with_hero(self, hero: Hero) -> Self:
        return self.replace(heroes=tuple(hero if old.id == hero.id else old for old in self.heroes))

    def with_foe(self, foe: Foe) -> Self:
        return self.replace(foes=tuple(foe if old.card == foe.card else old for old in self.foes))

    def with_tile(self, room: int, **changes: Any) -> Self:
        tile = self.tiles[room]._replace(**changes)
        return self.replace(tiles=(*self.tiles[:room], tile, *self.tiles[room + 1 :]))

    def discard(self, cards: Iterable[str]) -> Self:
        return self.replace(discards=(*self.discards, *cards))

    def undiscard(self, cards: Iterable[str]) -> Self:
        taken = set(cards)
        return self.replace(discards=tuple(card for card in self.discards if card not in taken))

    def turn_after(self, id: str) -> str:
        """The id of the next hero in seating order who takes turns, or blank if none does."""
        start = next((place + 1 for place, hero in enumerate(self.heroes) if hero.id == id), 0)
        return next((hero.id for hero in self.heroes[start:] + self.heroes[:start] if hero.takes_turns), "")


Context = MoveContext[Scenario, State]


def begin(scenario: Scenario, _: Dice) -> State:
    state = State(heroes=tuple(new_hero(recruit, seat) for seat, recruit in enumerate(scenario.heroes)))
    return state.replace(turn=state.turn_after(""))


def new_hero(recruit: Recruit, seat: int) -> Hero:
    return Hero(
        id=recruit.id,
        name=recruit.name,
        calling=recruit.calling,
        seat=seat,
        portrait=doodle_key(recruit.portrait),
        gear=rules.CALLINGS[recruit.calling].gear,
    )


def seat_recruit(state: State, recruit: Recruit) -> State:
    """A new hero takes the first free seat. Refuses if there is none."""
    require(len(state.heroes) < MAX_HEROES, f"The limit is {MAX_HEROES} at the table.")
    free_seat = min(set(range(MAX_HEROES)) - {hero.seat for hero in state.heroes})
    return state.replace(heroes=(*state.heroes, new_hero(recruit, free_seat)))


@lru_cache(64)
def doodle_key(strokes: str) -> str:
    """What a state holds in place of a doodle. It is blank for a blank one."""
    return blob_key(strokes) if strokes else ""


def doodle_blobs(*doodles: str) -> tuple[str, ...]:
    """For a step's `blobs`: the doodles that are not blank."""
    return tuple(strokes for strokes in doodles if strokes)


def hero_step(
    state: State, hero: Hero, says: str, *, target: str | None = None, star: bool = False
) -> Step[State]:
    """The step for what a hero does in everyone's sight. It keeps any change to that hero."""
    return Step(state.with_hero(hero), says, public=True, star=star, actor=hero.name, target=target)


def tasks_before_descent(state: State) -> list[str]:
    """Each finishes the sentence “To go down,”."""
    tasks = []
    if not grid.has_stairs(state.tiles):
        tasks.append("find the stairs")
    if monsters := len(state.foes) + sum(tile.lurking for tile in state.tiles):
        tasks.append(f"defeat {pluralize(monsters, 'monster')}")
    return tasks


def find_hero(state: State, name: str) -> Hero:
    """The hero with that name or, given none, the one whose turn it is."""
    if name:
        return find_named(name, state.heroes, "hero")
    if acting := state.acting:
        return acting
    raise GmkitError(NO_HEROES)


def find_living_hero(state: State, name: str) -> Hero:
    hero = find_hero(state, name)
    require(not hero.fate, f"{hero.name} has {hero.fate}, and only a hero in the dungeon can do that.")
    return hero


def check_not_blotted_out(hero: Hero) -> None:
    require(not hero.is_blotted_out, f"{hero.name}'s card is blotted out. Press Dies, or heal them.")


def find_able_hero(state: State, name: str) -> Hero:
    """One who can explore and fight."""
    hero = find_living_hero(state, name)
    check_not_blotted_out(hero)
    return hero


def ready_made_heroes(scenario: Scenario, state: State) -> list[Hero]:
    """Those who came with the scenario, and are still just as it has them."""
    as_prepared = [new_hero(recruit, seat) for seat, recruit in enumerate(scenario.heroes)]
    return [hero for hero in state.heroes if hero in as_prepared]


def in_play(state: State) -> State:
    """Refuses if the game is over."""
    require(state.status == "playing", "The game is over. Reopen it to play on.")
    return state


def check_room(state: State, room: int) -> None:
    require(0 <= room < len(state.tiles), f"The rooms of this level run from 0 to {len(state.tiles) - 1}.")
