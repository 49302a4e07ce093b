"""Going from zone to zone, changing the zones, and ending the run."""

from typing import Any, Literal

from gmkit.engine.errors import require
from gmkit.engine.model import Name, Text, by_id
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, find_named, pluralize
from gmkit.scenario.edits import revise, with_item_changed, without_item

from .. import rules
from ..rules import BREATHER_MINUTES, LADDER, Breather, Light
from ..scenario import MAX_LIGHT, Scenario, Stock, Zone
from ..state import Context, State, current_zone, enter_zone, in_play, light_on_leaving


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
    return scenario.index_of(zone) < scenario.index_of(current_zone(scenario, state))


def next_zone(
    context: Context, *, breather: Breather = "none", interrupted: bool = False, to: str = ""
) -> Step[State]:
    scenario, state = context.scenario, in_play(context.state)
    zone = (
        find_named(to, scenario.zones, "zone") if to else scenario.zone_after(current_zone(scenario, state))
    )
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
    """Next after this zone, or else last."""
    scenario = context.scenario
    zones: list[Any] = list(scenario.zones)
    index = len(zones) if last else scenario.index_of(current_zone(scenario, context.state)) + 1
    zones.insert(index, {"name": name, "light_dice": light_dice})
    return Step(context.state, as_sentence(f"New zone: {name}"), scenario=revise(scenario, zones=zones))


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
    scenario = revise(
        context.scenario,
        zones=with_item_changed(
            zones, old, name=name, light_dice=light_dice, read_aloud=read_aloud, notes=notes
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
    scenario = revise(context.scenario, zones=without_item(zones, old))
    return Step(state, as_sentence(f"Zone removed: {old.name}"), scenario=scenario)


MOVES: tuple[Move, ...] = (next_zone, end_run, add_zone, change_zone, remove_zone)
