"""Roguish: a dungeon of doodled index cards, with no GM, no dice and no hit points."""

from gmkit.engine.game import Game

from . import cards, encounters, exploring, heroes, keepsakes, meters, odds, state
from .scenario import Scenario

GAME = Game(
    package=__name__,
    rank=4,
    title="Roguish",
    credit="From “Roguish” (2011), published at jklol.net.",
    scenario=Scenario,
    state=state.State,
    begin=state.begin,
    moves=(*exploring.MOVES, *encounters.MOVES, *heroes.MOVES, *cards.MOVES),
    meters=meters.meters,
    dials=meters.dials,
    adjust=meters.adjust,
    chapter=lambda _, now: f"Depth {now.depth}",
    standing=meters.standing,
    charted=("depth", "monsters_alive", "level"),
    odds=odds.table,
    remember=keepsakes.remember,
)
