"""What the players may see of a dungeon: all that is face up, and how thick each pile is."""

from gmkit.engine.model import Model

from . import faces
from .faces import CardFace, Dungeon, FridgeFace, HeroFace, MapRoom
from .piles import cards_left
from .scenario import PILES, Pile
from .state import tasks_before_descent
from .storage import final_scores


class Public(Model):
    is_over: bool
    depth: int
    last_level: bool
    tasks_before_descent: tuple[str, ...]
    pile_sizes: dict[Pile, int]
    heroes: tuple[HeroFace, ...]
    rooms: tuple[MapRoom, ...]
    here: int
    cards_here: tuple[CardFace, ...]
    final_scores: tuple[FridgeFace, ...]


def public(scene: Dungeon) -> Public:
    state = scene.state
    cards = [faces.foe_face(scene, foe) for foe in state.foes_in(state.here)]
    cards.append(faces.card_face(scene, state.tiles[state.here].card))
    if treasure := faces.treasure_just_found(scene):
        cards.insert(0, treasure)
    return Public(
        is_over=state.status == "over",
        depth=state.depth,
        last_level=state.last_level,
        tasks_before_descent=tuple(tasks_before_descent(state)),
        pile_sizes={pile: len(cards_left(scene.scenario, state, pile)) for pile in PILES},
        heroes=tuple(faces.hero_face(scene, hero) for hero in state.heroes),
        rooms=faces.map_rooms(scene),
        here=state.here,
        cards_here=tuple(cards),
        final_scores=final_scores(scene),
    )
