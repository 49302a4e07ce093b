"""The party from job to job: the Criminal, with their Cash and equipment."""

from collections.abc import Sequence

from gmkit.engine.dice import Dice
from gmkit.engine.party import PartyRules, Snapshot, is_same_name
from gmkit.scenario.edits import revise, with_changes

from .scenario import Criminal, Scenario
from .state import Item, State, begin

Burglary = Snapshot[Scenario, State]
NAMELESS = Criminal().name


def names(scenario: Scenario, _: State) -> list[str]:
    return [] if scenario.criminal.name == NAMELESS else [scenario.criminal.name]


def with_names(scenario: Scenario, names: Sequence[str]) -> Scenario:
    """Of several, the Criminal is whoever the scenario names, or else the first."""
    if any(is_same_name(name, scenario.criminal.name) for name in names):
        return scenario
    return revise(scenario, criminal=with_changes(scenario.criminal, name=names[0], description="", image=""))


def with_criminal(earlier: Burglary, burglary: Burglary) -> Burglary:
    """Equipment brings its optional rule with it."""
    house_rules, theirs = burglary.scenario.house_rules, earlier.state
    if theirs.equipment and earlier.scenario.house_rules.equipment:
        house_rules = house_rules.replace(equipment=True)
    scenario = revise(burglary.scenario, criminal=earlier.scenario.criminal, house_rules=house_rules)
    state = burglary.state.replace(cash=theirs.cash, equipment=theirs.equipment)
    if state != burglary.state:
        state = state.replace(last_attempt=None)  # a reroll would go back to the old Cash
    return Burglary(scenario, state)


def begin_with(earlier: Burglary, scenario: Scenario, dice: Dice) -> Burglary:
    """As in a sequel, each item can be used again."""
    begun = with_criminal(earlier, Burglary(scenario, begin(scenario, dice)))
    equipment = tuple(Item(item.name) for item in begun.state.equipment)
    return Burglary(begun.scenario, begun.state.replace(equipment=equipment))


def share(latest: Burglary, burglary: Burglary) -> Burglary:
    """The Criminal may have been renamed since that scene began."""
    known_as = [latest.scenario.criminal.name, *(latest.first_names or [NAMELESS])]
    is_same = any(is_same_name(name, burglary.scenario.criminal.name) for name in known_as)
    return with_criminal(latest, burglary) if is_same else burglary


PARTY = PartyRules(names=names, with_names=with_names, begin_with=begin_with, share=share)
