"""The library of cards and the fridge of past heroes: two files in the GM's folder that outlive a session."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from filelock import FileLock
from pydantic_core import from_json

from gmkit.engine import files
from gmkit.engine.doodle import Doodle
from gmkit.engine.errors import GmkitError, explain_os_errors, require
from gmkit.engine.model import Model
from gmkit.session.log import Entry, blob_key

from .faces import Board, doodled, figure
from .heroes import Score
from .scenario import Calling, Card, Monster, Room, Treasure
from .state import KINDS, Fate, deck

FORMAT = 1
T = TypeVar("T", bound=Model)


class Cards(Model):
    rooms: tuple[Room, ...] = ()
    monsters: tuple[Monster, ...] = ()
    treasures: tuple[Treasure, ...] = ()
    thrown_out: tuple[str, ...] = ()


class Fallen(Model):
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


class Heroes(Model):
    heroes: tuple[Fallen, ...] = ()


class Shelf(Model, Generic[T]):
    """Each game has a share of the file, and rewrites only that. So an undo takes back what its move put there."""

    format: int
    games: dict[str, T]

    def but_share(self, game: str, share: T) -> Self:
        empty = not any(vars(share).values())
        return self.replace(
            games={
                key: each for key, each in (self.games | {game: share}).items() if key != game or not empty
            }
        )


class Keepsake(Generic[T]):
    def __init__(self, name: str, shelf: type[Shelf[T]]) -> None:
        self.name, self.shelf = name, shelf
        self.parsed = lru_cache(1)(self.parse)
        self.settled: object = None

    def path(self, folder: Path) -> Path:
        return folder / "roguish" / self.name

    def read(self, folder: Path) -> Shelf[T]:
        path = self.path(folder)
        return self.parsed(path, version(path))

    def parse(self, path: Path, _: object) -> Shelf[T]:
        with explain_os_errors(f"Could not read {path}"):
            raw = path.read_bytes().removeprefix(b"\xef\xbb\xbf") if path.exists() else None
        if raw is None:
            return self.shelf(format=FORMAT, games={})
        try:
            data = from_json(raw)
            require(
                data["format"] <= FORMAT, f"{path} was written by a newer gmkit. Upgrade gmkit to use it."
            )
            return self.shelf.model_validate(data)
        except (ValueError, LookupError, TypeError):
            raise GmkitError(
                f"{path} is damaged, so nothing is added to it. Mend it, or move it away."
            ) from None

    def update(self, folder: Path, game: str, sign: object, share: Callable[[], T]) -> None:
        """`sign` changes whenever the share may have. While it and the file stand still, there is nothing to do."""
        path = self.path(folder)
        if self.settled == (path, game, sign, version(path)):
            return
        mine, before = share(), version(path)
        if self.read(folder).but_share(game, mine) != self.read(folder):
            with explain_os_errors(f"Could not save {path}"), FileLock(path.with_name(".lock"), timeout=2):
                files.write_atomically(
                    path, self.read(folder).but_share(game, mine).model_dump_json(indent=1).encode()
                )
                before = version(path)
        self.settled = path, game, sign, before


def version(path: Path) -> object:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_mtime_ns, stat.st_size


LIBRARY, FRIDGE = Keepsake("library.json", Shelf[Cards]), Keepsake("fridge.json", Shelf[Heroes])


def own_cards(table: Board) -> Cards:
    """Those made or doodled on in this game, with their doodles."""
    scenario, state = table.scenario, table.state
    cards: dict[str, Any] = {
        kind: [
            plain.replace(doodle=strokes)
            for n, card in enumerate(deck(scenario, state, kind))
            if card not in state.borrowed and (n >= len(getattr(scenario, kind)) or state.doodles.get(card))
            for plain, strokes in [doodled(table, card)]
        ]
        for kind in KINDS.values()
    }
    return Cards(**cards, thrown_out=state.thrown_out)


def shelved(folder: Path) -> dict[Card, list[str]]:
    """The library's cards, newest first, each with a mark for every game that put it there."""
    shares, cards = LIBRARY.read(folder).games, defaultdict(list)
    gone = {mark for share in shares.values() for mark in share.thrown_out}
    for game, share in reversed(shares.items()):
        held: list[Card] = [*share.rooms, *share.monsters, *share.treasures]
        for card in held:
            if (mark := blob_key([game, card])) not in gone:
                cards[card].append(mark)
    return cards


def fallen(table: Board, entry: Entry) -> list[Fallen]:
    """Whoever this move put on the fridge."""
    before, after = (table.scene_at(each).state for each in (table.trail.entries[entry.depth - 1], entry))
    return [
        Fallen(
            **hero.model_dump(
                include={"name", "calling", "level", "fate", "score", "epitaph", "deeds", "gear"}
            ),
            dungeon=entry.title,
            depth=after.depth,
            at=entry.at,
            move=entry.n,
            portrait=figure(table, hero).portrait,
            wounds=figure(table, hero).wounds,
        )
        for hero, was in zip(after.heroes, before.heroes, strict=False)
        if hero.fate and not was.fate
    ]


def own_heroes(table: Board) -> Heroes:
    return Heroes(heroes=tuple(hero for entry in table.past("retire") for hero in fallen(table, entry)))


def remember(table: Board, folder: Path, session: str) -> None:
    state, start = table.state, table.trail.entries[0]
    # A deleted session's name can be used again, and must not take its share with it.
    game = f"{session} {start.at:%H:%M:%S} scene {table.last.scene}"
    drawn = state.rooms, state.monsters, state.treasures, state.doodles, state.borrowed, state.thrown_out
    with suppress(GmkitError):  # trouble with one file must not hold up the other, and its sheet reports it
        LIBRARY.update(folder, game, drawn, lambda: own_cards(table))
    FRIDGE.update(folder, game, table.past("retire")[-1:], lambda: own_heroes(table))
