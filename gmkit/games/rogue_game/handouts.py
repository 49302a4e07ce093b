"""The read-aloud text and the pictures that are at hand in a zone."""

from gmkit.engine.handouts import Handout, handouts_of, portrait, scenario_handouts

from .scenario import Guard, Scenario
from .state import State, current_zone


def guard_portrait(scenario: Scenario, guard: Guard) -> Handout:
    """It comes down with the zone, or it would give away that the next one has the same guard."""
    block = scenario.stat_block(guard.kind)
    image = guard.image or (block.image if block else "")
    return portrait(guard.label, image)._replace(lasts_the_scene=False)


def handouts(scenario: Scenario, state: State) -> list[Handout]:
    """The scenario's own text opens the run. After the first zone it stands in only where a zone has none."""
    zone = current_zone(scenario, state)
    opening, picture = scenario_handouts(scenario)
    has_opening = zone.id == scenario.zones[0].id or not zone.read_aloud
    return [
        *handouts_of(zone.name, zone),
        *([opening, picture] if has_opening else [picture]),
        *(guard_portrait(scenario, guard) for guard in zone.guards),
        *(portrait(pc.name, pc.image) for pc in scenario.party.members),
    ]
