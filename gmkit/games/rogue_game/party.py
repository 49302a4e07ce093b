"""The party from run to run: its members, its system and the maximum hit points that it has lost."""

from collections.abc import Sequence

from gmkit.engine.dice import Dice
from gmkit.engine.party import PartyRules, Snapshot, counterparts, rename_members
from gmkit.scenario.edits import revise, with_changes

from .scenario import MAX_SHADOW, Member, Scenario
from .scenario_changes import fit_state
from .state import State, begin

Run = Snapshot[Scenario, State]


def names(scenario: Scenario, _: State) -> list[str]:
    return [pc.name for pc in scenario.party.members]


def with_members(scenario: Scenario, members: Sequence[Member]) -> Scenario:
    """If their scores give no pool that can be played, it stays as it was."""
    party = scenario.party.replace(members=tuple(members))
    if not 1 <= party.pool <= MAX_SHADOW:
        party = party.replace(shadow_dice=scenario.party.pool)
    return revise(scenario, party=with_changes(party))


def with_names(scenario: Scenario, names: Sequence[str]) -> Scenario:
    return with_members(scenario, rename_members(scenario.party.members, names, Member(name="Newcomer")))


def begin_with(earlier: Run, scenario: Scenario, _: Dice) -> Run:
    """The pool starts afresh, under the new scenario's factors."""
    party = with_changes(earlier.scenario.party, factors=scenario.party.factors, order=scenario.party.order)
    scenario = revise(scenario, party=party)
    return Run(scenario, begin(scenario).replace(max_hp_lost=earlier.state.max_hp_lost))


def share(latest: Run, run: Run) -> Run:
    members = run.scenario.party.members
    same = counterparts(members, latest.scenario.party.members)
    if not same:
        return run
    scenario = with_members(run.scenario, [same.get(pc.id, pc).replace(id=pc.id) for pc in members])
    state = fit_state(run.scenario, scenario, run.state)
    return Run(scenario, state.replace(max_hp_lost=latest.state.max_hp_lost))


def rest(_: Scenario, state: State) -> State:
    return state.replace(max_hp_lost=0)


PARTY = PartyRules(
    names=names,
    with_names=with_names,
    begin_with=begin_with,
    share=share,
    rest=rest,
    rest_does="gives back lost maximum hit points",
)
