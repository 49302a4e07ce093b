"""The Rogue Game: stealth as a contest between the party's Shadow Dice and the GM's Light Dice."""

from gmkit.engine.game import Game

from . import edits, moves, odds, state
from .scenario import Scenario

GAME = Game(
    package=__name__,
    rank=1,
    title="The Rogue Game",
    credit="From “Draft 1 of the Rogue Game”, on the blog The Marquisat (2019).",
    scenario=Scenario,
    state=state.State,
    begin=state.begin,
    moves=(*moves.MOVES, *edits.MOVES),
    meters=state.meters,
    dials=state.dials,
    adjust=state.adjust,
    chapter=lambda _, now: now.zone,
    standing=state.standing,
    charted=("shadow_die", "light_die", "shadow_dice"),
    odds=odds.table,
    chance=odds.chance,
    assumes=f"you spend {odds.USUAL_SPEND} Light Dice a zone, and the party always helps",
)
