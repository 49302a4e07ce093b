"""The contract between a game and the rest of gmkit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from inspect import signature
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from .dice import Dice
from .errors import GmkitError
from .model import Model, Scenario
from .reading import worded

C = TypeVar("C", bound=Scenario)
S = TypeVar("S", bound=Model)
Meters = dict[str, int | str | None]
Row = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Luck:
    """What a roll was for, the chance that it had, and whether it came off."""

    of: str
    chance: float
    came: bool


@dataclass(frozen=True)
class Step(Generic[S]):
    """What a move did.

    `public` is True if the players may have the sentence and the dice, or another sentence for them without dice.
    `star` marks a turning point. `scenario` is a new version of it. `keep` is large things, such as doodles,
    which the log stores once and the state names by `log.ref`.
    """

    state: S
    says: str
    public: bool | str = False
    star: bool = False
    luck: Luck | None = None
    scenario: Scenario | None = None
    keep: tuple[str, ...] = ()


@dataclass(frozen=True)
class Turn(Generic[C, S]):
    """What a move is given."""

    game: "Game[C, S]"
    scenario: C
    state: S
    dice: Dice


# A pure function of a Turn and of annotated keyword arguments. It refuses by raising GmkitError.
Move = Callable[..., Step[Any]]


@dataclass(frozen=True, eq=False)
class Game(Generic[C, S]):
    """A folder under `games/` has one of these as GAME, and the modules `board` and `public` beside it."""

    package: str
    title: str
    credit: str
    scenario: type[C]
    state: type[S]
    begin: Callable[[C, Dice], S]
    moves: Sequence[Move]
    meters: Callable[[C, S], Meters]
    # The values that each meter can be set to by hand, and the state with one of them set.
    dials: Callable[[C, S], Mapping[str, Sequence[int] | Sequence[str]]]
    adjust: Callable[[C, S, str, Any], S]
    # The zone, page or caper: what a replay can jump to. Then a line for the lobby.
    chapter: Callable[[C, S], str]
    standing: Callable[[C, S], str]
    rank: int = 100  # its place in lists of games
    # The meters that a replay charts: a whole name, or the part after the dot.
    charted: tuple[str, ...] = ()
    odds: Callable[[C], list[Row]] | None = None
    # The players' chance of winning from here, where the game has one, and what that assumes.
    chance: Callable[[C, S], float] | None = None
    assumes: str = ""
    # Brings the files that outlive a session up to date, given the GM's folder and the session's name.
    remember: Callable[[Any, Path, str], None] | None = None

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2].replace("_", "-")

    def part(self, module: str) -> ModuleType:
        return import_module(f"{self.package}.{module}")

    def __repr__(self) -> str:
        return f"<{self.title}>"


@cache
def arguments(move: Move) -> type[BaseModel]:
    _, *named = signature(move).parameters.values()
    fields: Any = {p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in named}
    config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
    return create_model(move.__name__, __config__=config, **fields)


def checked(move: Move, given: Mapping[str, Any]) -> BaseModel:
    """A move's arguments as its annotations want them, whether they came from a form or from Python."""
    try:
        return arguments(move).model_validate(given)
    except ValidationError as invalid:
        raise GmkitError(" ".join(worded(error) for error in invalid.errors()[:5])) from None
