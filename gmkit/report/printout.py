"""A scenario on paper, for any game: its model says what there is to print."""

from collections.abc import Callable
from typing import Any

import htpy as h
from htpy import Node
from pydantic.fields import FieldInfo

from gmkit import games
from gmkit.engine.game import Row
from gmkit.engine.model import Model, Scenario
from gmkit.engine.words import humanize, percent
from gmkit.scenario.shape import (
    field_label,
    fields_of,
    is_doodle,
    is_one_line,
    is_picture,
    is_section,
    option_label,
    shape_of,
    without_defaults,
)
from gmkit.ui import doodle
from gmkit.ui.game_ui import ui_of
from gmkit.ui.paper import boxes, grid, write_in
from gmkit.ui.prose import prose
from gmkit.ui.rulebook import rulebook

from .document import html_document
from .printed_pictures import printed_pictures
from .tables import cell, columns

MAX_ROWS = 60
Wanted = Callable[[FieldInfo, object], bool]


def printout(scenario: Scenario) -> str:
    """What every scenario has, then the game's own part, and last its rules."""
    game = games.find(scenario.game)
    draw = ui_of(game).printout or from_model
    return html_document(
        scenario.title,
        h.p[h.i[game.title], scenario.about and f" · {scenario.about}"],
        prose(scenario.read_aloud, "read-aloud"),
        prose(scenario.notes),
        draw(scenario),
        counters(scenario),
        printed_pictures(scenario),
        rulebook(game.rules_page, ""),
        h.footer[game.credit, " Where gmkit's rules differ from that, its manual says so."],
    )


def counters(scenario: Scenario) -> Node:
    lines: list[list[Node]] = [
        [
            h.b[each.name],
            boxes(each.of, each.value) if each.of else write_in(str(each.value)),
            each.every and f"One more every {each.every}",
        ]
        for each in scenario.counters
    ]
    return [h.h2["Counters"], grid([], lines)] if lines else None


def from_model(scenario: Scenario) -> Node:
    """For a game that does not print itself."""
    game, fields = games.find(scenario.game), fields_of(type(scenario))
    sections = {
        name: value
        for name, value in game.fill_blanks(scenario)
        if value and name in fields and is_section(fields[name]) and name not in fields_of(Scenario)
    }
    return [
        fact_list(scenario, {*fields_of(Scenario), *sections}),
        [[h.h2[field_label(name, fields[name])], section(value)] for name, value in sections.items()],
        odds_table(game.odds(scenario)) if game.odds else None,
    ]


def odds_table(rows: list[Row]) -> Node:
    if not rows:
        return None
    if len(rows) > MAX_ROWS:
        return h.p[f"The odds run to {len(rows):,} rows. The command “gmkit odds” prints them."]

    def figure(name: str, value: object) -> str:
        return percent(value) if isinstance(value, float) and not name.startswith("mean") else cell(value, 1)

    lines = ([figure(*pair) for pair in row.items()] for row in rows)
    return [h.h2["Odds"], grid(map(humanize, columns(rows)), lines)]


def section(value: Any) -> Node:
    if isinstance(value, Model):
        return fact_list(value, set())
    cards = [h.article[h.h3[name_of(part)], fact_list(part, {"name"}, is_notable)] for part in value]
    return h.div(".cards")[cards]


def name_of(part: Model) -> str:
    return str(getattr(part, "name", "") or getattr(part, "kind", ""))


def is_unusual(field: FieldInfo, value: object) -> bool:
    return bool(value != field.default)


def is_notable(field: FieldInfo, value: object) -> bool:
    """A card gives its usual values too, since paper cannot look them up. Only a usual yes, no or 0 is left out."""
    return is_unusual(field, value) or not (isinstance(value, bool) or value == 0)


def facts(part: Model, leave_out: set[str], wanted: Wanted | None) -> list[tuple[str, Node]]:
    """The label and the value of each field that holds something."""
    return [
        (field_label(name, field), value_view(field, value))
        for name, field in fields_of(type(part)).items()
        if name not in leave_out
        and not is_picture(field)
        and (value := getattr(part, name)) not in (None, "", (), {})
        and (not wanted or wanted(field, value))
    ]


def fact_list(part: Model, leave_out: set[str], wanted: Wanted | None = None) -> Node:
    return h.dl[[[h.dt[name], h.dd[value]] for name, value in facts(part, leave_out, wanted)]]


def value_view(field: FieldInfo, value: Any) -> Node:
    if is_doodle(field):
        return doodle.doodle_image(value)
    match without_defaults(field.annotation, value) if isinstance(value, dict) else value:
        case Model() as part if is_one_line(type(part)):
            return name_of(part)
        case Model() as part:
            rest = facts(part, {"name" if getattr(part, "name", "") else "kind"}, is_unusual)
            return [
                h.b[name_of(part)],
                [[" · ", h.small[name.lower()], " ", inside] for name, inside in rest],
            ]
        case tuple(items) if shape_of(shape_of(field.annotation).of).kind == "option":
            return ", ".join(option_label(field, item) for item in items)
        case tuple(items):
            return h.ul[[h.li[value_view(field, item)] for item in items]]
        case dict(table):
            return h.ul[[h.li[h.b[key], " ", value_view(field, item)] for key, item in table.items()]]
        case bool(flag):
            return cell(flag, 0)
        case plain:
            return option_label(field, plain) if shape_of(field.annotation).kind == "option" else str(plain)
