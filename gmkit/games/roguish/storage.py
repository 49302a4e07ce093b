"""The library of cards and the fridge of past heroes: two files in the GM's folder that outlive a session.

Each game has a share of each file, and rewrites only that. So an undo takes back what its move put there.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Generic, Self, TypeVar

from filelock import FileLock
from pydantic_core import from_json

from gmkit.engine.doodle import Doodle
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, explain_os_errors, require
from gmkit.engine.files import file_version, read_cached, write_atomically
from gmkit.engine.model import Model
from gmkit.engine.stored import blob_key

from .faces import Dungeon, FridgeFace, HeroFace, card_strokes, hero_face
from .moves.heroes import Score, finish, retire
from .piles import card_key, cards_for, items_of
from .scenario import PILES, Calling, Card, Pile
from .state import Cards, Fate, Hero

FORMAT = 1
ShareT = TypeVar("ShareT", bound=Model)


class LibraryShare(Cards):
    thrown_out: tuple[str, ...] = ()  # marks, which may be of other games' cards


class PastHero(Model):
    name: str
    calling: Calling
    level: int
    fate: Fate
    score: Score
    epitaph: str
    deeds: tuple[str, ...]
    gear: tuple[str, ...]
    dungeon: str
    depth: int
    at: datetime
    move: int
    portrait: Doodle
    wounds: str

    @property
    def face(self) -> FridgeFace:
        hero = HeroFace(self.name, self.calling, self.level, self.portrait, self.wounds)
        return FridgeFace(hero, self.fate, self.score, self.epitaph, self.deeds)


class FridgeShare(Model):
    heroes: tuple[PastHero, ...] = ()


class Shares(Model, Generic[ShareT]):
    """All that one of the files holds."""

    format: int
    games: dict[str, ShareT]

    def with_share(self, game: str, share: ShareT) -> Self:
        games = self.games | {game: share}
        if share == type(share)():  # an empty share is left out
            del games[game]
        return self.replace(games=games)


class SharedFile(Generic[ShareT]):
    def __init__(self, name: str, model: type[Shares[ShareT]]) -> None:
        self.name, self.model = name, model
        self.last_update: object = None

    def path(self, folder: Path) -> Path:
        return folder / "roguish" / self.name

    def read(self, folder: Path) -> Shares[ShareT]:
        return read_cached(self.parse, self.path(folder))

    def parse(self, path: Path) -> Shares[ShareT]:
        with explain_os_errors(f"Could not read {path}"):
            if not path.exists():
                return self.model(format=FORMAT, games={})
            raw = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        try:
            data = from_json(raw)
            require(
                data["format"] <= FORMAT, f"{path} was written by a newer gmkit. Upgrade gmkit to use it."
            )
            return self.model.model_validate(data)
        except (ValueError, LookupError, TypeError):
            raise GmkitError(
                f"{path} is damaged, so nothing is added to it. Fix it, or move it away."
            ) from None

    def update(
        self, folder: Path, game: str, make_share: Callable[[], ShareT], *, depends_on: object
    ) -> None:
        """Write a game's share. This runs after every move, so it skips all work unless the file has changed,
        or what the share `depends_on` has.
        """
        path = self.path(folder)
        version = file_version(path)
        if self.last_update == (path, game, depends_on, version):
            return
        share, stored = make_share(), self.read(folder)
        if stored.with_share(game, share) != stored:
            with explain_os_errors(f"Could not save {path}"), FileLock(path.with_name(".lock"), timeout=2):
                # It is read again, since another game may have written before the lock was taken.
                shares = self.read(folder).with_share(game, share)
                write_atomically(path, shares.model_dump_json(indent=1).encode())
                version = file_version(path)
        self.last_update = path, game, depends_on, version


LIBRARY = SharedFile("library.json", Shares[LibraryShare])
FRIDGE = SharedFile("fridge.json", Shares[FridgeShare])


def own_cards(scene: Dungeon, pile: Pile) -> list[Card]:
    """The cards made or doodled on in this game, as the library holds them: with their doodles, and no ids."""
    state = scene.state
    doodled = [card for card in cards_for(pile, scene.scenario) if state.doodles.get(card_key(pile, card))]
    cards = {card_key(pile, card): card for card in (*doodled, *cards_for(pile, state.made))}
    return [
        card.replace(id="", doodle=card_strokes(scene, key, card))
        for key, card in cards.items()
        if key not in state.borrowed
    ]


def library_share(scene: Dungeon) -> LibraryShare:
    cards = {pile: own_cards(scene, pile) for pile in PILES}
    return LibraryShare.model_validate({**cards, "thrown_out": scene.state.thrown_out})


def library_cards(folder: Path, *, sparing: Collection[str] = ()) -> dict[Card, list[str]]:
    """The library's cards, newest first, with their marks. The marks in `sparing` count as not thrown out.

    A mark stands for one game's copy of a card. Throwing a card out lists its marks, so it comes back if a later
    game makes it again. A game that redraws a borrowed card lists that card's own key, which stands for every
    other game's copy.
    """
    shares, cards = LIBRARY.read(folder).games, defaultdict(list)
    thrown_out = {mark for share in shares.values() for mark in share.thrown_out}
    for game, share in reversed(shares.items()):
        redrawn_elsewhere = thrown_out.difference(share.thrown_out)
        for card in (card for pile in PILES for card in cards_for(pile, share)):
            mark = blob_key([game, card])
            if (mark in sparing or mark not in thrown_out) and blob_key(card) not in redrawn_elsewhere:
                cards[card].append(mark)
    return cards


def past_hero(scene: Dungeon, hero: Hero, entry: Entry) -> PastHero:
    """The card of a hero who left the dungeon with that move. One who walked out at the end took the stairs up."""
    face = hero_face(scene, hero)
    return PastHero(
        name=hero.name,
        calling=hero.calling,
        level=hero.level,
        fate=hero.fate or "fled",
        score=hero.score,
        epitaph=hero.epitaph,
        deeds=hero.deeds,
        gear=tuple(item.name for item in items_of(scene.scenario, scene.state, hero)),
        dungeon=entry.title,
        depth=scene.scene_after(entry).state.depth,
        at=entry.at,
        move=entry.n,
        portrait=face.portrait,
        wounds=face.wounds,
    )


def heroes_retired_by(scene: Dungeon, entry: Entry) -> list[Hero]:
    before = scene.scene_after(scene.trail.entries[entry.depth - 1]).state
    were_living = {hero.id for hero in before.living}
    return [hero for hero in scene.scene_after(entry).state.heroes if hero.fate and hero.id in were_living]


def survivors(scene: Dungeon) -> list[Hero]:
    return [hero for hero in scene.state.heroes if hero.walked_out]


def fridge_share(scene: Dungeon) -> FridgeShare:
    leavings = [
        (hero, entry) for entry in scene.entries_of(retire) for hero in heroes_retired_by(scene, entry)
    ]
    leavings += [(hero, entry) for entry in scene.entries_of(finish)[-1:] for hero in survivors(scene)]
    return FridgeShare(heroes=tuple(past_hero(scene, hero, entry) for hero, entry in leavings))


def by_score(heroes: Iterable[PastHero]) -> list[PastHero]:
    return sorted(heroes, key=lambda hero: -hero.score)


def final_scores(scene: Dungeon) -> tuple[FridgeFace, ...]:
    """Every hero that this game has put on the fridge, once it is over."""
    if scene.state.status != "over":
        return ()
    return tuple(hero.face for hero in by_score(fridge_share(scene).heroes))


def past_heroes(folder: Path) -> list[PastHero]:
    """Everyone on the fridge. A hero in two copies of one log is there once, as the later copy has them."""
    heroes = {}
    for game, share in FRIDGE.read(folder).games.items():
        started = game.split()[-3:]  # a copy has another name, but the same time and scene
        namesakes: Counter[str] = Counter()
        for hero in share.heroes:
            namesakes[hero.name] += 1
            heroes[*started, hero.at.date(), hero.dungeon, hero.name, namesakes[hero.name]] = hero
    return by_score(heroes.values())


def save_files(scene: Dungeon, folder: Path, session: str) -> None:
    state, start = scene.state, scene.trail.entries[0]
    # The time is in it because a deleted session's name can be used again, and must not take over its share.
    game = f"{session} {start.at:%H:%M:%S} scene {scene.last.scene}"
    card_changes = state.made, state.doodles, state.borrowed, state.thrown_out
    with suppress(GmkitError):  # trouble with one file must not hold up the other, and its dialog reports it
        LIBRARY.update(folder, game, lambda: library_share(scene), depends_on=card_changes)
    leavings = scene.entries_of(retire)[-1:], survivors(scene)
    FRIDGE.update(folder, game, lambda: fridge_share(scene), depends_on=leavings)
