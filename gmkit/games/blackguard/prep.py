"""Preparing a caper: what the Criminal's skills and the house rules do to the odds."""

from collections.abc import Callable, Mapping
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.game import Row
from gmkit.engine.words import join_words, percent, pluralize
from gmkit.ui.actions import choose
from gmkit.ui.controls import option_row
from gmkit.ui.draw import progress_bar, quiet_text

from . import art, odds
from .rules import OBSTACLES, SKILLS, TOP
from .scenario import Caper, Scenario

BLANK = {
    "title": "A new caper",
    "criminal": {"name": "The Criminal", "good": "stealth", "average": "charm", "bad": "breaking"},
}
COLUMNS = {
    "success": ("One roll succeeds", ""),
    "finish": ("The caper ever ends", ""),
    "top_alert": (f"Alert passes {TOP.least - 1}", "bad"),
}


def advice(scenario: Scenario, choices: Mapping[str, Any], soon: Callable[[Callable[[], Any]], Any]) -> Node:
    skill, style = choices.get("skill", scenario.criminal.best), choices.get("style", False)
    attempt = scenario.attempt(skill, style)
    rows = soon(lambda: odds.table(scenario))
    slope = soon(lambda: [odds.ever("finish", attempt, alert=alert) for alert in range(TOP.least + 1)])
    styles = {"No Style die": choose(style=False), "Style on every roll": choose(style=True)}
    return [
        h.h2["Using one skill on every roll"],
        option_row("The Style die", styles, list(styles)[style]),
        by_skill(scenario, [row for row in rows if row["style"] == style]) if rows else quiet_text("…"),
        h.h2[f"The chance of clearing {OBSTACLES} Obstacles, by Alert"],
        option_row(
            "The skill", {each.capitalize(): choose(skill=each) for each in SKILLS}, skill.capitalize()
        ),
        by_alert(slope) if slope else quiet_text("…"),
        h.h2["Prepared"],
        h.ol[[h.li[h.b[f"Caper {n}: "], readiness(caper)] for n, caper in enumerate(scenario.capers, 1)]],
    ]


def by_skill(scenario: Scenario, rows: list[Row]) -> Node:
    def line(row: Row) -> Node:
        dice = [art.white(row["skill"])] * scenario.attempt(row["skill"], False).whites
        cells = [
            h.td[percent(row[key]), progress_bar(row[key], 1, look)] for key, (_, look) in COLUMNS.items()
        ]
        return h.tr[h.th(scope="row")[row["skill"].capitalize(), h.div[dice]], cells]

    return h.table[h.tr[h.th["Skill"], [h.th[title] for title, _ in COLUMNS.values()]], map(line, rows)]


def by_alert(chances: list[float]) -> Node:
    return h.ol(".slope")[
        [
            h.li(class_=art.hue(alert))[
                h.small[percent(chance)],
                h.i(style=f"height:{chance * 80:.0f}px"),
                f"{alert}{'+' * (alert == TOP.least)}",
            ]
            for alert, chance in enumerate(chances)
        ]
    ]


def readiness(caper: Caper) -> str:
    prompts = len(caper.cover + caper.people + caper.barriers)
    blank = [part for part in ("place", "prize", "mystery") if not getattr(caper, part)]
    has = [
        pluralize(len(caper.obstacles), "obstacle"),
        pluralize(prompts, "prompt"),
        f"{len(caper.swag)} swag",
    ]
    return f"{join_words(has)}." + f" Its {join_words(blank)} will be suggested." * bool(blank)
