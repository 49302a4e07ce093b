"""Blackguard: one Criminal, one Taskmaster, five dice and a house that is waking up."""

from gmkit.engine.files import BUNDLED
from gmkit.engine.game import Game, WinChance

from . import handouts, meters, odds, party, public, scenario, scenario_changes, state
from .moves import MOVES
from .story import STORYTELLER
from .upgrades import UPGRADES

GAME = Game(
    name="blackguard",
    title="Blackguard",
    credit="Blackguard is by Graham Walmsley.",
    rank=2,
    package=__name__,
    rules_page=BUNDLED / "docs" / "games" / "blackguard.md",
    examples=BUNDLED / "scenarios",
    scenario=scenario.Scenario,
    blank=scenario.BLANK,
    state=state.State,
    upgrades=UPGRADES,
    begin=state.begin,
    moves=MOVES,
    meters=meters.meters,
    elapsed=meters.elapsed,
    public=public.public,
    party=party.PARTY,
    fit_state=scenario_changes.fit_state,
    chapter=meters.chapter,
    status_line=meters.status_line,
    handouts=handouts.handouts,
    storyteller=STORYTELLER,
    charted=("alert", "obstacles", "cash"),
    odds=odds.odds_table,
    win_chance=WinChance(
        odds.win_chance,
        "the Criminal uses the good skill on every roll, with no Style die, bribes or equipment",
    ),
)
