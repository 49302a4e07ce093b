"""The Rogue Game's board."""

import htpy as h
from htpy import Node

from gmkit.engine.odds import chances
from gmkit.engine.words import percent
from gmkit.kit.acts import choose, do, sheet
from gmkit.kit.controls import button, counter, offer, rule
from gmkit.kit.draw import chance, die, drawn, pool, tag

from . import odds, panels, rules
from .rules import LADDER, Light, Shadow
from .sheets import SHEETS, Board, assumed, assuming
from .state import entered, place, zone_of

__all__ = ["SHEETS", "view"]


def view(table: Board) -> Node:
    scenario, state = table.scenario, table.state
    zone, first = zone_of(scenario, state), rules.party_first(state.shadow, state.light)
    return [
        track(tuple(zone.name for zone in scenario.zones), state.zone, tuple(state.visits)),
        h.div(".pools")[
            side("Shadow", "violet", state.shadow, scenario.party.pool, first),
            outlook(table),
            side("Light", "gold", state.light, scenario.stock(zone), not first),
        ],
        h.div(".moves")[moves(table)],
        h.div(".lists")[
            panels.guards(zone, scenario.guards, state.here.guards_shown),
            panels.obstacles(zone, state.here.passed, state.here.obstacles_shown),
            panels.party(scenario, state),
        ],
    ]


@drawn
def track(zones: tuple[str, ...], here: str, visited: tuple[str, ...]) -> Node:
    def stop(number: int, name: str) -> Node:
        label = f"✓ {name}" if name in visited and name != here else f"{number} · {name}"
        shown = button(
            label, sheet("leave", to=None if name == here else name, interrupted=False), on=name == here
        )
        return h.li(data_id=f"{name} {name == here}", data_in_view=name == here and "center")[shown]

    return h.nav(".track", aria_label="Zones")[
        h.ol[[stop(number, name) for number, name in enumerate(zones, 1)]],
        button("+ Zone", sheet("zone"), look="ghost small"),
    ]


@drawn
def side(name: str, look: str, held: Shadow | Light, full: int, first: bool) -> Node:
    meter = name.lower()
    return h.section(class_=["panel pool-of", meter])[
        h.header[h.h2[f"{name} Dice ", first and tag("goes first")], ladder(held.die, look)],
        h.div(".held")[
            counter(f"of {full}", held.dice, f"{meter}_dice"),
            counter("size", f"d{held.die}", f"{meter}_die", "size"),
            pool(held.dice, full, held.die, look, most=10),
        ],
    ]


@drawn
def ladder(size: int, look: str) -> Node:
    rungs = [die(sides, sides, look if sides == size else "spent") for sides in LADDER]
    return h.span(".ladder", role="img", aria_label=f"d{size}, on the ladder from d20 to d4")[rungs]


def outlook(table: Board) -> Node:
    scenario, state = table.scenario, table.state
    if state.status != "playing":
        return h.section(class_=["panel outlook over", "good" if state.status == "won" else "bad"])[
            h.b[f"The run is {state.status}"], button("Reopen it", do("set", meter="status", value="playing"))
        ]
    spend, help = assumed(table)
    return h.section(".panel.outlook")[
        chance(table.soon(lambda: odds.chance(scenario, state, spend, help)), "to get through, from here"),
        assuming(spend, help, odds.largest_stock(scenario)),
    ]


def moves(table: Board) -> Node:
    state, house = table.state, table.scenario.house_rules
    _, help = assumed(table)
    loses = chances(rules.contest(state.light.die, state.shadow.die, help, house.ties)).get("lost", 0)
    stake = "ends the run" if state.shadow.die == LADDER[-1] else "to lose a size"
    spare = rules.pay(state.shadow.dice, house.last_die)[1]
    risk = f"{percent(loses)} {stake}" if spare else "no dice to spare: ends the run"
    following = table.scenario.zones[place(table.scenario, state.zone) + 1 :]
    next_light = following and entered(table.scenario, state, following[0].name).light.die
    return [
        offer(table, "Contest", do("contest", help=help), under=risk, key="c", look="big primary"),
        button(
            "Help",
            choose(help=not help),
            under="on: 2 rolls" if help else "off: 1 roll",
            key="h",
            on=help,
            look="big",
        ),
        offer(
            table,
            "Free die",
            do("contest", help=help, free=True),
            under=f"{percent(loses)} to lose" if spare else "ends the run",
            key="f",
            look="big",
        ),
        button("DC only", sheet("dc"), key="d", look="big"),
        offer(table, "Just works", do("skulduggery"), key="j", look="big"),
        button("Ambush", sheet("ambush"), key="a", look="big"),
        button(
            "Leave zone" if following else "Finish",
            sheet("leave", to=None, interrupted=False),
            key="l",
            look="big",
            under=f"next Light d{next_light}" if following else "",
        ),
        rule("Play"),
    ]
