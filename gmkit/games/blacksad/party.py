"""The party from fight to fight: the main characters, with their Resistance, health and Drive."""

from collections.abc import Sequence

from gmkit.engine.dice import Dice
from gmkit.engine.party import PartyRules, Snapshot, counterparts, renamed
from gmkit.engine.words import normalize_name
from gmkit.scenario.edits import revise

from . import order, rules
from .fitting import fit_state, reordered
from .scenario import Character, Scenario
from .state import Fighter, State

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
    party = [each.replace(role="main", count=1) for each in renamed(places, names, NEWCOMER)]
    return revise(scenario, cast=[*party, *others_in(scenario, party)])


def with_wounds(fight: Fight, wounds: dict[str, Fighter]) -> Fight:
    """`wounds` has, by the id of a fighter in this fight, the same person in another."""
    state = fight.state
    for id, other in wounds.items():
        fighter = state.fighter(id)
        resistance = min(other.resistance, rules.resistance(fighter.character(fight.scenario)))
        state = state.with_fighter(fighter, resistance=resistance, health=other.health, drive=other.drive)
    return Fight(fight.scenario, state if state == fight.state else reordered(fight.scenario, state))


def begin_with(earlier: Fight, scenario: Scenario, _: Dice) -> Fight:
    """The new scenario still says who is surprised or hidden. If all of its own party is surprised, so is this one."""
    coming = members(earlier)
    if not coming:
        return Fight(scenario, order.begin(scenario))
    places = counterparts(list(coming), places_for([each.name for each in coming], scenario))
    own = scenario.side("main")
    is_ambush = bool(own) and not any(each.aware for each in own)
    party = []
    for member in coming:
        if place := places.get(member.id):
            hidden = place.hidden or member.hidden
            notes = place.notes or member.notes
            party.append(member.replace(id=place.id, aware=place.aware, hidden=hidden, notes=notes))
        else:
            is_taken = member.id in {each.id for each in scenario.cast}
            party.append(member.replace(id="" if is_taken else member.id, aware=not is_ambush))
    scenario = with_cast(scenario, [*party, *others_in(scenario, party)], earlier.scenario)
    state = order.begin(scenario)
    wounds = {state.find_fighter(each.name).id: each for each in coming.values() if each}
    return with_wounds(Fight(scenario, state), wounds)


def share(latest: Fight, fight: Fight) -> Fight:
    """Whoever the fight names as a latecomer takes their figures, but has no fighter to take their wounds."""
    coming, here = members(latest), members(fight)
    cast, wounds = {each.id: each for each in fight.scenario.cast}, {}
    same = counterparts(list(here), list(coming))
    for place, fighter in here.items():
        if not (member := same.get(place.id)):
            continue
        if (own := cast.get(place.id)) and own.count == 1:
            staging = {key: getattr(own, key) for key in ("id", "aware", "hidden", "late", "notes")}
            cast[own.id] = member.replace(count=1, **staging)
        if fighter and (other := coming[member]):
            wounds[fighter.id] = other
    scenario = with_cast(fight.scenario, list(cast.values()), latest.scenario)
    return with_wounds(Fight(scenario, fit_state(fight.scenario, scenario, fight.state)), wounds)


def rest(scenario: Scenario, state: State) -> State:
    for each in state.fighters:
        state = state.with_fighter(each, resistance=rules.resistance(each.character(scenario)))
    return state


PARTY = PartyRules(
    names=names,
    with_names=with_names,
    begin_with=begin_with,
    share=share,
    rest=rest,
    rest_does="restores all Resistance, but not health or Drive",
)
