"""Roguish: a dungeon of doodled index cards, with no GM, no dice and no hit points."""

from gmkit.engine.files import BUNDLED
from gmkit.engine.game import Game

from . import meters, odds, party, public, scenario, scenario_changes, state, storage
from .moves import MOVES
from .upgrades import UPGRADES

GAME = Game(
    name="roguish",
    title="Roguish",
    credit="From “Roguish” (2011), published at jklol.net.",
    rank=4,
    package=__name__,
    rules_page=BUNDLED / "docs" / "games" / "roguish.md",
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
    save_files=storage.save_files,
    party=party.PARTY,
    fit_state=scenario_changes.fit_state,
    chapter=meters.chapter,
    status_line=meters.status_line,
    charted=("depth", "monsters_alive", "level"),
    odds=odds.odds_table,
)
