"""The players' screen."""

import htpy as h
from htpy import Node

from gmkit.engine.words import pluralize
from gmkit.ui.draw import badge, dice_pool

from ..public import Public, PublicZone
from .ladder import ladder
from .map_layout import lay_out
from .route_map import route_map, way_back

DICE_IN_A_ROW = 8
MOST_DICE_DRAWN = 2 * DICE_IN_A_ROW - 1  # which leaves a place for “+4”
LETTERS_ACROSS = 100  # of names on the map, which can be read across a room
MOST_STEPS = 6
ROOMY_PCS = 5  # with more than these, their names are smaller


def public_view(run: Public) -> Node:
    return [
        h.header[h.p(".where")[run.zone], run.goal and h.p(".goal")[run.goal]],
        known_map(run.map),
        h.div(".halves")[pool_card(run), seen_card(run)],
        party_row(run),
    ]


def known_map(zones: tuple[PublicZone, ...]) -> Node:
    if len(zones) == 1:
        return None
    exits = tuple(zone.leads_to for zone in zones)
    layout = lay_out(exits)
    here = next(step for step, zone in zip(layout.steps, zones, strict=True) if zone.is_here)
    end = min(here + 1, max(layout.steps)) + 1
    room = min(max(3, LETTERS_ACROSS // max(len(zone.name) for zone in zones)), MOST_STEPS)

    def draw_zone(place: int) -> Node:
        zone = zones[place]
        label = f"✓ {zone.name}" if zone.visited and not zone.is_here else zone.name
        if back := layout.ways_back[place]:
            label += f" {way_back([zones[to].name for to in back])}"
        return h.span(class_=["zone", zone.is_here and "here", not zone.visited and "ahead"])[label]

    # The stylesheet shows the first on a television, and the second on a phone.
    return [
        route_map(exits, draw_zone, steps=range(max(0, end - room), end)),
        route_map(exits, draw_zone, steps=range(max(0, here - 1), end), downward=True),
    ]


def pool_card(run: Public) -> Node:
    places = min(max(run.dice, run.full_pool), MOST_DICE_DRAWN + 1)
    is_two_rows = places > DICE_IN_A_ROW
    columns = (places + 1) // 2 if is_two_rows else places
    ending = h.p(class_=["ending", "good" if run.status == "won" else "bad"])[f"The run is {run.status}"]
    return h.section(class_=["shadow", is_two_rows and "many"], style=f"--columns:{columns}")[
        dice_pool(run.dice, run.full_pool, run.die, "violet", most=MOST_DICE_DRAWN),
        h.p(".count")[h.b[pluralize(run.dice, "Shadow Die", "Shadow Dice")], f" at d{run.die}"],
        ladder(run.die, "violet") if run.status == "playing" else ending,
        h.p(".tags")[
            badge(f"Round {run.round} · {pluralize(run.minutes, 'minute')}"),
            [badge(factor, "warm") for factor in run.factors],
            badge(f"−{run.max_hp_lost} maximum HP", "bad") if run.max_hp_lost else None,
        ],
    ]


def seen_card(run: Public) -> Node:
    lists = {
        "Guards": [h.li[name] for name in run.guards],
        "Obstacles": [
            h.li[h.s[each.name], " ✓"] if each.passed else h.li[each.name] for each in run.obstacles
        ],
        "Side goals met": [h.li(".good")[name, " ✓"] for name in run.goals_met],
    }
    lines = sum(map(len, lists.values()))
    if not lines:
        return None
    return h.section(".seen", style=f"--lines:{lines}")[
        [h.div[h.h2[title], h.ul[items]] for title, items in lists.items() if items]
    ]


def party_row(run: Public) -> Node:
    pcs = [h.li(".done")[f"✓ {pc.name}"] if pc.has_acted else h.li[pc.name] for pc in run.party]
    return h.ul(class_=["pcs", len(pcs) > ROOMY_PCS and "many"])[pcs] if pcs else None
