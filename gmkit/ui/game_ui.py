"""The half of a game's contract that draws. It is imported only when a page needs it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, Concatenate, Generic

import htpy as h
from htpy import Node

from gmkit.engine.game import AnyGame, Game, PublicT
from gmkit.engine.move import ScenarioT, StateT

from .context import AdviceContext, BoardContext

# A panel draws one element, and is known by its function's name.
Panel = Callable[[BoardContext[ScenarioT, StateT]], Node]
# A dialog gives `controls.dialog(...)`, or None if what it is about has gone. Its keyword arguments say what
# it is about.
Dialog = Callable[Concatenate[BoardContext[ScenarioT, StateT], ...], Node]


class Group(Generic[ScenarioT, StateT]):
    """Panels that the board's stylesheet places together, in an element with this class."""

    def __init__(
        self, css_class: str, *members: "Panel[ScenarioT, StateT] | Group[ScenarioT, StateT]"
    ) -> None:
        self.css_class, self.members = css_class, members

    def panels(self) -> Iterator[Panel[ScenarioT, StateT]]:
        for member in self.members:
            if isinstance(member, Group):
                yield from member.panels()
            else:
                yield member

    def __call__(self, board: BoardContext[ScenarioT, StateT]) -> Node:
        return h.div(class_=self.css_class)[[member(board) for member in self.members]]


@dataclass(frozen=True, kw_only=True)
class GameUI(Generic[ScenarioT, StateT, PublicT]):
    game: Game[ScenarioT, StateT, PublicT]
    board: Sequence[Panel[ScenarioT, StateT] | Group[ScenarioT, StateT]]
    dialogs: Sequence[Dialog[ScenarioT, StateT]] = ()
    public_view: Callable[[PublicT], Node]  # the players' screen
    acting: Callable[[StateT], str] = lambda _: ""  # an id, if any button uses `for_whoever_acts`
    advice: Callable[[AdviceContext[ScenarioT]], Node] | None = None  # beside Prepare's form
    printout: Callable[[ScenarioT], Node] | None = None  # in place of the one made from the scenario's model

    @property
    def panels(self) -> dict[str, Panel[ScenarioT, StateT]]:
        return {panel.__name__: panel for panel in Group("", *self.board).panels()}


@cache
def ui_of(game: AnyGame) -> GameUI[Any, Any, Any]:
    ui: GameUI[Any, Any, Any] = import_module(f"{game.package}.ui").UI
    return ui
