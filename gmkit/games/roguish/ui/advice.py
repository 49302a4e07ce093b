"""Help with filling the box: how many cards the players need, and how long a level will be."""

import htpy as h
from htpy import Node

from gmkit.engine.words import percent, pluralize
from gmkit.ui.choices import Choice
from gmkit.ui.context import AdviceContext
from gmkit.ui.controls import option_row
from gmkit.ui.draw import progress_bar, quiet_text

from .. import odds, rules
from ..piles import cards_for
from ..scenario import PILES, Scenario

PLAYERS = Choice("players", default=4)
MAX_COLUMNS = 30


def advice(context: AdviceContext[Scenario]) -> Node:
    scenario, players = context.scenario, context.choices[PLAYERS]
    counts: dict[str, int] = {pile: len(cards_for(pile, scenario)) for pile in PILES}
    counts["stairs"] = sum(room.stairs for room in scenario.rooms)
    no_stairs = h.p(".warm")["No room has stairs down, so there is only one level."]
    return h.div(".stack")[
        h.h2["Cards for the table"],
        option_row("Players", {f"{n} players": PLAYERS.set(n) for n in (3, 4, 5)}, f"{players} players"),
        [count_bar(what, counts[what], *advised) for what, advised in rules.advised_counts(players).items()],
        quiet_text(shortages(scenario)),
        h.h2["Rooms on the first level"],
        level_lengths(scenario) if counts["stairs"] else no_stairs,
    ]


def count_bar(what: str, count: int, least: int, most: int) -> Node:
    advised = str(least) if least == most else f"{least} to {most}"
    return h.div(".stocked")[
        h.span[what.title()],
        progress_bar(count, least, "warm" if count < least else ""),
        h.span[h.b[count], f" · aim for {advised}"],
    ]


def shortages(scenario: Scenario) -> str:
    lairs, chests = sum(room.monster for room in scenario.rooms), sum(room.chest for room in scenario.rooms)
    words = f"{pluralize(lairs, 'room')} with a monster, and {chests} with a chest."
    if lairs > len(scenario.monsters):
        words += " The monsters will run out before the rooms do."
    if chests > len(scenario.treasures):
        words += " The treasures may run out."
    return words


def level_lengths(scenario: Scenario) -> Node:
    rows = odds.odds_table(scenario)
    mean, peak = sum(row["room"] * row["stairs"] for row in rows), max(row["stairs"] for row in rows)
    first = next(n for n, row in enumerate(rows) if row["stairs"])
    columns = [
        h.span(title=f"Room {row['room']}: {percent(row['stairs'])}")[
            h.i(style=f"height:{row['stairs'] / peak:.0%}"), h.small[row["room"] if n % 5 == 0 else ""]
        ]
        for n, row in enumerate(rows[first:][:MAX_COLUMNS])
    ]
    likely = next(row["room"] for row in rows if row["by_then"] >= 0.9)
    return [
        h.div(".lengths", role="img", aria_label="The chance that each room is the stairs")[columns],
        quiet_text(
            f"The stairs are room {mean:.1f} on average, and nine times in ten have come by room {likely}."
        ),
    ]
