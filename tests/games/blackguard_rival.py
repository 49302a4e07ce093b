"""Blackguard's odds by a second route, written apart from gmkit's rules, with icepool."""

from functools import cache
from math import sqrt

from icepool import Die, d

RED = Die(["!", "?", "", "", "£", "£"])


def one_roll(whites, blue, level):
    """A die of (change to Obstacles, change to Alert), at one of the five levels of Alert."""
    red = RED.map({"": ["", RED, "?", "!", "!"][level]})

    def score(hit, red, blue):
        found = "!" in (red, blue)
        return found * (2 if level == 4 else 1) - (hit or blue == "*"), int(found or red == "?")

    return Die.map(hits(whites), score, red, blue)


def hits(whites):
    return whites @ (d(3) == 1) > 0


def row(whites, blue):
    roll = cache(lambda level: one_roll(whites, blue, level))

    def step(obstacles, alert):
        if obstacles == 0 or alert > 10:
            return obstacles, alert
        return roll((alert + 1) // 3).map(lambda more, louder: (obstacles + more, alert + louder), star=True)

    ends = Die([(5, 0)]).map(step, star=True, repeat="inf")
    # Above 10 Alert, dividing r = E[r^(change + 1)] by r - 1 leaves a quadratic.
    change = roll(4).marginals[0]
    a, b, c = (float(change.probability(*case)) for case in [(">=", 2), (">=", 1), ("<", 0)])
    root = min(1, (sqrt(b * b + 4 * a * c) - b) / (2 * a))
    return {
        "success": float((hits(whites) | (blue == "*")).probability(True)),
        "finish": sum(float(ends.probability(end)) * root ** end[0] for end in ends),
        "top_alert": float(ends.marginals[1].probability(">", 10)),
    }


def ended_by_each_roll(whites, obstacles, alert, *, style, rolls):
    """The chance that the caper has ended after 0, 1, 2… rolls, playing forwards in exact fractions."""
    blue = Die(["!", "£", "£", "*", "*", "*"] if style else [""])
    roll = cache(lambda level: one_roll(whites, blue, level))

    def step(obstacles, alert):
        if obstacles == 0:
            return 0, 0
        level = min(4, (alert + 1) // 3)
        return roll(level).map(lambda more, louder: (obstacles + more, alert + louder), star=True)

    positions = [Die([(obstacles, alert)])]
    for _ in range(rolls):
        positions.append(positions[-1].map(step, star=True))
    return [float(each.marginals[0].probability(0)) for each in positions]


def table(scenario):
    """The same rows as `gmkit.odds`."""
    style = Die(["" if scenario.house_rules.safe_style else "!", "£", "£", "*", "*", "*"])
    whites = dict(zip(scenario.criminal.ranks, (3, 2, 1), strict=True))
    return [
        {"skill": skill, "style": granted} | row(whites[skill], style if granted else Die([""]))
        for skill in ("stealth", "charm", "breaking")
        for granted in (False, True)
    ]
