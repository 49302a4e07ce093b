"""A dungeon as it stands. A card is named like `m3`, the fourth monster, and a doodle by its `ref` in the log."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field, PlainSerializer

from gmkit.engine.dice import Dice
from gmkit.engine.errors import require
from gmkit.engine.game import MoveContext
from gmkit.engine.model import Model
from gmkit.engine.words import match_name, normalize_name
from gmkit.session.log import blob_key

from . import grid, rules, wounds
from .scenario import Calling, Card, Monster, Recruit, Room, Scenario, Treasure

Kind = Literal["rooms", "monsters", "treasures"]
Fate = Literal["died", "fled", "ascended"]
KINDS: dict[str, Kind] = {"r": "rooms", "m": "monsters", "t": "treasures"}
MAX_LEVEL, MAX_DEPTH = 99, 9999
BRIEF = PlainSerializer(lambda card: card.model_dump(exclude_defaults=True))


class Foe(NamedTuple):
    card: str
    room: int
    hits: int = 0


class Hero(Model):
    """A seat at the table. A hero with a `fate` is on the fridge, and the player may stay on in a `role`."""

    name: str
    calling: Calling
    seat: int = 0  # which counter is theirs
    portrait: str = ""
    level: int = 1
    room: int = 0
    gear: tuple[str, ...] = ()
    loot: tuple[str, ...] = ()
    deeds: tuple[str, ...] = ()
    met: tuple[str, ...] = ()  # the legendary monsters that have given this knight a level
    asked: str = ""  # a treasure that may be worth a level
    owed: int = 0  # items still to be made for levels gained
    wounds: str = ""
    inked: str = "0"  # `wounds.patches` of that doodle, in hexadecimal
    scratches: int = 0
    fate: Fate | None = None
    score: int = 0
    epitaph: str = ""
    role: Literal["ghost", "monsters"] | None = None

    @property
    def covered(self) -> int:
        return wounds.covered(self.inked, self.scratches)

    @property
    def plays(self) -> bool:
        return not self.fate or self.role is not None

    def levelled(self) -> Self:
        return self.replace(
            level=min(self.level + 1, MAX_LEVEL), owed=min(self.owed + 1, MAX_LEVEL), asked=""
        )


class State(Model):
    status: Literal["playing", "over"] = "playing"
    depth: int = 1
    last_level: bool = False
    level: grid.Map = grid.START
    foes: tuple[Foe, ...] = ()
    heroes: tuple[Hero, ...] = ()
    turn: str = ""
    found: str = ""  # the treasure last turned up
    discards: tuple[str, ...] = ()
    # Cards made in play follow the scenario's own. Their doodles, and any drawn again, are in `doodles`.
    rooms: tuple[Annotated[Room, BRIEF], ...] = ()
    monsters: tuple[Annotated[Monster, BRIEF], ...] = ()
    treasures: tuple[Annotated[Treasure, BRIEF], ...] = ()
    doodles: dict[str, str] = Field(default_factory=dict)
    # The `ref` of each card that came from the library, and the marks of those thrown out of it.
    borrowed: dict[str, str] = Field(default_factory=dict)
    thrown_out: tuple[str, ...] = ()

    @property
    def living(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.fate]

    @property
    def acting(self) -> Hero | None:
        return next((hero for hero in self.heroes if hero.name == self.turn), None)

    @property
    def here(self) -> int:
        return hero.room if (hero := self.acting) else 0

    def foes_in(self, room: int) -> list[Foe]:
        return [foe for foe in self.foes if foe.room == room]

    def with_hero(self, hero: Hero, was: str = "") -> Self:
        return self.replace(
            heroes=tuple(hero if old.name == (was or hero.name) else old for old in self.heroes)
        )

    def with_tile(self, room: int, **changes: Any) -> Self:
        return self.replace(
            level=(*self.level[:room], self.level[room]._replace(**changes), *self.level[room + 1 :])
        )

    def discarding(self, cards: Iterable[str]) -> Self:
        return self.replace(discards=(*self.discards, *cards))

    def after(self, name: str) -> str:
        """The next player round the table who has something to play."""
        at = next((n + 1 for n, hero in enumerate(self.heroes) if hero.name == name), 0)
        return next((hero.name for hero in self.heroes[at:] + self.heroes[:at] if hero.plays), "")


Now = MoveContext[Scenario, State]


def begin(scenario: Scenario, _: Dice) -> State:
    state = State(heroes=tuple(new_hero(recruit, seat) for seat, recruit in enumerate(scenario.heroes)))
    return state.replace(turn=state.after(""))


def new_hero(recruit: Recruit, seat: int) -> Hero:
    gear = rules.CALLINGS[recruit.calling].gear
    return Hero(
        name=recruit.name, calling=recruit.calling, seat=seat, portrait=named(recruit.portrait), gear=gear
    )


@lru_cache(64)
def named(strokes: str) -> str:
    return strokes and blob_key(strokes)


def keeping(*doodles: str) -> tuple[str, ...]:
    return tuple(filter(None, doodles))


def card_of(scenario: Scenario, state: State, card: str) -> Any:
    if card == "entrance":
        return rules.ENTRANCE
    kind, n = KINDS[card[0]], int(card[1:])
    boxed: tuple[Card, ...] = getattr(scenario, kind)
    return boxed[n] if n < len(boxed) else getattr(state, kind)[n - len(boxed)]


@lru_cache(16)
def numbered(letter: str, many: int) -> tuple[str, ...]:
    return tuple(f"{letter}{n}" for n in range(many))


def deck(scenario: Scenario, state: State, kind: Kind) -> tuple[str, ...]:
    return numbered(kind[0], len(getattr(scenario, kind)) + len(getattr(state, kind)))


def face_up(state: State) -> list[str]:
    held = [card for hero in state.heroes for card in hero.loot]
    return [tile.card for tile in state.level] + [foe.card for foe in state.foes] + held


def pile(scenario: Scenario, state: State, kind: Kind) -> list[str]:
    """Every card that is nowhere else. It has no order to give away."""
    out = {*face_up(state), *state.discards}
    return [card for card in deck(scenario, state, kind) if card not in out]


def discarded(state: State, kind: Kind) -> list[str]:
    return [card for card in state.discards if card[0] == kind[0]]


def stocked(now: Now, kind: Kind) -> list[str]:
    cards = pile(now.scenario, now.state, kind)
    last = ", or make this the last level" * (kind == "rooms")
    require(cards, f"The {kind[:-1]} pile is empty. Make more, or shuffle the discards back{last}.")
    return cards


def seat(state: State, name: str) -> Hero:
    """The one named, or else the one whose turn it is."""
    require(name or state.turn, "Nobody is in the dungeon. Add a hero.")
    heroes = {hero.name: hero for hero in state.heroes}
    return heroes[match_name(name or state.turn, heroes, "hero")]


def alive(state: State, name: str) -> Hero:
    hero = seat(state, name)
    require(not hero.fate, f"{hero.name} has {hero.fate}, and only a hero in the dungeon can do that.")
    return hero


def under_way(state: State) -> State:
    require(state.status == "playing", "The game is over. Reopen it to play on.")
    return state


def room_at(state: State, room: int) -> int:
    require(0 <= room < len(state.level), f"The rooms of this level run from 0 to {len(state.level) - 1}.")
    return room


def fresh(name: str, taken: Iterable[str]) -> str:
    """A second Thug is Thug 2."""
    used = set(map(normalize_name, taken))
    options = (f"{name[:290]} {n}" if n > 1 else name for n in count(1))
    return next(option for option in options if normalize_name(option) not in used)
