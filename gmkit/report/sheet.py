"""A scenario on paper, for any game: its model says what there is to print."""

from collections.abc import Callable
from typing import Any

import htpy as h
from htpy import Node
from pydantic.fields import FieldInfo

from gmkit import games
from gmkit.engine.game import Row
from gmkit.engine.model import Model, Scenario
from gmkit.engine.shape import extra, is_doodle, label, shape, worded
from gmkit.engine.words import percent, spoken
from gmkit.engine.writing import lean
from gmkit.kit import doodle

from .paper import paper
from .tables import cell, columns

MOST_ROWS = 60
Wanted = Callable[[FieldInfo, object], bool]


def filled(scenario: Scenario) -> Scenario:
    """With the numbers that a game works out when they are left blank."""
    fill = getattr(games.find(scenario.game).part("prep"), "filled", None)
    return fill(scenario) if fill else scenario


def sheet(scenario: Scenario) -> str:
    game = games.find(scenario.game)
    return paper(
        scenario.title,
        h.p[h.i[game.title], scenario.about and f" · {scenario.about}"],
        getattr(game.part("prep"), "printed", printed)(scenario),
        h.footer[game.credit, " Where gmkit's rules differ from that, its manual says so."],
    )


def printed(scenario: Scenario) -> Node:
    """For a game that does not print itself."""
    game, fields = games.find(scenario.game), type(scenario).model_fields
    sections = {
        name: value
        for name, value in filled(scenario)
        if isinstance(value, Model) or (isinstance(value, tuple) and value and isinstance(value[0], Model))
    }
    return [
        facts(scenario, {"game", "title", "about", *sections}),
        [[h.h2[label(name, fields[name])], section(value)] for name, value in sections.items()],
        odds(game.odds(scenario)) if game.odds else None,
    ]


def odds(rows: list[Row]) -> Node:
    if not 0 < len(rows) <= MOST_ROWS:
        return (
            bool(rows) and h.p[f"The odds run to {len(rows):,} rows. The command “gmkit odds” prints them."]
        )

    def figure(name: str, value: object) -> str:
        return percent(value) if isinstance(value, float) and not name.startswith("mean") else cell(value, 1)

    head = h.tr[[h.th[spoken(name)] for name in columns(rows)]]
    return [
        h.h2["Odds"],
        h.table[head, [h.tr[[h.td[figure(*pair)] for pair in row.items()]] for row in rows]],
    ]


def section(value: Any) -> Node:
    if isinstance(value, Model):
        return facts(value, set())
    cards = [h.article[h.h3[named(part)], facts(part, {"name"}, is_notable)] for part in value]
    return h.div(".cards")[cards]


def named(part: Model) -> str:
    return str(getattr(part, "name", "") or getattr(part, "kind", ""))


def is_unusual(field: FieldInfo, value: object) -> bool:
    return bool(value != field.default)


def is_notable(field: FieldInfo, value: object) -> bool:
    """A card gives its usual values too, since paper cannot look them up. Only a usual yes, no or 0 is left out."""
    return is_unusual(field, value) or not (isinstance(value, bool) or value == 0)


def told(part: Model, but: set[str], wanted: Wanted | None) -> list[tuple[str, Node]]:
    """A part's fields that hold something."""
    return [
        (label(name, field), shown(field, value))
        for name, field in type(part).model_fields.items()
        if name not in but
        and (value := getattr(part, name)) not in (None, "", (), {})
        and (not wanted or wanted(field, value))
    ]


def facts(part: Model, but: set[str], wanted: Wanted | None = None) -> Node:
    return h.dl[[[h.dt[name], h.dd[value]] for name, value in told(part, but, wanted)]]


def shown(field: FieldInfo, value: Any) -> Node:
    if is_doodle(field):
        return doodle.picture(value)
    match lean(field.annotation, value) if isinstance(value, dict) else value:
        case Model() as part:
            rest = told(part, {"name" if getattr(part, "name", "") else "kind"}, is_unusual)
            return [h.b[named(part)], [[" · ", h.small[name.lower()], " ", inside] for name, inside in rest]]
        case tuple(items) if shape(shape(field.annotation).of).kind == "choice":
            return ", ".join(worded(field, item) for item in items)
        case tuple(items):
            return h.ul[[h.li[shown(field, item)] for item in items]]
        case dict(table):
            return h.ul[[h.li[h.b[key], " ", shown(field, item)] for key, item in table.items()]]
        case bool(flag):
            return cell(flag, 0)
        case plain:
            return worded(field, plain) if extra(field, "labels") else str(plain)
