"""The party from fight to fight: its members, with their hit points and tags."""

from collections.abc import Sequence

from gmkit.engine.dice import Dice
from gmkit.engine.model import by_id
from gmkit.engine.notation import is_number
from gmkit.engine.party import Aftermath, PartyRules, Snapshot, rename_members
from gmkit.engine.words import normalize_name
from gmkit.scenario.edits import revise

from . import rules
from .scenario import Character, Scenario
from .state import Fighter, State

Fight = Snapshot[Scenario, State]


def members(state: State) -> list[Fighter]:
    return [each for each in state.fighters if each.is_party]


def names(_: Scenario, state: State) -> list[str]:
    return [each.alias for each in members(state) if not each.hidden]


def is_own_party(character: Character) -> bool:
    """An ally who is hidden or late is part of the plot, and keeps their place."""
    return character.side == "party" and not (character.hidden or character.late)


def with_party(scenario: Scenario, party: Sequence[Character]) -> Scenario:
    taken = {normalize_name(each.name) for each in party}
    others = [
        each for each in scenario.cast if not (is_own_party(each) or normalize_name(each.name) in taken)
    ]
    return revise(scenario, cast=[*party, *others])


def with_names(scenario: Scenario, names: Sequence[str]) -> Scenario:
    own = [each.replace(count=1) for each in scenario.cast if is_own_party(each)]
    return with_party(scenario, rename_members(own, names, Character(name="Newcomer", side="party")))


def share(latest: Fight, fight: Fight) -> Fight:
    """Damage and tags always come along. Figures do unless this fight gives a number of its own."""
    state, earlier = fight.state, {normalize_name(each.name): each for each in members(latest.state)}
    for here in members(fight.state):
        if not (there := earlier.get(normalize_name(here.name))):
            continue
        is_given = is_number(by_id(fight.scenario.cast, here.character_id).hp)
        max_hp = here.max_hp if is_given else there.max_hp or here.max_hp
        fighter = rules.with_max_hp(there, max_hp)
        ac = there.ac if here.ac is None else here.ac
        state = state.with_fighter(here, max_hp=max_hp, damage=fighter.damage, is_down=there.is_down, ac=ac)
        state = state.with_tags_from(latest.state, there, here)
    return Fight(fight.scenario, rules.reorder(state) if state != fight.state else state)


def begin_with(earlier: Fight, scenario: Scenario, dice: Dice) -> Fight:
    party = [
        by_id(earlier.scenario.cast, each.character_id).replace(
            id="",
            name=each.name,
            count=1,
            hp=str(each.max_hp or ""),
            ac=each.ac,
            hidden=each.hidden,
            late=False,
        )
        for each in members(earlier.state)
    ]
    # Whoever left that fight is still one of the party, and waits under Add.
    present = {each.character_id for each in earlier.state.fighters}
    taken = {normalize_name(each.name) for each in party}
    for each in earlier.scenario.cast:
        has_left = each.id in earlier.state.last_number and each.id not in present
        if each.side == "party" and has_left and normalize_name(each.name) not in taken:
            party.append(each.replace(id="", late=True))
    if party:
        scenario = with_party(scenario, party)
    return share(earlier, Fight(scenario, rules.begin(scenario, dice)))


def rest(_: Scenario, state: State) -> State:
    for each in members(state):
        state = state.with_fighter(each, damage=0, is_down=False)
    return state.replace(tags=tuple(tag for tag in state.tags if tag.last_round is None))


def aftermath(state: State) -> Aftermath:
    party, foes = members(state), [each for each in state.fighters if not each.is_party]
    return Aftermath(
        party_down=tuple(each.name for each in party if each.is_down),
        party_standing=sum(not each.is_down for each in party),
        foes_down=sum(each.is_down for each in foes),
        foes_standing=sum(not each.is_down for each in foes),
    )


PARTY = PartyRules(
    names=names,
    with_names=with_names,
    begin_with=begin_with,
    share=share,
    rest=rest,
    rest_does="heals all damage, and ends any tag that lasts some rounds",
)
