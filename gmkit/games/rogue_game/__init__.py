"""The Rogue Game: stealth as a contest between the party's Shadow Dice and the GM's Light Dice."""

from gmkit.engine.files import BUNDLED
from gmkit.engine.game import Game, NotesReader, WinChance

from . import handouts, meters, notes, odds, party, public, scenario, scenario_changes, state
from .moves import MOVES
from .moves.fights import after_interruption
from .story import STORYTELLER
from .upgrades import UPGRADES

GAME = Game(
    name="rogue-game",
    title="The Rogue Game",
    credit="From “Draft 1 of the Rogue Game”, on the blog The Marquisat (2019).",
    rank=1,
    package=__name__,
    rules_page=BUNDLED / "docs" / "games" / "rogue-game.md",
    examples=BUNDLED / "scenarios",
    scenario=scenario.Scenario,
    blank=scenario.BLANK,
    fill_blanks=scenario.fill_blanks,
    notes_reader=NotesReader(notes.from_notes, notes.EXAMPLE),
    state=state.State,
    upgrades=UPGRADES,
    begin=state.begin,
    moves=MOVES,
    meters=meters.meters,
    elapsed=meters.elapsed,
    public=public.public,
    party=party.PARTY,
    fit_state=scenario_changes.fit_state,
    after_interruption=after_interruption,
    chapter=meters.chapter,
    status_line=meters.status_line,
    handouts=handouts.handouts,
    storyteller=STORYTELLER,
    charted=("shadow_die", "light_die", "shadow_dice"),
    odds=odds.odds_table,
    win_chance=WinChance(
        odds.win_chance, "you spend the scenario's Light in each zone, and the party always helps"
    ),
)
