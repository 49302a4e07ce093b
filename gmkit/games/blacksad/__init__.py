"""Blacksad combat: a fight told as a comic, a page for each round and a strip for each character."""

from gmkit.engine import fights
from gmkit.engine.files import BUNDLED
from gmkit.engine.game import Game, WinChance
from gmkit.engine.tags import end_tags

from . import forecast, meters, odds, order, party, public, scenario, scenario_changes, state
from .moves import MOVES
from .story import STORYTELLER
from .upgrades import UPGRADES

GAME = Game(
    name="blacksad",
    title="Blacksad combat",
    credit="From the public previews of the Blacksad roleplaying game, by its publisher, Nosolorol.",
    rank=3,
    package=__name__,
    rules_page=BUNDLED / "docs" / "games" / "blacksad.md",
    examples=BUNDLED / "scenarios",
    scenario=scenario.Scenario,
    blank=scenario.BLANK,
    state=state.State,
    upgrades=UPGRADES,
    begin=order.begin,
    moves=MOVES,
    after_move=end_tags,
    meters=meters.meters,
    elapsed=fights.elapsed,
    public=public.public,
    party=party.PARTY,
    has_ended=state.is_one_side_down,
    fit_state=scenario_changes.fit_state,
    chapter=fights.chapter,
    status_line=fights.status_line,
    handouts=scenario.handouts,
    storyteller=STORYTELLER,
    charted=("resistance",),
    odds=odds.odds_table,
    win_chance=WinChance(
        forecast.win_chance,
        "all make their usual attacks at random, and get up with Drive",
        roughly=forecast.rough_win_chance,
    ),
    forecast=forecast.forecast,
)
