"""The party from game to game: the bosses' names, and nothing else."""

import re
from collections.abc import Sequence

from gmkit.engine.dice import Dice
from gmkit.engine.party import PartyRules, Snapshot, is_same_name
from gmkit.engine.words import unused_name
from gmkit.scenario.edits import revise

from .cards import money_or_slot_card
from .scenario import MAX_BOSSES, MIN_BOSSES, Scenario
from .state import State, begin

TurfWar = Snapshot[Scenario, State]


def names(_: Scenario, state: State) -> list[str]:
    """A seat that is still called Boss 3 has no name to take to another game."""
    return [boss for boss in state.seats if not re.fullmatch(r"Boss \d", boss)]


def with_names(scenario: Scenario, names: Sequence[str]) -> Scenario:
    """The first five get seats. One alone plays against a boss of the scenario's."""
    bosses = [unused_name(f"Boss {name}", names) if money_or_slot_card(name) else name for name in names]
    if len(bosses) < MIN_BOSSES:
        bosses.append(next(boss for boss in scenario.bosses[::-1] if not is_same_name(boss, bosses[0])))
    return revise(scenario, bosses=bosses[:MAX_BOSSES])


def begin_with(earlier: TurfWar, scenario: Scenario, dice: Dice) -> TurfWar:
    scenario = with_names(scenario, earlier.state.seats)
    return TurfWar(scenario, begin(scenario, dice))


PARTY = PartyRules(names=names, with_names=with_names, begin_with=begin_with)
