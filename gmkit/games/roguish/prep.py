"""Help with filling the box: how many cards a table wants, and how long a level will be."""

from collections.abc import Callable, Mapping
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.words import percent, pluralize
from gmkit.ui.actions import choose
from gmkit.ui.controls import option_row
from gmkit.ui.draw import progress_bar, quiet_text

from . import odds, rules
from .scenario import Scenario

BLANK = {
    "title": "A new dungeon",
    "rooms": [
        {"name": "Guardroom", "doors": ["north", "east", "west"], "monster": True, "chest": True},
        {"name": "Stairwell", "doors": ["north"], "stairs": True},
    ],
    "monsters": [{"name": "Cellar toad"}],
    "treasures": [{"name": "Bent spoon"}],
}
MAX_COLUMNS = 30


def advice(scenario: Scenario, choices: Mapping[str, Any], soon: Callable[..., Any]) -> Node:
    players, rooms = choices.get("players", 4), scenario.rooms
    have = {kind: len(getattr(scenario, kind)) for kind in ("rooms", "monsters", "treasures")}
    have["stairs"] = sum(room.stairs for room in rooms)
    lairs, chests = sum(room.monster for room in rooms), sum(room.chest for room in rooms)
    return h.div(".stack")[
        h.h2["Cards for the table"],
        option_row("Players", {f"{n} players": choose(players=n) for n in (3, 4, 5)}, f"{players} players"),
        [stocked(kind, have[kind], *wanted) for kind, wanted in rules.advised(players).items()],
        quiet_text(
            f"{pluralize(lairs, 'room')} with a monster, and {chests} with a chest.",
            lairs > have["monsters"] and " The monsters will run out before the rooms do.",
            chests > have["treasures"] and " The treasures may run out.",
        ),
        h.h2["Rooms on the first level"],
        lengths(scenario)
        if have["stairs"]
        else h.p(".warm")["No room has stairs down, so there is only one level."],
    ]


def stocked(kind: str, have: int, least: int, most: int) -> Node:
    wanted = str(least) if least == most else f"{least} to {most}"
    return h.div(".stocked")[
        h.span[kind.title()],
        progress_bar(have, least, "warm" if have < least else ""),
        h.span[h.b[have], f" · aim for {wanted}"],
    ]


def lengths(scenario: Scenario) -> Node:
    rows = odds.table(scenario)
    mean, peak = sum(row["room"] * row["stairs"] for row in rows), max(row["stairs"] for row in rows)
    first = next(n for n, row in enumerate(rows) if row["stairs"])
    columns = [
        h.span(title=f"Room {row['room']}: {percent(row['stairs'])}")[
            h.i(style=f"height:{row['stairs'] / peak:.0%}"), h.small[row["room"] if n % 5 == 0 else ""]
        ]
        for n, row in enumerate(rows[first:][:MAX_COLUMNS])
    ]
    sure = next(row["room"] for row in rows if row["by_then"] >= 0.9)
    summary = f"The stairs are room {mean:.1f} on average, and nine times in ten have come by room {sure}."
    return h.div(".lengths", role="img", aria_label="The chance that each room is the stairs")[
        columns
    ], quiet_text(summary)
