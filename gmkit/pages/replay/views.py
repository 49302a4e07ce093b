"""The parts of the Replay page."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

import htpy as h
from htpy import Node

from gmkit.engine.deferred import PENDING
from gmkit.engine.entry import Entry
from gmkit.engine.words import humanize, pluralize, truncate
from gmkit.ui import chart
from gmkit.ui.actions import Action, call
from gmkit.ui.controls import button, option_row
from gmkit.ui.draw import cached_view, chance_figure, progress_bar, quiet_text, row

from ..board import AnyBoard
from .playback import SECONDS_A_MOVE, SPEED, Playback
from .timeline import Branch, Tally, Timeline

T = TypeVar("T")
NEAR = 20


def window(items: Sequence[T], at: int) -> Sequence[T]:
    """A long list is shown around the cursor."""
    start = max(0, at // NEAR * NEAR - NEAR)
    return items[start : start + 3 * NEAR]


@cached_view
def transport(speed: str, *, playing: bool) -> Node:
    def arrow(sign: str, name: str, key: str, action: Action, classes: str = "icon") -> Node:
        return button(sign, action, name=name, key=key, classes=classes, repeats=True)

    watch = "Pause" if playing else "Watch"
    return h.div(".transport")[
        row(
            arrow("|‹", "To the start", "Home", call(Playback.on_step, -(10**9))),
            arrow("‹", "Back a move", "ArrowLeft", call(Playback.on_step, -1)),
            button(watch, call(Playback.on_play), key="Space", classes="primary icon grow"),
            arrow("›", "On a move", "ArrowRight", call(Playback.on_step, 1)),
            arrow("›|", "To the end", "End", call(Playback.on_step, 10**9)),
        ),
        row(
            arrow("«", "Back a chapter or note", "PageUp", call(Playback.on_skip, -1), "small icon"),
            option_row("Speed", {name: SPEED.set(name) for name in SECONDS_A_MOVE}, speed),
            arrow("»", "On a chapter or note", "PageDown", call(Playback.on_skip, 1), "small icon"),
        ),
    ]


@cached_view
def legend_item(n: int, meter: str, value: object) -> Node:
    return h.li[
        chart.swatch(n),
        h.span(title=humanize(meter))[meter.rpartition(".")[0] or humanize(meter)],
        h.b["" if value is None else str(value)],
    ]


def track(timeline: Timeline, at: Entry) -> Node:
    last = len(timeline.entries) - 1
    slider = h.input(
        type="range",
        name="depth",
        min=0,
        max=last,
        value=at.depth,
        aria_label="Move",
        data_action=call(Playback.on_seek).json,
        data_eager=True,
    )
    return h.div(".track-of-time")[
        h.ul(".legend")[
            h.li[f"Move {at.depth:,} of {last:,}"],
            [legend_item(n, name, at.meters.get(name)) for n, name in enumerate(timeline.charted)],
            len(timeline.meters) > len(timeline.charted)
            and h.li[f"+{len(timeline.meters) - len(timeline.charted)} quieter"],
        ],
        h.div(".plot")[timeline.chart, h.i(".cursor", style=f"left:{timeline.fraction(at):.2%}"), slider],
    ]


@cached_view
def stop_button(entry: Entry, *, here: bool) -> Node:
    label = f"“{truncate(entry.says)}”" if entry.move == "note" else entry.chapter
    return button(
        label, call(Playback.on_seek, entry.depth), under=f"move {entry.depth:,}", on=here, classes="stop"
    )


def stop_list(timeline: Timeline, at: Entry) -> Node:
    index = bisect(timeline.stops, at.depth, key=lambda entry: entry.depth) - 1
    shown: list[Node] = []
    for heading, stops in groupby(window(timeline.stops, index), lambda entry: timeline.headings[entry.n]):
        shown += [
            heading and h.h2[heading],
            [stop_button(each, here=each is timeline.stops[index]) for each in stops],
        ]
    return shown


@cached_view
def branch_button(other: Branch) -> Node:
    size = pluralize(other.tip.depth - other.first.depth + 1, "move")
    return button(
        truncate(other.first.says, 90),
        call(Playback.on_enter_branch, other.first.n, other.tip.n),
        under=f"from move {other.first.depth:,} · {size}",
        classes="stop",
    )


def branch_list(timeline: Timeline, played: Timeline, at: Entry) -> Node:
    undone = [other for other in timeline.branches if other.first not in played]
    if not undone:
        return quiet_text("Nothing was undone." if timeline is played else "No other branch leaves this one.")
    near = window(undone, bisect(undone, at.depth, key=lambda other: other.first.depth))
    return [quiet_text("What else was played, and left by an undo:"), map(branch_button, near)]


@cached_view
def branch_banner(*, has_forked: bool) -> Node:
    return h.div(".branch-banner", role="status")[
        h.b["This is a branch."],
        h.span["This move was undone." if has_forked else "This move happened, but later ones were undone."],
        button("Back to what happened", call(Playback.on_leave_branch), classes="small"),
    ]


@cached_view
def tally_view(count: Tally) -> Node:
    gap = (count.came - count.expected) / (count.spread or 1)
    direction = "more" if gap > 0 else "fewer"
    if abs(gap) < 1:
        verdict = "about what the odds said"
    elif abs(gap) < 2:
        verdict = f"{direction} than the odds said"
    else:
        verdict = f"far {direction} than the odds said"
    return h.div(".tally")[
        h.h3[count.of],
        h.small[f"In {pluralize(count.rolls, 'roll')}: {verdict}."],
        h.p[h.span["Happened"], progress_bar(count.came, count.rolls, "warm"), h.b[f"{count.came:,}"]],
        h.p[h.span["Expected"], progress_bar(count.expected, count.rolls), h.b[f"{count.expected:,.1f}"]],
    ]


def luck(timeline: Timeline, board: AnyBoard) -> Node:
    no_rolls = quiet_text("No roll in this session had odds to beat.")
    tallies = [tally_view(count) for count in timeline.tallies] or no_rolls
    win_chance = board.game.win_chance
    if not win_chance:
        return tallies
    points = board.deferred.result_or_defer(timeline.win_chances)
    from_here = board.deferred.result_or_defer(lambda: win_chance.of(board.scenario, board.state))
    series = {"chance": [] if points is PENDING else points}
    return [
        chance_figure(from_here, f"to win from here, if {win_chance.assumes}"),
        h.div(".plot.fortunes")[
            chart.line_chart(series, 1, "The chance of winning, through the session"),
            h.i(".cursor", style=f"left:{timeline.fraction(board.last):.2%}"),
        ],
        quiet_text("Working out the chart…") if points is PENDING else None,
        tallies,
    ]
