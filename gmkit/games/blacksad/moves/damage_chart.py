"""Changing the damage chart in play."""

from gmkit.engine.errors import require
from gmkit.engine.model import Name
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, match_name, normalize_name
from gmkit.scenario.edits import revise

from ..scenario import Damage
from ..state import Context, State


def set_damage(context: Context, *, kind: Name, damage: Damage) -> Step[State]:
    """Change a line of the chart, or add one."""
    chart = context.scenario.damage
    kind = next((known for known in chart if normalize_name(known) == normalize_name(kind)), kind)
    require(chart.get(kind) != damage, f"The chart has {kind} at {damage} already.")
    says = f"The chart has {kind} at {damage} a success"
    if kind in chart:
        says += f", not {chart[kind]}"
    return Step(context.state, f"{says}.", scenario=revise(context.scenario, damage=chart | {kind: damage}))


def drop_damage(context: Context, *, kind: str) -> Step[State]:
    scenario, throw = context.scenario, context.state.throw
    kind = match_name(kind, scenario.damage, "kind of attack")
    chart = {other: damage for other, damage in scenario.damage.items() if other != kind}
    require(chart, "The chart needs one kind of attack at least.")
    require(not throw or throw.of != kind, "That attack is on the table. Apply it first.")
    cast = [each.replace(attack="") if each.attack == kind else each for each in scenario.cast]
    edited = revise(scenario, damage=chart, cast=cast)
    return Step(context.state, as_sentence(f"Off the chart: {kind}"), scenario=edited)


MOVES: tuple[Move, ...] = (set_damage, drop_damage)
