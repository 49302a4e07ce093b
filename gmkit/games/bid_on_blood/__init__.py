"""Bid on Blood: crime bosses play two cards a turn, one of them hidden, to hire, warn and rob assassins."""

from gmkit.engine.files import BUNDLED
from gmkit.engine.game import Game

from . import meters, party, public, scenario, scenario_changes, state
from .moves import MOVES
from .upgrades import UPGRADES

GAME = Game(
    name="bid-on-blood",
    title="Bid on Blood",
    credit="Reconstructed from the prototype “Bid on Blood”, as its designer posted it on Make Games SA.",
    rank=5,
    package=__name__,
    rules_page=BUNDLED / "docs" / "games" / "bid-on-blood.md",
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
    charted=("generals",),
)
