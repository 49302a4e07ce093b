"""Bid on Blood: crime bosses play two cards a turn, one of them hidden, to hire, warn and rob assassins."""

from gmkit.engine.game import Game

from . import edits, moves, state
from .scenario import Scenario

GAME = Game(
    package=__name__,
    rank=5,
    title="Bid on Blood",
    credit="Reconstructed from the prototype “Bid on Blood”, as its designer posted it on Make Games SA.",
    scenario=Scenario,
    state=state.State,
    begin=state.begin,
    moves=(*moves.MOVES, *edits.MOVES),
    meters=state.meters,
    dials=state.dials,
    adjust=state.adjust,
    chapter=lambda _, now: f"Turn {now.turn}",
    standing=state.standing,
    charted=("generals",),
)
