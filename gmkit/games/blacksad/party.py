"""The party from fight to fight: the main characters, with their Resistance, health and Drive."""

from collections.abc import Sequence

from gmkit.engine.dice import Dice
from gmkit.engine.model import by_id
from gmkit.engine.party import PartyRules, Snapshot, counterparts, rename_members
from gmkit.engine.words import normalize_name
from gmkit.scenario.edits import revise

from . import order, rules
from .scenario import Character, Scenario
from .scenario_changes import fit_state, reorder
from .state import Fighter, State, Wounds

Fight = Snapshot[Scenario, State]
NEWCOMER = Character(name="Newcomer", role="main", fortitude=3, reflexes=3, willpower=3, intellect=3)


def names(scenario: Scenario, state: State) -> list[str]:
    return [each.known_as for each in state.fighters if each.known_as and each.character(scenario).is_main]


def members(fight: Fight) -> dict[Character, Fighter | None]:
    """Each main character and their fighter. A group comes one by one, and anyone out of the fight as a latecomer."""
    found: dict[Character, Fighter | None] = {}
    for character in fight.scenario.side("main"):
        fighters = [each for each in fight.state.fighters if each.character_id == character.id]
        for each in fighters:
            id = character.id if len(fighters) == 1 else each.id
            found[character.replace(id=id, name=each.name, count=1, hidden=each.hidden, late=False)] = each
        if not fighters:
            found[character.replace(late=True)] = None
    return found


def places_for(names: Sequence[str], scenario: Scenario) -> list[Character]:
    """Those of a cast whose place the party may take: the main characters, and anyone with a member's name."""
    wanted = set(map(normalize_name, names))
    return [each for each in scenario.cast if each.is_main or normalize_name(each.name) in wanted]


def with_cast(scenario: Scenario, cast: Sequence[Character], earlier: Scenario) -> Scenario:
    """A weapon that this chart lacks comes with its owner."""
    kinds = set(map(normalize_name, scenario.damage))
    brought = [each.attack for each in cast if each.attack and normalize_name(each.attack) not in kinds]
    damage = scenario.damage | {kind: earlier.damage[kind] for kind in brought}
    return revise(scenario, cast=cast, damage=damage)


def others_in(scenario: Scenario, party: Sequence[Character]) -> list[Character]:
    """The rest of the cast. A main character who is hidden or late is part of the plot, and stays."""
    names, ids = {normalize_name(each.name) for each in party}, {each.id for each in party}
    return [
        each
        for each in scenario.cast
        if each.id not in ids
        and normalize_name(each.name) not in names
        and (not each.is_main or each.hidden or each.late)
    ]


def with_names(scenario: Scenario, names: Sequence[str]) -> Scenario:
    wanted = set(map(normalize_name, names))
    places = [
        each
        for each in places_for(names, scenario)
        if normalize_name(each.name) in wanted or not (each.hidden or each.late)
    ]
    party = [each.replace(role="main", count=1) for each in rename_members(places, names, NEWCOMER)]
    return revise(scenario, cast=[*party, *others_in(scenario, party)])


def wounds_of(member: Character, fight: Fight) -> Wounds | None:
    fighter = members(fight)[member]
    return fighter.wounds if fighter else fight.state.off_page.get(member.id)


def with_wounds(fight: Fight, by_member: dict[str, Wounds | None]) -> Fight:
    state = fight.state
    for member, fighter in members(fight).items():
        wounds = by_member.get(member.id)
        if wounds and fighter:
            state = state.with_fighter(fighter.with_wounds(wounds, member))
        elif wounds:
            state = state.replace(off_page=state.off_page | {member.id: wounds})
    if state.fighters != fight.state.fighters:
        state = reorder(fight.scenario, state)
    return Fight(fight.scenario, state)


def in_place_of(member: Character, place: Character) -> Character:
    """The scene still says who is surprised, hidden or late, and has its own notes on them."""
    return member.replace(
        id=place.id,
        aware=place.aware,
        hidden=place.hidden,
        late=place.late,
        notes=place.notes or member.notes,
        image=member.image or place.image,
    )


def begin_with(earlier: Fight, scenario: Scenario, _: Dice) -> Fight:
    """If all of the scenario's own party is surprised, so is this one. Whoever was hidden stays hidden."""
    coming = list(members(earlier))
    if not coming:
        return Fight(scenario, order.begin(scenario))
    places = counterparts(coming, places_for([each.name for each in coming], scenario))
    own = scenario.side("main")
    is_ambush = bool(own) and not any(each.aware for each in own)
    party = []
    for member in coming:
        if place := places.get(member.id):
            party.append(in_place_of(member, place).replace(hidden=place.hidden or member.hidden))
        else:
            is_taken = member.id in {each.id for each in scenario.cast}
            party.append(member.replace(id="" if is_taken else member.id, aware=not is_ambush))
    scenario = with_cast(scenario, [*party, *others_in(scenario, party)], earlier.scenario)
    wounds = {now.id: wounds_of(was, earlier) for was, now in zip(coming, scenario.cast, strict=False)}
    return with_wounds(Fight(scenario, order.begin(scenario)), wounds)


def share(latest: Fight, fight: Fight) -> Fight:
    """One of a group takes only their wounds, since their figures are the whole group's."""
    same = counterparts(list(members(fight)), list(members(latest)))
    cast = [
        in_place_of(same[each.id], each).replace(count=1) if each.id in same and each.count == 1 else each
        for each in fight.scenario.cast
    ]
    scenario = with_cast(fight.scenario, cast, latest.scenario)
    fitted = Fight(scenario, fit_state(fight.scenario, scenario, fight.state))
    return with_wounds(fitted, {id: wounds_of(member, latest) for id, member in same.items()})


def rest(scenario: Scenario, state: State) -> State:
    for each in state.fighters:
        state = state.with_fighter(each, resistance=rules.resistance(each.character(scenario)))
    off_page = {
        id: wounds._replace(resistance=rules.resistance(by_id(scenario.cast, id)))
        for id, wounds in state.off_page.items()
    }
    return state.replace(off_page=off_page)


PARTY = PartyRules(
    names=names,
    with_names=with_names,
    begin_with=begin_with,
    share=share,
    rest=rest,
    rest_does="restores all Resistance, but not health or Drive",
)
