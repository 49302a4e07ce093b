"""The party: taking turns, the factors against it, and changing who is in it."""

from typing import Any

from pydantic import ConfigDict, Field

from gmkit.engine.errors import require
from gmkit.engine.model import Model, Name, Text, toggle
from gmkit.engine.move import Move, Step
from gmkit.engine.words import find_named, pluralize
from gmkit.scenario.edits import revise, with_changes, with_item_changed, without_item

from .. import rules
from ..scenario import FACTORS, SYSTEMS, Factor, Order, System
from ..state import Context, State, in_play, with_fresh_pool

ALL_SIX = "All six factors count. The run is lost."


class PartyRow(Model):
    """A PC's row in the party's form. The scores are as they were typed, and the scenario checks them."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: Text = ""
    scores: dict[str, str] = Field(default_factory=dict)
    hp: int | None = None
    ac: int | None = None
    leaves: bool = False


def turn(context: Context, *, who: str) -> Step[State]:
    """Mark a PC as having acted. The last to act ends the round."""
    state, members = in_play(context.state), context.scenario.party.members
    pc = find_named(who, members, "PC")
    require(pc.id not in state.acted, f"{pc.name} has acted this round.")
    acted = (*state.acted, pc.id)
    if any(other.id not in acted for other in members):
        return Step(state.replace(acted=acted), f"{pc.name} takes a turn.", public=True, actor=pc.name)
    step = next_round(context)
    return Step(step.state, f"{pc.name} takes a turn. {step.says}", public=True, actor=pc.name)


def next_round(context: Context) -> Step[State]:
    state = in_play(context.state)
    state = state.replace(
        round=state.round + 1, minutes=state.minutes + context.scenario.round_minutes, acted=()
    )
    return Step(state, f"Round {state.round} begins.", public=True)


def step_for_factor(state: State, *, comes: bool) -> State:
    die, light = state.shadow.die, state.light
    if not comes:
        die = rules.step_die(die, +1)
    elif die != rules.LADDER[-1]:
        die, light = rules.lose_size(die, light)
    return state.replace(shadow=state.shadow._replace(die=die)).replace_here(light=light)


def factor(context: Context, *, name: Factor, step: bool = True) -> Step[State]:
    """A factor comes or goes. Once the run is under way, it moves the Shadow Dice one size if `step` is set."""
    state, factors = context.state, toggle(context.state.factors, name)
    comes = name in factors
    if state.under_way:
        state = in_play(state).replace(factors=factors)
        if step:
            state = step_for_factor(state, comes=comes)
    else:
        state = with_fresh_pool(state, context.scenario.party.pool, factors)
    if len(factors) == len(FACTORS):
        return Step(state.replace(status="lost"), ALL_SIX, public=True, star=True)
    change = "now counts" if comes else "no longer counts"
    says = f"{FACTORS[name]} {change}: the Shadow Dice are d{state.shadow.die}."
    reopens = context.state.status == "lost"  # as taking back the sixth does, before the run is under way
    return Step(state, says, public=True, withdraws=ALL_SIX if reopens else None)


def revise_party(context: Context, says: str, **changes: Any) -> Step[State]:
    scenario = revise(context.scenario, party=with_changes(context.scenario.party, **changes))
    state, party = context.state, scenario.party
    if not state.under_way:
        state = with_fresh_pool(state, party.pool, state.factors)
    state = state.replace(acted=tuple(pc.id for pc in party.members if pc.id in state.acted))
    says += f" A full pool is {pluralize(party.pool, 'die', 'dice')}."
    if state.status == "playing" and state.acted and len(state.acted) == len(party.members):
        step = next_round(context.with_state(state))  # whoever had yet to act has left
        return Step(step.state, f"{says} {step.says}", scenario=scenario, public_says=step.says)
    return Step(state, says, scenario=scenario)


def change_party(
    context: Context,
    *,
    system: System,
    order: Order,
    members: dict[int, PartyRow],
    shadow_dice: int | None = None,
) -> Step[State]:
    """The whole party at once, so that only the final pool is checked.

    The rows are numbered from 1 in marching order, and any beyond the last PC join. A score left out is 0.
    """
    pcs = {number: dict(pc) for number, pc in enumerate(context.scenario.party.members, 1)}
    for number, row in sorted(members.items()):
        is_blank = number not in pcs and row == PartyRow()
        if row.leaves or is_blank:
            pcs.pop(number, None)
            continue
        require(row.name, f"PC {number} needs a name.")
        scores = dict.fromkeys(SYSTEMS[system].scores, "0") | row.scores
        pcs[number] = pcs.get(number, {}) | scores | {"name": row.name, "hp": row.hp, "ac": row.ac}
    return revise_party(
        context,
        "The party is changed.",
        system=system,
        order=order,
        shadow_dice=shadow_dice,
        members=list(pcs.values()),
    )


def set_party(
    context: Context,
    *,
    system: System | None = None,
    order: Order | None = None,
    shadow_dice: int | None = None,
) -> Step[State]:
    """A `system` with no `shadow_dice` has its formula give the pool."""
    old = context.scenario.party
    if shadow_dice is None and system is None:
        shadow_dice = old.shadow_dice
    party = old.replace(system=system or old.system, order=order or old.order, shadow_dice=shadow_dice)
    return revise_party(context, "The party is changed.", **dict(party))


def add_pc(context: Context, *, name: Name) -> Step[State]:
    return revise_party(context, f"{name} joins the party.", members=[*context.scenario.party.members, name])


def edit_pc(
    context: Context,
    *,
    who: str,
    name: Name | None = None,
    wisdom: int | None = None,
    intelligence: int | None = None,
    charisma: int | None = None,
    savvy: int | None = None,
    athletics: int | None = None,
    proficiency: int | None = None,
    dexterity: int | None = None,
    hp: int | None = None,
    ac: int | None = None,
) -> Step[State]:
    given = {
        key: value for key, value in locals().items() if key not in ("context", "who") and value is not None
    }
    members = context.scenario.party.members
    pc = find_named(who, members, "PC")
    return revise_party(
        context, f"{name or pc.name} is changed.", members=with_item_changed(members, pc, **given)
    )


def remove_pc(context: Context, *, who: str) -> Step[State]:
    members = context.scenario.party.members
    pc = find_named(who, members, "PC")
    return revise_party(context, f"{pc.name} leaves the party.", members=without_item(members, pc))


MOVES: tuple[Move, ...] = (turn, next_round, factor, change_party, set_party, add_pc, edit_pc, remove_pc)
