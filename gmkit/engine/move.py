"""A move is a pure function. It takes a MoveContext and annotated keyword arguments, and gives a Step.

It refuses by raising GmkitError.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from functools import wraps
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from .dice import Dice
from .entry import Luck
from .model import Counter, Model, Scenario

if TYPE_CHECKING:
    from .game import Game

ScenarioT = TypeVar("ScenarioT", bound=Scenario)
StateT = TypeVar("StateT", bound=Model)


@dataclass(frozen=True)
class MoveContext(Generic[ScenarioT, StateT]):
    game: "Game[ScenarioT, StateT, Any]"
    scenario: ScenarioT
    state: StateT
    dice: Dice
    counters: tuple[Counter, ...] = ()

    def with_state(self, state: StateT) -> Self:
        """For a move that ends by playing another."""
        return replace(self, state=state)


@dataclass(frozen=True)
class Step(Generic[StateT]):
    """What a move did: the new state, and the GM's sentence. The players learn nothing unless it says so."""

    state: StateT
    says: str
    _: KW_ONLY
    public: bool = False  # the players get the GM's sentence and the dice
    public_says: str | None = None  # they get this sentence instead, with the dice only if it is `public`
    withdraws: str | None = None  # an earlier public sentence that this move makes untrue
    shown: tuple[str, ...] = ()  # for `show`: the keys of the handouts that are now up
    star: bool = False  # it is a turning point
    luck: Luck | None = None
    # For data frames: who did it, to whom or what, and the damage that the target took. Players see none of these.
    actor: str | None = None
    target: str | None = None
    damage: int | None = None
    scenario: Scenario | None = None  # a new version of the scenario
    counters: tuple[Counter, ...] | None = None  # all of them, if any has changed
    # The data of a scenario, of any game, that interrupts this one at once.
    interruption: Mapping[str, Any] | None = None
    # Large things, such as doodles. The log stores each once, and a state holds only its `blob_key`.
    blobs: tuple[Any, ...] = ()

    @property
    def public_sentence(self) -> str | None:
        """What the players are told, if anything."""
        if self.public_says:
            return self.public_says
        return self.says if self.public else None

    def with_sentence(self, says: str, public_says: str | None) -> Self:
        """With one more sentence for the GM, and any for the players."""
        public_says = " ".join(filter(None, [self.public_sentence, public_says])) or None
        return replace(self, says=f"{self.says} {says}", public_says=public_says)


Move = Callable[..., Step[Any]]


def followed_by(move: Move, after: Callable[[Step[Any]], Step[Any]]) -> Move:
    @wraps(move)
    def play(context: MoveContext[Any, Any], **args: Any) -> Step[Any]:
        return after(move(context, **args))

    return play


def move_name(move: Callable[..., object]) -> str:
    """Its name in the log and in `session.do`. A function called `set_` is the move `set`."""
    return move.__name__.removesuffix("_")
