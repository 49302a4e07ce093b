"""A plain fight, for any system: who acts when, and how hurt they are."""

from gmkit.engine import fights
from gmkit.engine.files import BUNDLED
from gmkit.engine.game import Game
from gmkit.engine.tags import end_tags

from . import meters, party, public, rules, scenario, scenario_changes, state
from .moves import MOVES
from .story import STORYTELLER

GAME = Game(
    name="fight",
    title="A plain fight",
    credit="gmkit's own tracker, for any system.",
    rank=6,
    package=__name__,
    rules_page=BUNDLED / "docs" / "games" / "fight.md",
    examples=BUNDLED / "scenarios",
    scenario=scenario.Scenario,
    blank=scenario.BLANK,
    state=state.State,
    begin=rules.begin,
    moves=MOVES,
    after_move=end_tags,
    meters=meters.meters,
    elapsed=fights.elapsed,
    public=public.public,
    party=party.PARTY,
    fit_state=scenario_changes.fit_state,
    aftermath=party.aftermath,
    chapter=fights.chapter,
    status_line=fights.status_line,
    handouts=scenario.handouts,
    storyteller=STORYTELLER,
    charted=("hp",),
)
