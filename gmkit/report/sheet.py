"""A scenario on paper, for any game: its model says what there is to print."""

from typing import Any

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.model import Model, Scenario
from gmkit.engine.shape import is_doodle, label
from gmkit.engine.words import spoken
from gmkit.kit import doodle

from .paper import paper
from .tables import cell, columns


def sheet(scenario: Scenario) -> str:
    game, fields = games.find(scenario.game), type(scenario).model_fields
    sections = {
        name: value
        for name, value in scenario
        if isinstance(value, Model) or (isinstance(value, tuple) and value and isinstance(value[0], Model))
    }
    rows = game.odds(scenario) if game.odds else []
    return paper(
        scenario.title,
        h.p[h.i[game.title], scenario.about and f" · {scenario.about}"],
        facts(scenario, {"game", "title", "about", *sections}, every=True),
        [[h.h2[label(name, fields[name])], section(value)] for name, value in sections.items()],
        bool(rows)
        and [
            h.h2["Odds"],
            h.table[
                h.tr[[h.th[spoken(name)] for name in columns(rows)]],
                [h.tr[[h.td[cell(value, 3)] for value in row.values()]] for row in rows],
            ],
        ],
        h.footer[game.credit, " Where gmkit's rules differ from that, its manual says so."],
    )


def section(value: Any) -> Node:
    if isinstance(value, Model):
        return facts(value, set(), every=True)
    return h.div(".cards")[[h.article[h.h3[named(part)], facts(part, {"name"})] for part in value]]


def named(part: Model) -> str:
    return str(getattr(part, "name", "") or getattr(part, "kind", ""))


def told(part: Model, but: set[str], every: bool = False) -> list[tuple[str, Node]]:
    """A part's fields that hold something. Unless `every`, those left as they come are passed over."""
    return [
        (label(name, field), doodle.picture(value) if is_doodle(field) else shown(value))
        for name, field in type(part).model_fields.items()
        if name not in but
        and (value := getattr(part, name)) not in (None, "", (), {})
        and (every or value != field.default)
    ]


def facts(part: Model, but: set[str], every: bool = False) -> Node:
    return h.dl[[[h.dt[name], h.dd[value]] for name, value in told(part, but, every)]]


def shown(value: Any) -> Node:
    match value:
        case Model():
            rest = told(value, {"name", "kind" if not getattr(value, "name", "") else "name"})
            return [h.b[named(value)], [[" ", h.small[name.lower()], " ", inside] for name, inside in rest]]
        case tuple():
            return h.ul[[h.li[shown(item)] for item in value]]
        case dict():
            return h.ul[[h.li[h.b[key], " ", shown(item)] for key, item in value.items()]]
    return cell(value, 3) if isinstance(value, bool) else str(value)
