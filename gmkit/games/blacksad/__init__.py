"""Blacksad combat: a fight told as a comic, a page for each round and a strip for each character."""

from gmkit.engine.game import Game

from . import edits, meters, moves, odds, order, rolls
from .scenario import Scenario
from .state import State

GAME = Game(
    package=__name__,
    rank=3,
    title="Blacksad combat",
    credit="From the public previews of the Blacksad roleplaying game, by its publisher, Nosolorol.",
    scenario=Scenario,
    state=State,
    begin=order.begin,
    moves=(*rolls.MOVES, *moves.MOVES, *edits.MOVES),
    meters=meters.meters,
    dials=meters.dials,
    adjust=meters.adjust,
    chapter=lambda _, state: state.chapter,
    standing=meters.standing,
    charted=("resistance",),
    odds=odds.table,
)
