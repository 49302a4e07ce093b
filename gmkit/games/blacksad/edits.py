"""Changing the cast and the chart in play. The session keeps the new version, and the file is left alone."""

from typing import Literal

from gmkit.engine.errors import require
from gmkit.engine.game import Step
from gmkit.engine.model import Name
from gmkit.engine.words import as_sentence, join_words, match_name, normalize_name
from gmkit.scenario.reading import revise

from . import order, rules
from .moves import seen
from .scenario import MAX_DRIVE, MAX_FIGHTERS, Characteristic, Damage, Group, Role, Scenario
from .state import Fighter, Now, State

Editable = Literal[
    Characteristic,
    "protection",
    "initiative",
    "defense",
    "endurance",
    "resistance",
    "drive",
    "role",
    "animal",
]


def arrival(names: list[str]) -> str:
    return f"{join_words(names)} {'join' if names[1:] else 'joins'} the fight."


def add(
    now: Now, *, name: Name, count: Group | None = None, role: Role = "secondary", hidden: bool | None = None
) -> Step[State]:
    """A name from the cast brings its figures. A group that has yet to arrive comes whole."""
    scenario, known = now.scenario, [normalize_name(each.name) for each in now.scenario.cast]
    if normalize_name(name) not in known:
        scenario = revise(scenario, cast=[*scenario.cast, {"name": name, "role": role, "late": True}])
    part = [*known, normalize_name(name)].index(normalize_name(name))
    sheet, before = scenario.cast[part], len(now.state.fighters)
    count = count or arriving(scenario, now.state, part)
    require(before + count <= MAX_FIGHTERS, f"The limit is {MAX_FIGHTERS} in one fight.")
    state = order.joined(scenario, now.state, part, count, sheet.hidden if hidden is None else hidden)
    new = state.fighters[before:]
    told = not new[0].hidden and arrival([each.alias for each in new])
    edited = None if scenario is now.scenario else scenario
    return Step(order.settled(scenario, state), arrival([each.name for each in new]), told, scenario=edited)


def arriving(scenario: Scenario, state: State, part: int) -> int:
    return 1 if scenario.cast[part].name in state.numbered else scenario.cast[part].count


def remove(now: Now, *, who: str) -> Step[State]:
    gone, does = now.state.fighter(who), "leaves the fight."
    state = order.settled(now.scenario, order.without(now.state, [gone.name]))
    return Step(state, f"{gone.name} {does}", seen(gone, does))


def refitted(fighter: Fighter, before: Scenario, after: Scenario) -> Fighter:
    """What was lost or spent stays so, and new figures neither wake anyone nor knock them out."""
    old, new = fighter.sheet(before), fighter.sheet(after)
    left = fighter.resistance and max(1, fighter.resistance + rules.resistance(new) - rules.resistance(old))
    drive = min(MAX_DRIVE, max(0, fighter.drive + rules.drive(new) - rules.drive(old)))
    return fighter._replace(resistance=left, drive=drive)


def edit(now: Now, *, who: str, figure: Editable, value: int | str | None = None) -> Step[State]:
    """For their whole group. With no value, a derived figure goes back to its formula."""
    old = now.state.fighter(who).sheet(now.scenario)
    cast = [dict(each) | {figure: value} if each is old else each for each in now.scenario.cast]
    scenario = revise(now.scenario, cast=cast)
    require(scenario != now.scenario, f"That is the {figure} of {old.name} already.")
    state = now.state.replace(
        fighters=tuple(refitted(each, now.scenario, scenario) for each in now.state.fighters)
    )
    if state.untouched and any(
        order.rank(scenario, f) != order.rank(now.scenario, f) for f in state.fighters
    ):
        state = order.new_page(scenario, state, state.page)
    was, new = (rules.figure(state.fighter(who).sheet(each), figure) for each in (now.scenario, scenario))
    says = f"{old.name}: {figure.capitalize()} goes from {was} to {new}."
    return Step(order.settled(scenario, state), says, scenario=scenario)


def set_damage(now: Now, *, kind: Name, damage: Damage = 2) -> Step[State]:
    """Change a line of the chart, or add one."""
    chart = now.scenario.damage
    kind = next((known for known in chart if normalize_name(known) == normalize_name(kind)), kind)
    require(chart.get(kind) != damage, f"The chart has {kind} at {damage} already.")
    says = f"The chart has {kind} at {damage} a success{f', not {chart.get(kind)}' * (kind in chart)}."
    return Step(now.state, says, scenario=revise(now.scenario, damage=chart | {kind: damage}))


def drop_damage(now: Now, *, kind: str) -> Step[State]:
    kind, throw = match_name(kind, now.scenario.damage, "kind of attack"), now.state.throw
    chart = {other: damage for other, damage in now.scenario.damage.items() if other != kind}
    require(chart, "The chart needs one kind of attack at least.")
    require(not throw or throw.of != kind, "That attack is on the table. Apply it first.")
    cast = [each.replace(attack="") if each.attack == kind else each for each in now.scenario.cast]
    scenario = revise(now.scenario, damage=chart, cast=cast)
    return Step(now.state, as_sentence(f"Off the chart: {kind}"), scenario=scenario)


MOVES = (add, remove, edit, set_damage, drop_damage)
