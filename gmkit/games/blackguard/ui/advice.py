"""Preparing a caper: what the Criminal's skills and the house rules do to the odds."""

import htpy as h
from htpy import Node

from gmkit.engine.deferred import PENDING, DeferredWork
from gmkit.engine.game import Row
from gmkit.engine.words import join_words, percent, pluralize
from gmkit.ui.choices import Choice
from gmkit.ui.context import AdviceContext
from gmkit.ui.controls import option_row
from gmkit.ui.draw import progress_bar, quiet_text

from .. import odds
from ..rules import OBSTACLES, SKILLS, TOP_BAND, Skill
from ..scenario import Caper, Scenario
from ..state import Job
from .drawings import alert_label, band_class, rolls_text, white_dice

SKILL = Choice[Skill | None]("skill", default=None)  # at first, the Criminal's good skill
ALWAYS_STYLE = Choice("always_style", default=False)
# The heading of each column of the odds, and the colour of its bars.
COLUMNS = {
    "success": ("One roll succeeds", ""),
    "finish": ("The caper ever ends", ""),
    "top_alert": (f"Alert passes {TOP_BAND.least - 1}", "bad"),
}


def advice(context: AdviceContext[Scenario]) -> Node:
    scenario, result_or_defer = context.scenario, context.deferred.result_or_defer
    skill, style = context.choices[SKILL] or scenario.criminal.good_skill, context.choices[ALWAYS_STYLE]
    attempt, alerts = scenario.attempt_with(skill, style=style), range(TOP_BAND.least + 1)
    rows = result_or_defer(lambda: [row for row in odds.odds_table(scenario) if row["style"] == style])
    by_alert = result_or_defer(lambda: [odds.chance_ever("finish", attempt, alert=alert) for alert in alerts])

    never, always = "No Style die", "Style on every roll"
    styles = {never: ALWAYS_STYLE.set(False), always: ALWAYS_STYLE.set(True)}
    return [
        h.h2["Using one skill on every roll"],
        option_row("The Style die", styles, always if style else never),
        quiet_text("…") if rows is PENDING else skill_table(scenario, rows, context.deferred),
        h.h2[f"The chance of clearing {OBSTACLES} Obstacles, by Alert"],
        option_row("The skill", {each.capitalize(): SKILL.set(each) for each in SKILLS}, skill.capitalize()),
        quiet_text("…") if by_alert is PENDING else alert_chart(by_alert),
        h.h2["Prepared"],
        h.ol[[h.li[h.b[f"Caper {n}: "], readiness(caper)] for n, caper in enumerate(scenario.capers, 1)]],
    ]


def skill_table(scenario: Scenario, rows: list[Row], deferred: DeferredWork) -> Node:
    def line(row: Row) -> Node:
        attempt = scenario.attempt_with(row["skill"], style=row["style"])
        dice = white_dice(attempt.skill, attempt.whites)
        rolls = rolls_text(deferred.result_or_defer(lambda: odds.median_rolls(attempt)))
        cells = [
            h.td[percent(row[key]), progress_bar(row[key], 1, color)] for key, (_, color) in COLUMNS.items()
        ]
        return h.tr[h.th(scope="row")[row["skill"].capitalize(), h.div[dice]], h.td[rolls], cells]

    titles = ["Skill", "Likely rolls", *(title for title, _ in COLUMNS.values())]
    return h.table[h.tr[[h.th[title] for title in titles]], map(line, rows)]


def alert_chart(chances: list[float]) -> Node:
    bars = [
        h.li(class_=band_class(alert))[
            h.small[percent(chance)], h.i(style=f"height:{chance * 80:.0f}px"), alert_label(alert)
        ]
        for alert, chance in enumerate(chances)
    ]
    return h.ol(".slope")[bars]


def readiness(caper: Caper) -> str:
    """What has been prepared for a caper, and what is left to chance."""
    prompts = len(caper.cover + caper.people + caper.barriers)
    prepared = join_words(
        [pluralize(len(caper.obstacles), "obstacle"), pluralize(prompts, "prompt"), f"{len(caper.swag)} swag"]
    )
    if blank := [part for part in Job._fields if not getattr(caper, part)]:
        return f"{prepared}. Its {join_words(blank)} will be suggested."
    return f"{prepared}."
