"""What lies face up. The board and the players' screen are both drawn from this, and no pile is in it."""

from typing import NamedTuple

from gmkit.engine.scene import BoardContext

from . import grid, rules, wounds
from .scenario import Card, Monster, Room, Scenario
from .state import Foe, Hero, State, card_of, named

Board = BoardContext[Scenario, State]


class Face(NamedTuple):
    """`sort` is a monster's rank, a treasure's kind, or `room`. Only a monster in play has `hits`."""

    name: str
    sort: str
    note: str
    strokes: str
    hits: int | None = None


class Figure(NamedTuple):
    """A hero's card. `seat` gives the counter its colour."""

    name: str
    calling: str
    level: int
    portrait: str
    wounds: str
    covered: int
    standing: str = ""
    seat: int = 0
    acting: bool = False


class Spot(NamedTuple):
    """A room on the map, with a class and a label for each counter in it."""

    tile: grid.Tile
    name: str
    strokes: str
    counters: tuple[tuple[str, str], ...]


def ink(table: Board, name: str) -> str:
    """A doodle by its name. A ready-made hero's is in the scenario, and any other is in the log."""
    ready = (hero.portrait for hero in table.scenario.heroes if named(hero.portrait) == name)
    return name and (table.kept(name) or next(ready, ""))


def doodled(table: Board, card: str) -> tuple[Card, str]:
    plain, name = card_of(table.scenario, table.state, card), table.state.doodles.get(card)
    return plain, plain.doodle if name is None else ink(table, name)


def face_of(card: Card, strokes: str) -> Face:
    if isinstance(card, Room):
        return Face(card.name, "entrance" if card is rules.ENTRANCE else "room", card.feature, strokes)
    if isinstance(card, Monster):
        return Face(card.name, card.rank, card.attack, strokes)
    return Face(card.name, card.kind, card.effect, strokes)


def face(table: Board, card: str) -> Face:
    return face_of(*doodled(table, card))


def foe_face(table: Board, foe: Foe) -> Face:
    card, strokes = doodled(table, foe.card)
    return face_of(rules.as_monster(card), strokes)._replace(hits=foe.hits)


def just_found(table: Board) -> Face | None:
    """A treasure stays on show until the next move. A mimic is on show as a monster."""
    found = face(table, table.state.found) if table.last.move == "loot" else None
    return found if found and found.sort != "mimic" else None


def figure(table: Board, hero: Hero) -> Figure:
    scribbles = ink(table, hero.wounds) + wounds.scratches(hero.scratches)
    standing = {"ghost": "ghost", "monsters": "runs the monsters", None: hero.fate or ""}[hero.role]
    looks = ink(table, hero.portrait), scribbles, hero.covered
    return Figure(
        hero.name, hero.calling, hero.level, *looks, standing, hero.seat, hero.name == table.state.turn
    )


def spots(table: Board) -> tuple[Spot, ...]:
    state = table.state
    counters: dict[int, tuple[tuple[str, str], ...]] = {
        room: (("foe lurking", "Something lurks"),) for room, tile in enumerate(state.level) if tile.lurking
    }
    for foe in state.foes:
        monster = rules.as_monster(card_of(table.scenario, state, foe.card))
        counters[foe.room] = (*counters.get(foe.room, ()), (f"foe {monster.rank}", monster.name))
    for hero in state.heroes:
        if not hero.fate or hero.role == "ghost":
            counters[hero.room] = (
                *counters.get(hero.room, ()),
                (f"seat{hero.seat % 5} {hero.role or ''}", hero.name),
            )
    return tuple(
        Spot(tile, card.name, strokes, counters.get(room, ()))
        for room, tile in enumerate(state.level)
        for card, strokes in [doodled(table, tile.card)]
    )
