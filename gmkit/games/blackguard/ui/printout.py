"""A caper on paper: the dice for each skill, the piles, and each job with what was prepared for it."""

import htpy as h
from htpy import Node

from gmkit.engine.words import humanize, join_words, percent, pluralize
from gmkit.ui.paper import boxes, facts, grid, write_in
from gmkit.ui.prose import prose

from .. import odds, rules
from ..rules import BANDS, SKILLS, WHITE_DICE, Band
from ..scenario import Caper, Scenario

BLANK_MEANS = {
    "blank": "nothing",
    "reroll": "roll it again, once",
    "suspicion": "Suspicion",
    "danger": "Danger",
}


def printout(scenario: Scenario) -> Node:
    criminal = scenario.criminal
    optional = [humanize(name).lower() for name, is_on in scenario.house_rules if is_on]
    return [
        h.h2[criminal.name],
        prose(criminal.description),
        skills(scenario),
        dice(scenario),
        h.p[f"Optional rules in use: {join_words(optional)}."] if optional else None,
        h.h2["Alert"],
        grid(["Alert", "", "The guards", "A blank on the Danger die", "Danger adds"], map(band_line, BANDS)),
        [caper_section(number, caper) for number, caper in enumerate(scenario.capers, 1)],
    ]


def skills(scenario: Scenario) -> Node:
    def line(skill: rules.Skill, rank: rules.Rank) -> list[Node]:
        plain, stylish = (
            odds.attempt_risk(scenario.attempt_with(skill, style=style), 0) for style in (False, True)
        )
        return [h.b[SKILLS[skill]], rank, WHITE_DICE[rank], percent(plain.success), percent(stylish.success)]

    heads = ["Skill", "Rank", "White dice", "Success", "With the Style die"]
    return grid(heads, (line(*pair) for pair in scenario.criminal.ranks.items()))


def dice(scenario: Scenario) -> Node:
    style = rules.SAFE_STYLE if scenario.house_rules.safe_style else rules.STYLE
    lines: list[list[Node]] = [
        [h.b[f"{die.name}, {die.color}"], *map(str.capitalize, die.symbols)]
        for die in (rules.WHITE, rules.DANGER, style)
    ]
    return grid(["On a d6", *"123456"], lines)


def band_line(band: Band) -> list[Node]:
    following = [other.least for other in BANDS if other.least > band.least]
    span = f"{band.least} to {following[0] - 1}" if following else f"{band.least} and up"
    track = boxes(following[0] - max(band.least, 1)) if following else boxes(5)
    return [span, track, band.guards, BLANK_MEANS[band.blank], pluralize(band.danger_adds, "Obstacle")]


def caper_section(number: int, caper: Caper) -> Node:
    obstacles = [h.li[boxes(1), " ", each.name, prose(each.note)] for each in caper.obstacles]
    # The first caper's is at the top of the page.
    read_aloud = prose(caper.read_aloud, "read-aloud") if number > 1 else None
    return [
        h.h2[f"Caper {number}"],
        read_aloud,
        facts(
            {
                "Place": caper.place or write_in(),
                "Prize": caper.prize or write_in(),
                "Mystery": caper.mystery or write_in(),
                "Its answer": caper.answer,
                "Obstacles left": write_in(str(rules.OBSTACLES)),
                "Cash": write_in(),
                "Obstacles": h.ol[obstacles] if obstacles else None,
                "Cover": " · ".join(caper.cover),
                "People": " · ".join(caper.people),
                "Barriers": " · ".join(caper.barriers),
                "Swag": " · ".join(caper.swag),
            }
        ),
    ]
