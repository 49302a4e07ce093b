"""A run on paper: the party's dice, the map, each zone with its stock, the stat blocks and the odds."""

from pathlib import Path

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.engine.odds import chances
from gmkit.engine.words import join_words, percent, pluralize
from gmkit.ui.paper import boxes, facts, grid, write_in

from .. import odds, rules
from ..moves.zones import describe_exits
from ..rules import LADDER
from ..scenario import FACTORS, SYSTEM_NAMES, SYSTEMS, Scenario, StatBlock, Zone
from ..state import begin
from .lists import stat_lines
from .route_map import labelled_map, names_of
from .zone_text import zone_text

TIES = {
    "stand": "A tie costs no size, and beats nothing.",
    "win": "A tie is a win.",
    "lose": "A tie is a loss.",
}
LAST_DIE = {
    "fails": "Spending the last Shadow Die loses the run.",
    "spendable": "The last Shadow Die may be spent.",
}
GAP = "\N{EM SPACE} "
PAPER = """
:root { --quiet: #5c5547; }
.route-map { margin: 0 auto; max-width: calc(var(--lanes) * 22em); }
.route-map .place, .zone-card li { break-inside: avoid; }
.zone-card h4 { margin: .4em 0 0; color: var(--quiet); font: 600 .8em/1.75 sans-serif; break-after: avoid; }
.zone-card { margin-bottom: .6em; }
.zone-card .obstacles { list-style-type: "☐ "; }
.spoken { margin: .4em 0; padding-left: .8em; border-left: 3px solid #8a5a00; }
"""


def printout(scenario: Scenario) -> Node:
    stocks = [f"{scenario.stock(zone)} Light" for zone in scenario.zones]
    routes = labelled_map(scenario.routes, names_of(scenario), stocks)
    blocks = [stat_card(block) for block in scenario.guards]
    return [
        h.style[Markup(Path(__file__).with_name("map.css").read_text("utf-8") + PAPER)],
        facts(
            {
                "Goal": scenario.goal,
                "Side goals": [h.div[boxes(1), " ", goal] for goal in scenario.side_goals],
            }
        ),
        h.h2["The party"],
        party(scenario),
        [h.h2["Routes"], routes] if scenario.has_exits else None,
        h.h2["Zones"],
        [zone_card(scenario, zone) for zone in scenario.zones],
        [h.h2["Stat blocks"], h.div(".cards")[blocks]] if blocks else None,
        h.h2["Odds"],
        h.div(".cards")[run_odds(scenario), contest_odds(scenario)],
    ]


def sizes(start: int | None = None) -> Node:
    return [[boxes(1, int(size == start)), f" d{size}", GAP] for size in LADDER]


def party(scenario: Scenario) -> Node:
    pcs, house = scenario.party, scenario.house_rules
    factors = [[boxes(1, int(factor in pcs.factors)), f" {label}", GAP] for factor, label in FACTORS.items()]
    order = "in marching order" if pcs.order == "marching" else "by popcorn"
    return facts(
        {
            "PCs": join_words(pc.name for pc in pcs.members) if pcs.members else write_in(),
            "System": f"{SYSTEM_NAMES[pcs.system]}, whose pool is {SYSTEMS[pcs.system].words}",
            "Shadow Dice": [h.b[pcs.pool], " in a full pool ", boxes(pcs.pool)],
            "Their size": sizes(begin(scenario).shadow.die),
            "Factors": factors,
            "Max HP lost": write_in(),
            "Rounds": [f"{pluralize(scenario.round_minutes, 'minute')} each, {order} ", write_in()],
            "House rules": f"{TIES[house.ties]} {LAST_DIE[house.last_die]}",
        }
    )


def zone_card(scenario: Scenario, zone: Zone) -> Node:
    stock = scenario.stock(zone)
    return h.article(".zone-card")[
        h.h3[zone.name],
        facts(
            {
                "Light Dice": [h.b[stock], " ", boxes(stock)],
                "Their size": sizes(LADDER[0] if zone is scenario.zones[0] else None),
                "It leads": describe_exits(scenario, zone),
            }
        ),
        zone_text(zone),
    ]


def stat_card(block: StatBlock) -> Node:
    return h.article[h.h3[block.name, " ", h.small[f"{block.number} in a patrol"]], stat_lines(block)]


def run_odds(scenario: Scenario) -> Node:
    start, most = begin(scenario), odds.largest_stock(scenario)

    def line(spend: int) -> list[Node]:
        wins = (percent(odds.win_chance(scenario, start, spend, help=help)) for help in (True, False))
        return [h.b[f"{spend}, as planned"] if spend == min(scenario.spend, most) else spend, *wins]

    heads = ["Light spent a zone", "With help", "Without"]
    return h.article[h.h3["To get through, by the best way"], grid(heads, map(line, range(1, most + 1)))]


def contest_odds(scenario: Scenario) -> Node:
    def line(shadow: int) -> list[Node]:
        rolls = (rules.contest(light, shadow, scenario.house_rules.ties, help=True) for light in LADDER)
        return [h.b[f"d{shadow}"], *(percent(chances(roll).get("lost", 0)) for roll in rolls)]

    heads = ["Light:", *(f"d{light}" for light in LADDER)]
    return h.article[h.h3["For each Shadow Die to lose, with help"], grid(heads, map(line, LADDER))]
