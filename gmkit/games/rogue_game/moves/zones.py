"""Going from zone to zone, changing the zones, and ending the run."""

from collections.abc import Sequence
from typing import Any, Literal

from gmkit.engine.errors import GmkitError, require
from gmkit.engine.model import Name, Text, by_id, toggle
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, find_named, join_words, pluralize
from gmkit.scenario.edits import revise, with_item_changed, without_item

from .. import rules
from ..rules import BREATHER_MINUTES, LADDER, Breather, Light
from ..scenario import MAX_LIGHT, Scenario, Stock, Zone
from ..state import Context, State, current_zone, enter_zone, in_play, light_on_leaving, without_lost_ways


def explain_next_light(light: Light) -> str:
    """Why the next zone's Light Die is the size that it is."""
    size = rules.next_light_die(light)
    if rules.light_steps(light) != 0 and size == light.die:
        return "as high as it goes" if size == LADDER[0] else "as low as it goes"
    reasons = []
    if light.slips:
        reasons.append(f"up {pluralize(light.slips, 'size')} for the Shadow lost")
    if rules.is_all_beaten(light):
        reasons.append("down one as the whole stock was beaten")
    return ", ".join(reasons) or "unchanged"


def is_behind(scenario: Scenario, state: State, zone: Zone) -> bool:
    here = current_zone(scenario, state)
    is_earlier = scenario.index_of(zone) < scenario.index_of(here)
    return zone.id in state.visits and is_earlier


def usual_way(scenario: Scenario, state: State) -> Zone | None:
    """Where the party goes if nobody says: its one way on, or else its one way back. None is out, to win."""
    here = current_zone(scenario, state)
    if scenario.is_final(here):
        return None
    exits = scenario.exits_of(here)
    ways = [zone for zone in exits if not is_behind(scenario, state, zone)] or exits
    if len(ways) > 1:
        raise GmkitError(f"Say which way the party goes: {join_words((zone.name for zone in ways), 'or')}.")
    return ways[0]


def next_zone(
    context: Context, *, breather: Breather = "none", interrupted: bool = False, to: str = ""
) -> Step[State]:
    scenario, state = context.scenario, in_play(context.state)
    zone = find_named(to, scenario.zones, "zone") if to else usual_way(scenario, state)
    if zone is None:
        return Step(
            state.replace(status="won"), "The party is through. The run is won.", public=True, star=True
        )
    require(zone.id != state.zone, f"The party is in {zone.name} already.")
    if zone.id in state.visits:
        require(
            breather == "none", f"The party has been in {zone.name} before, so there is no second breather."
        )
        way = "back" if is_behind(scenario, state, zone) else "on"
        says = as_sentence(f"The party goes {way} to {zone.name}")
        return Step(enter_zone(scenario, state, zone), says, public=True, star=True)

    require(breather != "boost" or state.shadow.die < LADDER[0], "The Shadow Dice are d20 already.")
    shadow = (
        state.shadow if interrupted else rules.after_breather(state.shadow, breather, scenario.party.pool)
    )
    minutes = state.minutes if breather == "none" else state.minutes + BREATHER_MINUTES
    if breather == "none":
        rest = ""
    elif interrupted:
        rest = "The breather is interrupted. "
    elif breather == "refill":
        rest = f"A breather refills the pool to {shadow.dice}. "
    else:
        rest = f"A breather boosts the pool to d{shadow.die}. "
    entering, light = f"{rest}The party enters {zone.name}", light_on_leaving(state)
    return Step(
        enter_zone(scenario, state, zone).replace(shadow=shadow, minutes=minutes),
        f"{entering}, where Light is d{rules.next_light_die(light)}: {explain_next_light(light)}.",
        public_says=as_sentence(entering),
        star=True,
    )


def end_run(context: Context, *, why: Literal["alerted", "dead", "captured", "incapacitated"]) -> Step[State]:
    what = "The whole complex is alerted" if why == "alerted" else f"The party is {why}"
    state = in_play(context.state).replace(status="lost")
    return Step(state, f"{what}. The run is lost.", public=True, star=True)


def add_zone(
    context: Context, *, name: Name, light_dice: Stock | None = None, last: bool = False
) -> Step[State]:
    """Next after this zone, or else last. Where that zone has exits, it is one more, and leads where they do."""
    scenario = context.scenario
    before = scenario.zones[-1] if last else current_zone(scenario, context.state)
    changed = before.replace(exits=(*before.exits, name) if before.exits else (), final=False)
    is_final = before.final or (bool(before.exits) and scenario.is_final(before))
    new = {"name": name, "light_dice": light_dice, "exits": before.exits, "final": is_final}
    zones: list[Any] = list(scenario.zones)
    index = scenario.index_of(before)
    zones[index : index + 1] = [changed, new]
    scenario = revise(scenario, zones=zones)
    return Step(
        without_lost_ways(scenario, context.state), as_sentence(f"New zone: {name}"), scenario=scenario
    )


