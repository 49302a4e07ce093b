"""What a game's drawing functions are given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from gmkit.engine.deferred import DeferredWork
from gmkit.engine.dice import Dice
from gmkit.engine.errors import GmkitError
from gmkit.engine.move import MoveContext, ScenarioT, StateT
from gmkit.engine.party import Snapshot
from gmkit.engine.scene import SceneLog
from gmkit.engine.validation import parse_arguments

from .choices import Choices

TRIAL_DICE = Random(0)


@dataclass(frozen=True)
class BoardContext(SceneLog[ScenarioT, StateT]):
    """For a panel or a dialog: the scene and its past, and what has been picked on this page."""

    choices: Choices
    deferred: DeferredWork

    def refusal(self, move: str, args: Mapping[str, Any]) -> str:
        """Why a move would be refused, or nothing. It is tried, so buttons and rules cannot disagree."""
        rule = self.game.moves_by_name[move]
        context = MoveContext(self.game, self.scenario, self.state, Dice(TRIAL_DICE), self.counters)
        try:
            rule(context, **parse_arguments(rule, args))
        except GmkitError as refused:
            return str(refused)
        return ""


@dataclass(frozen=True)
class AdviceContext(Generic[ScenarioT]):
    """For the advice beside Prepare's form."""

    scenario: ScenarioT
    choices: Choices
    deferred: DeferredWork
    # The scenario as it would begin with the party of a recent session, wounds and all. It opens that session's log.
    with_latest_party: Callable[[], Snapshot[ScenarioT, Any] | None] = lambda: None
