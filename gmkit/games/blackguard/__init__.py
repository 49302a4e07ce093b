"""Blackguard: one Criminal, one Taskmaster, five dice and a house that is waking up."""

from gmkit.engine.game import Game

from . import edits, moves, odds, state
from .scenario import Scenario

GAME = Game(
    package=__name__,
    rank=2,
    title="Blackguard",
    credit="Blackguard is by Graham Walmsley.",
    scenario=Scenario,
    state=state.State,
    begin=state.begin,
    moves=(*moves.MOVES, *edits.MOVES),
    meters=state.meters,
    dials=state.dials,
    adjust=state.adjust,
    chapter=lambda _, now: f"Caper {now.caper}",
    standing=state.standing,
    charted=("alert", "obstacles", "cash"),
    odds=odds.table,
    chance=odds.chance,
    assumes="the Criminal uses the good skill on every roll, with no Style die, bribes or equipment",
)
