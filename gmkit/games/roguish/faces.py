"""What lies face up. The board and the players' screen are both drawn from this, and no pile is in it."""

from collections import defaultdict
from typing import Literal, NamedTuple

from gmkit.engine.move import move_name
from gmkit.engine.scene import SceneLog

from . import grid, rules, wounds
from .moves.gear import loot
from .piles import card_key, card_of, deck, monster_of
from .scenario import Card, Monster, Rank, Room, Scenario
from .state import Foe, Hero, State, doodle_key

Dungeon = SceneLog[Scenario, State]


class CardFace(NamedTuple):
    name: str
    category: str  # a monster's rank, a treasure's kind, `room` or `entrance`
    note: str
    strokes: str
    hits: int | None = None  # only a monster on the map has a count


class HeroFace(NamedTuple):
    name: str
    calling: str
    level: int
    portrait: str
    wounds: str
    percent_covered: int = 0
    status: str = ""  # blank for a hero who is still in the dungeon
    seat: int = 0
    has_turn: bool = False


class FridgeFace(NamedTuple):
    hero: HeroFace
    fate: str
    score: int
    epitaph: str
    deeds: tuple[str, ...]


class Token(NamedTuple):
    """A hero or a monster on the map. Only a hero or a ghost has a seat."""

    name: str
    kind: Literal["hero", "ghost", "lurking"] | Rank
    seat: int | None = None


class MapRoom(NamedTuple):
    tile: grid.Tile
    name: str
    strokes: str
    tokens: tuple[Token, ...]


def strokes_of(scene: Dungeon, key: str) -> str:
    """The doodle with that key. It is in the log or, if it is a ready-made hero's portrait, in the scenario."""
    if not key:
        return ""
    portraits = (hero.portrait for hero in scene.scenario.heroes if doodle_key(hero.portrait) == key)
    return scene.blobs.get(key) or next(portraits, "")


def card_strokes(scene: Dungeon, key: str, card: Card) -> str:
    """What was drawn on a card in play, or else the scenario's doodle."""
    drawn = scene.state.doodles.get(key)
    return card.doodle if drawn is None else strokes_of(scene, drawn)


def wound_strokes(scene: Dungeon, hero: Hero) -> str:
    """The wounds that can be rubbed out, which is all but version 1's scratches."""
    return "".join(strokes_of(scene, key) for key in hero.wounds)


def face_of(card: Card, strokes: str) -> CardFace:
    if isinstance(card, Room):
        return CardFace(card.name, "entrance" if card is rules.ENTRANCE else "room", card.feature, strokes)
    if isinstance(card, Monster):
        return CardFace(card.name, card.rank, card.attack, strokes)
    return CardFace(card.name, card.kind, card.effect, strokes)


def card_face(scene: Dungeon, key: str) -> CardFace:
    card = card_of(scene.scenario, scene.state, key)
    return face_of(card, card_strokes(scene, key, card))


def foe_face(scene: Dungeon, foe: Foe) -> CardFace:
    card = card_of(scene.scenario, scene.state, foe.card)
    return face_of(rules.as_monster(card), card_strokes(scene, foe.card, card))._replace(hits=foe.hits)


def treasure_just_found(scene: Dungeon) -> CardFace | None:
    """A treasure stays on show until the next move. A mimic is on show as a monster instead."""
    if scene.last.move != move_name(loot):
        return None
    face = card_face(scene, scene.state.last_found)
    return None if face.category == "mimic" else face


def hero_face(scene: Dungeon, hero: Hero) -> HeroFace:
    return HeroFace(
        name=hero.name,
        calling=hero.calling,
        level=hero.level,
        portrait=strokes_of(scene, hero.portrait),
        wounds=wound_strokes(scene, hero) + wounds.scratch_strokes(hero.scratches),
        percent_covered=hero.percent_covered,
        status={"ghost": "ghost", "monsters": "runs the monsters", None: hero.fate or ""}[hero.role],
        seat=hero.seat,
        has_turn=hero.id == scene.state.turn,
    )


def tokens_by_room(scenario: Scenario, state: State) -> dict[int, list[Token]]:
    tokens = defaultdict(list)
    for room, tile in enumerate(state.tiles):
        if tile.lurking:
            tokens[room].append(Token("Something lurks", "lurking"))
    for foe in state.foes:
        monster = monster_of(scenario, state, foe.card)
        tokens[foe.room].append(Token(monster.name, monster.rank))
    for hero in state.heroes:
        if not hero.fate:
            tokens[hero.room].append(Token(hero.name, "hero", hero.seat))
        elif hero.role == "ghost":
            tokens[hero.room].append(Token(hero.name, "ghost", hero.seat))
    return tokens


def map_rooms(scene: Dungeon) -> tuple[MapRoom, ...]:
    scenario, state = scene.scenario, scene.state
    tokens = tokens_by_room(scenario, state)
    cards = {card_key("rooms", card): card for card in deck(scenario, state, "rooms")}
    cards[grid.ENTRANCE_KEY] = rules.ENTRANCE

    def map_room(room: int, tile: grid.Tile) -> MapRoom:
        card = cards[tile.card]
        return MapRoom(tile, card.name, card_strokes(scene, tile.card, card), tuple(tokens.get(room, ())))

    return tuple(map_room(room, tile) for room, tile in enumerate(state.tiles))
