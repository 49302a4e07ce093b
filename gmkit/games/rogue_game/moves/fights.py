"""Breaking off for a plain fight, and what it leaves behind. The fight is another game, which is handed only data."""

from typing import Annotated, Any

from pydantic import Field

from gmkit.engine.errors import GmkitError, require
from gmkit.engine.move import Move, Step
from gmkit.engine.party import Aftermath
from gmkit.engine.words import normalize_name, truncate, unused_name

from ..handouts import guard_portrait
from ..scenario import Guard, Member, Scenario
from ..state import Context, State, current_zone
from .contests import with_bodies

MAX_GROUP = 50  # as a fight allows
HowMany = Annotated[int, Field(ge=0, le=MAX_GROUP)]
Data = dict[str, Any]


def patrol_size(scenario: Scenario, guard: Guard) -> int:
    block = scenario.stat_block(guard.kind)
    return min(block.number, MAX_GROUP) if block else 1


def pc_entry(scenario: Scenario, state: State, pc: Member) -> Data:
    entry: Data = {"name": pc.name, "side": "party", "ac": pc.ac, "image": pc.image}
    if pc.hp:
        entry["hp"] = max(1, pc.hp - state.max_hp_lost)
    if scenario.party.system == "5e":
        entry["initiative"] = f"d20{pc.dexterity:+}"
    return entry


def guard_entry(scenario: Scenario, guard: Guard, name: str, count: int) -> Data:
    """Those who were not picked can come late, a patrol at a time."""
    entry: Data = {"name": name, "count": count or patrol_size(scenario, guard), "late": not count}
    entry["image"] = guard_portrait(scenario, guard).content
    if block := scenario.stat_block(guard.kind):
        return entry | {"hp": block.hp, "ac": block.ac, "notes": block.special}
    return entry | {"notes": guard.note}


def fight_here(context: Context, *, guards: dict[int, HowMany] | None = None) -> Step[State]:
    """`guards` says how many of each of this zone's guards are in it, by their number from 1."""
    scenario, state, picked = context.scenario, context.state, guards or {}
    zone = current_zone(scenario, state)
    for number in picked:
        require(1 <= number <= len(zone.guards), f"{zone.name} has no guard {number}.")
    # Two lines for the same guards, such as those on the wall and those in the yard, make one group.
    groups: dict[tuple[str, str], tuple[Guard, int]] = {}
    for number, guard in enumerate(zone.guards, 1):
        kind = normalize_name(guard.label), guard.kind
        first, count = groups.get(kind, (guard, 0))
        groups[kind] = first, count + picked.get(number, 0)
    cast = [pc_entry(scenario, state, pc) for pc in scenario.party.members]
    for guard, count in groups.values():
        name = unused_name(truncate(guard.label), [each["name"] for each in cast])
        cast.append(guard_entry(scenario, guard, name, count))
    title = truncate(f"{zone.name}: a fight", 300)
    fight = {"game": "fight", "title": title, "cast": cast, "image": zone.image or scenario.image}
    return Step(state, "A fight breaks out.", public=True, star=True, interruption=fight)


def after_interruption(state: State, aftermath: Aftermath) -> State:
    return state.replace_here(aftermath=aftermath, has_bodies=False)


def leave_bodies(context: Context) -> Step[State]:
    """As an ambush may."""
    here = context.state.here
    if not here.aftermath or not here.aftermath.foes_down:
        raise GmkitError("No fight has left any guards down here.")
    require(not here.has_bodies, "Those bodies are among the obstacles already.")
    scenario, state = with_bodies(context, context.state.replace_here(has_bodies=True))
    return Step(state, "There are bodies to hide.", public=True, scenario=scenario)


def close_aftermath(context: Context) -> Step[State]:
    require(context.state.here.aftermath, "No fight has ended here.")
    return Step(context.state.replace_here(aftermath=None), "The fight is put behind them.")


MOVES: tuple[Move, ...] = (fight_here, leave_bodies, close_aftermath)
