"""The parts of the Replay page."""

from bisect import bisect
from collections.abc import Sequence
from typing import Any, TypeVar

import htpy as h
from htpy import Node

from gmkit.engine.log import Entry
from gmkit.engine.table import Table
from gmkit.engine.words import clipped, counted, spoken
from gmkit.history import History
from gmkit.kit import chart
from gmkit.kit.acts import act, choose
from gmkit.kit.controls import button, dialog, either
from gmkit.kit.draw import bar, chance, drawn, quiet, row
from gmkit.report import recap

from .timeline import Branch, Tally, Timeline

T = TypeVar("T")
SPEEDS = {"Slow": 3.0, "Steady": 1.2, "Fast": 0.3}
NEAR = 20


def near(items: Sequence[T], at: int) -> Sequence[T]:
    """A long list is shown around the cursor."""
    start = max(0, at // NEAR * NEAR - NEAR)
    return items[start : start + 3 * NEAR]


@drawn
def transport(playing: bool, speed: str) -> Node:
    return h.div(".transport")[
        row(
            button("|‹", act("step", -(10**9)), name="To the start", key="Home", look="icon"),
            button("‹", act("step", -1), name="Back a move", key="ArrowLeft", look="icon", repeats=True),
            button("Pause" if playing else "Play", act("play"), key="Space", look="primary icon grow"),
            button("›", act("step", 1), name="On a move", key="ArrowRight", look="icon", repeats=True),
            button("›|", act("step", 10**9), name="To the end", key="End", look="icon"),
        ),
        row(
            button(
                "«",
                act("skip", -1),
                name="Back a chapter or note",
                key="PageUp",
                look="small icon",
                repeats=True,
            ),
            either("Speed", {name: choose(speed=name) for name in SPEEDS}, speed),
            button(
                "»",
                act("skip", 1),
                name="On a chapter or note",
                key="PageDown",
                look="small icon",
                repeats=True,
            ),
        ),
    ]


@drawn
def key(n: int, meter: str, value: object) -> Node:
    return h.li[
        chart.swatch(n),
        h.span(title=spoken(meter))[meter.rpartition(".")[0] or spoken(meter)],
        h.b["" if value is None else str(value)],
    ]


def track(line: Timeline, at: Entry) -> Node:
    last = len(line.entries) - 1
    slider = h.input(
        type="range",
        name="depth",
        min=0,
        max=last,
        value=at.depth,
        aria_label="Move",
        data_act=act("seek").json,
        data_eager=True,
    )
    return h.div(".track-of-time")[
        h.ul(".legend")[
            h.li[f"Move {at.depth:,} of {last:,}"],
            [key(n, name, at.meters.get(name)) for n, name in enumerate(line.charted)],
            len(line.meters) > len(line.charted) and h.li[f"+{len(line.meters) - len(line.charted)} quieter"],
        ],
        h.div(".plot")[line.chart, h.i(".cursor", style=f"left:{line.share(at):.2%}"), slider],
    ]


@drawn
def stop(entry: Entry, here: bool) -> Node:
    label = f"“{clipped(entry.says)}”" if entry.move == "note" else entry.chapter
    return button(label, act("seek", entry.depth), under=f"move {entry.depth:,}", on=here, look="stop")


def stops(line: Timeline, at: Entry) -> Node:
    index = bisect(line.stops, at.depth, key=lambda entry: entry.depth) - 1
    return [stop(entry, entry is line.stops[index]) for entry in near(line.stops, index)]


@drawn
def branch(other: Branch) -> Node:
    size = counted(other.tip.depth - other.first.depth + 1, "move")
    return button(
        clipped(other.first.says, 90),
        act("enter", other.first.n, other.tip.n),
        under=f"from move {other.first.depth:,} · {size}",
        look="stop",
    )


def branches(line: Timeline, at: Entry) -> Node:
    found = near(line.branches, bisect(line.branches, at.depth, key=lambda other: other.first.depth))
    return [
        quiet("What else was played, and left by an undo:" if found else "Nothing was undone."),
        map(branch, found),
    ]


@drawn
def tally(count: Tally) -> Node:
    gap = (count.came - count.expected) / (count.spread or 1)
    verdict = (
        "about what the odds said"
        if abs(gap) < 1
        else f"{'far ' * (abs(gap) >= 2)}{'more' if gap > 0 else 'fewer'} than the odds said"
    )
    return h.div(".tally")[
        h.h3[count.of],
        h.small[f"In {counted(count.rolls, 'roll')}: {verdict}."],
        h.p[h.span["Happened"], bar(count.came, count.rolls, "warm"), h.b[f"{count.came:,}"]],
        h.p[h.span["Expected"], bar(count.expected, count.rolls), h.b[f"{count.expected:,.1f}"]],
    ]


def luck(line: Timeline, table: Table[Any, Any]) -> Node:
    tallies = [tally(count) for count in line.tallies] or quiet("No roll in this session had odds to beat.")
    if not table.game.chance:
        return tallies
    points = table.soon(line.fortunes)
    return [
        chance(table.soon(lambda: line.chance_at(table.last)), f"to win from here, if {table.game.assumes}"),
        h.div(".plot.fortunes")[
            chart.lines({"chance": points or []}, 1, "The chance of winning, through the session"),
            h.i(".cursor", style=f"left:{line.share(table.last):.2%}"),
        ],
        tallies,
    ]


def recap_sheet(history: History, players: bool) -> Node:
    moves = recap.heard(history) if players else history.trail.entries
    versions = {"For the GM": choose(players=False), "For the players": choose(players=True)}
    forms = {"Text": "text", "Markdown": "md", "Web page": "html", "Spreadsheet": "csv"}
    return dialog(
        "Previously…",
        either("Version", versions, list(versions)[players]),
        h.ul(".previously")[[h.li[line.says] for line in recap.highlights(moves)]],
        h.h2["Download it, with the whole transcript"],
        row([button(label, act("export", form), look="grow") for label, form in forms.items()]),
    )
