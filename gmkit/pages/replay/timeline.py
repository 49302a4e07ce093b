"""One line of play through a log, from its start to the end of a branch, with its chart and its luck."""

from collections import defaultdict
from functools import cached_property
from itertools import product
from math import sqrt
from typing import NamedTuple

from htpy import Node

from gmkit import games
from gmkit.engine.entry import Entry, Luck
from gmkit.report.recap import headings
from gmkit.report.story import BREAK
from gmkit.session.history import History
from gmkit.ui.blocks import mark_block
from gmkit.ui.chart import STYLES, Points, line_chart
from gmkit.ui.draw import markup

MAX_POINTS, MAX_CHANCES = 150, 60


class Branch(NamedTuple):
    """Moves that leave this line: the first of them, and the latest."""

    first: Entry
    tip: Entry


class Tally(NamedTuple):
    of: str
    rolls: int
    came: int
    expected: float
    spread: float


class Timeline:
    def __init__(self, history: History) -> None:
        self.history, self.entries = history, list(history.trail.entries)
        self.chances: dict[int, float | None] = {}

    def __contains__(self, entry: Entry) -> bool:
        return entry.depth < len(self.entries) and self.entries[entry.depth] is entry

    @property
    def end(self) -> Entry:
        return self.entries[-1]

    def fraction(self, entry: Entry) -> float:
        """How far along the line a move is, from 0 to 1."""
        return entry.depth / max(1, len(self.entries) - 1)

    def sample(self, most: int) -> list[Entry]:
        last = len(self.entries) - 1
        if last < most:
            return self.entries
        return [self.entries[round(n * last / most)] for n in range(most + 1)]

    @cached_property
    def meters(self) -> dict[str, set[int]]:
        """The meters that their games chart, and the values that each takes."""
        values = defaultdict(set)
        for entry in self.sample(MAX_POINTS):
            wanted = games.find(entry.game).charted if entry.game in games.names() else ()
            for kind, (name, value) in product([*wanted, "count"], entry.meters.items()):
                if name.rpartition(".")[2] == kind and isinstance(value, int):
                    values[name].add(value)
        return values

    @cached_property
    def charted(self) -> list[str]:
        """If there are too many, those that move the most."""
        liveliest = sorted(self.meters, key=lambda name: -len(self.meters[name]))[:STYLES]
        return [name for name in self.meters if name in liveliest]

    @cached_property
    def chart(self) -> Node:
        sample = self.sample(MAX_POINTS)
        series = {
            name: [
                (self.fraction(e), v if isinstance(v := e.meters.get(name), int) else None) for e in sample
            ]
            for name in self.charted
        }
        top = max((value or 0 for points in series.values() for _, value in points), default=1)
        stars = [self.fraction(entry) for entry in self.entries if entry.star]
        return mark_block(
            markup(line_chart(series, top, "The meters over the session, with its turning points", stars))
        )

    @cached_property
    def headings(self) -> dict[int, str]:
        return headings(self.entries)

    @cached_property
    def stops(self) -> list[Entry]:
        """The start of each evening, zone, page or caper, and every note."""
        pairs = zip([None, *self.entries], self.entries, strict=False)
        return [
            e
            for before, e in pairs
            if not before
            or e.move == "note"
            or e.at - before.at >= BREAK
            or (before.scene, before.chapter) != (e.scene, e.chapter)
        ]

    @cached_property
    def branches(self) -> list[Branch]:
        found: dict[int, Branch] = {}
        firsts: dict[int | None, Entry] = {}
        for entry in self.history.log.entries.values():
            if entry not in self:
                first = firsts[entry.n] = firsts.get(entry.parent, entry)
                found[first.n] = Branch(first, entry)
        return sorted(found.values(), key=lambda branch: branch.first.depth)

    @cached_property
    def tallies(self) -> list[Tally]:
        kinds: dict[str, list[Luck]] = defaultdict(list)
        for entry in self.entries:
            if entry.luck:
                kinds[entry.luck.of] += [entry.luck, *entry.luck.others]
        return [
            Tally(
                of,
                len(rolls),
                sum(r.came for r in rolls),
                sum(r.chance for r in rolls),
                sqrt(sum(r.chance * (1 - r.chance) for r in rolls)),
            )
            for of, rolls in kinds.items()
        ]

    def chance_at(self, entry: Entry) -> float | None:
        if entry.n not in self.chances:
            scene = self.history.scene_after(entry)
            win_chance = scene.game.win_chance
            chance_of = win_chance and (win_chance.roughly or win_chance.of)
            self.chances[entry.n] = chance_of(scene.scenario, scene.state) if chance_of else None
        return self.chances[entry.n]

    def win_chances(self) -> Points:
        """The players' chance of winning, through the session."""
        return [(self.fraction(entry), self.chance_at(entry)) for entry in self.sample(MAX_CHANCES)]
