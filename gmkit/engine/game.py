"""The contract between a game and the rest of gmkit. `gmkit.ui.game_ui` has the half that draws."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from .common_moves import COMMON_MOVES
from .dice import Dice
from .forecast import Forecast, Tactics
from .handouts import Handout, scenario_handouts
from .meter import Meter
from .model import Model
from .move import Move, ScenarioT, StateT, Step, followed_by, move_name
from .party import Aftermath, PartyRules
from .stored import Upgrade

if TYPE_CHECKING:
    from .scene import SceneLog

PublicT = TypeVar("PublicT", bound=Model)
Row = dict[str, Any]


class WinChance(NamedTuple, Generic[ScenarioT, StateT]):
    """The players' chance of winning from a position. `assumes` finishes the sentence “…to win, if”."""

    of: Callable[[ScenarioT, StateT], float]
    assumes: str
    roughly: Callable[[ScenarioT, StateT], float] | None = None  # a quicker guess, for the points of a chart


class Storyteller(NamedTuple, Generic[PublicT]):
    """Tells a recap from public views. Without one, a recap has the public sentence of each turning point."""

    premise: Callable[[PublicT], str]  # what a scene is about
    # A line from the views before and after a turning point, and its sentence. Blank leaves it out.
    event: Callable[[PublicT, PublicT, str], str]


class NotesReader(NamedTuple):
    """Turns a GM's pasted notes into the data of a scenario."""

    read: Callable[[str], dict[str, Any]]
    example: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Generic[ScenarioT, StateT, PublicT]):
    name: str  # as a scenario's `game:` line spells it
    title: str
    credit: str
    rank: int = 100  # its place in lists of games
    package: str  # its `ui` subpackage has UI, a GameUI, and the stylesheets
    rules_page: Path  # Markdown, which the board shows as far as the heading “Reference”
    examples: Path  # a folder with its example scenarios in it

    # Preparing
    scenario: type[ScenarioT]
    blank: Mapping[str, Any]  # the data of a new scenario
    fill_blanks: Callable[[ScenarioT], ScenarioT] = lambda scenario: scenario  # works out numbers left blank
    notes_reader: NotesReader | None = None

    # Playing
    state: type[StateT]
    upgrades: Sequence[Upgrade] = ()  # one for each change to how the scenario or the state is stored
    begin: Callable[[ScenarioT, Dice], StateT]
    moves: Sequence[Move]
    # Has the last word on every move's step, as when a new round ends a tag whatever began it.
    after_move: Callable[[Step[StateT]], Step[StateT]] | None = None
    meters: Callable[[ScenarioT, StateT], Sequence[Meter[StateT]]]
    public: Callable[["SceneLog[ScenarioT, StateT]"], PublicT]  # all that the players may see
    # How many of each of the scenario's `time_units` go by from one state to the next.
    elapsed: Callable[[StateT, StateT], Mapping[str, int]] = lambda before, after: {}
    # Updates any files that outlive a session, given the GM's folder and the session's name.
    save_files: Callable[["SceneLog[ScenarioT, StateT]", Path, str], None] | None = None

    # Going on. With no `party`, each scene begins as its scenario has it.
    party: PartyRules[ScenarioT, StateT] | None = None
    # Whether to offer the next scene. It is also offered while a meter called `status` is not `playing`.
    has_ended: Callable[[ScenarioT, StateT], bool] = lambda _, __: False
    # The state for a changed scenario, given the old one, the new one and the state. It may refuse the change.
    fit_state: Callable[[ScenarioT, ScenarioT, StateT], StateT] = lambda _, __, state: state
    # On Return, an interruption's `aftermath` is given to the scene that waited, if it has `after_interruption`.
    aftermath: Callable[[StateT], Aftermath] | None = None
    after_interruption: Callable[[StateT, Aftermath], StateT] | None = None

    # Telling
    chapter: Callable[[ScenarioT, StateT], str]  # the zone, page or caper, which Replay can jump to
    status_line: Callable[[ScenarioT, StateT], str]  # where play stands, for the lobby
    # The read-aloud text and the pictures that are at hand now. Show takes the first of each, unless told which.
    handouts: Callable[[ScenarioT, StateT], Sequence[Handout]] = scenario_handouts
    storyteller: Storyteller[PublicT] | None = None
    charted: tuple[str, ...] = ()  # the meters that Replay charts: a whole name, or the part after the dot
    odds: Callable[[ScenarioT], list[Row]] | None = None
    win_chance: WinChance[ScenarioT, StateT] | None = None
    forecast: Callable[[ScenarioT, StateT, Tactics], Forecast] | None = None  # of a whole fight

    @property
    def version(self) -> int:
        """Of its stored scenario and state."""
        return len(self.upgrades) + 1

    @cached_property
    def moves_by_name(self) -> dict[str, Move]:
        """Its own moves, and those that every game has."""
        moves = (*COMMON_MOVES, *self.moves)
        if self.after_move:
            moves = tuple(followed_by(move, self.after_move) for move in moves)
        return {move_name(move): move for move in moves}

    def __repr__(self) -> str:
        return f"<{self.title}>"


AnyGame = Game[Any, Any, Any]