def set_exits(
    context: Context, *, zone: str, exits: tuple[Name, ...] = (), final: bool = False
) -> Step[State]:
    """Write afresh where a zone leads. With no exits, that is the next zone."""
    zones = context.scenario.zones
    old = find_named(zone, zones, "zone")
    scenario = revise(context.scenario, zones=with_item_changed(zones, old, exits=exits, final=final))
    says = f"{old.name} now leads {describe_exits(scenario, old)}"
    return Step(without_lost_ways(scenario, context.state), as_sentence(says), scenario=scenario)


def describe_exits(scenario: Scenario, zone: Zone) -> str:
    """To follow the word “leads”."""
    ways = [f"to {each.name}" for each in scenario.exits_of(zone)]
    if scenario.is_final(zone):
        ways.append("out, which wins the run")
    return join_words(ways, "or")


def show_way(context: Context, *, to: str, zone: str = "") -> Step[State]:
    """Put an exit on the players' map, or take it off. It is from this zone, or another that they have been in."""
    scenario, state = context.scenario, context.state
    start = find_named(zone, scenario.zones, "zone") if zone else current_zone(scenario, state)
    require(start.id in state.visits, f"The party has not been in {start.name}.")
    way, visit = find_named(to, scenario.exits_of(start), "way on"), state.visits[start.id]
    visit = visit.replace(ways_shown=toggle(visit.ways_shown, way.id))
    seen = "shown to" if way.id in visit.ways_shown else "hidden from"
    says = f"The way to {way.name} is {seen} the players."
    return Step(state.replace(visits=state.visits | {start.id: visit}), says)


def with_exits_replaced(zones: Sequence[Zone], old: Zone, names: Sequence[str]) -> list[Zone]:
    """Whatever named that zone as an exit leads to these instead."""

    def replaced(zone: Zone) -> Zone:
        if old.name not in zone.exits:
            return zone
        at, others = zone.exits.index(old.name), [name for name in names if name != zone.name]
        return zone.replace(exits=(*zone.exits[:at], *others, *zone.exits[at + 1 :]))

    return [replaced(zone) for zone in zones]


def restock(light: Light, old_stock: int, stock: int) -> Light:
    """A zone's Light once its stock is changed. The dice already spent stay spent."""
    dice = min(max(light.dice + stock - old_stock, 0), MAX_LIGHT)
    is_untouched = light.dice >= old_stock
    return light._replace(dice=dice, clean=dice > 0 if is_untouched else light.clean)


def change_zone(
    context: Context,
    *,
    zone: str,
    name: Name,
    light_dice: Stock | None = None,
    read_aloud: Text = "",
    notes: Text = "",
) -> Step[State]:
    """Write a zone's name, stock and prose afresh. Its guards and obstacles stay."""
    state, zones = context.state, context.scenario.zones
    old = find_named(zone, zones, "zone")
    following = with_exits_replaced(zones, old, [name])
    scenario = revise(
        context.scenario,
        zones=with_item_changed(
            following, old, name=name, light_dice=light_dice, read_aloud=read_aloud, notes=notes
        ),
    )
    if visit := state.visits.get(old.id):
        light = restock(visit.light, scenario.stock(old), scenario.stock(by_id(scenario.zones, old.id)))
        state = state.replace(visits=state.visits | {old.id: visit.replace(light=light)})
    return Step(state, as_sentence(f"Zone changed: {name}"), scenario=scenario)


def remove_zone(context: Context, *, zone: str) -> Step[State]:
    state, zones = context.state, context.scenario.zones
    old = find_named(zone, zones, "zone")
    require(old.id != state.zone, f"The party is in {old.name}. It must leave before the zone is removed.")
    state = state.replace(
        visits={id: visit for id, visit in state.visits.items() if id != old.id},
        slips_on_return={id: slips for id, slips in state.slips_on_return.items() if id != old.id},
    )
    scenario = revise(context.scenario, zones=without_item(bypassing(context.scenario, old), old))
    return Step(
        without_lost_ways(scenario, state), as_sentence(f"Zone removed: {old.name}"), scenario=scenario
    )


def bypassing(scenario: Scenario, old: Zone) -> list[Zone]:
    """The zones, with those that led to this one leading where it did, so that no route is cut."""
    zones = list(scenario.zones)
    if not scenario.has_exits:
        return zones
    for place, zone in enumerate(zones):
        exits = scenario.exits_of(zone)
        if exits == [old] and scenario.is_final(old):
            zone = zone.replace(final=True)
        if old in exits:
            zones[place] = zone.replace(exits=tuple(each.name for each in exits))
    return with_exits_replaced(zones, old, [each.name for each in scenario.exits_of(old)])


MOVES: tuple[Move, ...] = (next_zone, end_run, add_zone, change_zone, set_exits, show_way, remove_zone)
