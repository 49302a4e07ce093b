"""Which zone leads to which. Here a zone is only a number: its place in the scenario's list."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from graphlib import TopologicalSorter

Exits = tuple[tuple[int, ...], ...]  # for each zone, those that it leads to


def reached_from(start: int, exits: Exits) -> set[int]:
    reached, waiting = {start}, [start]
    while waiting:
        new = set(exits[waiting.pop()]) - reached
        reached |= new
        waiting += new
    return reached


def last_first(exits: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """Each zone after all those that it leads to. There must be no loop."""
    return tuple(TopologicalSorter(dict(enumerate(exits))).static_order())


@dataclass(frozen=True, eq=False)
class Routes:
    exits: Exits
    finals: frozenset[int]  # leaving one of these wins

    @cached_property
    def reach(self) -> list[set[int]]:
        """For each zone, all that the party can get to from it."""
        return [reached_from(zone, self.exits) for zone in range(len(self.exits))]

    def is_way_back(self, zone: int, to: int) -> bool:
        """To an earlier zone, which itself leads here."""
        return to < zone and zone in self.reach[to]

    @cached_property
    def ways_back_needed(self) -> dict[int, int]:
        """The fewest that it takes to win from each zone. One that cannot lead to a win is left out."""
        entrances: list[list[int]] = [[] for _ in self.exits]
        for zone, exits in enumerate(self.exits):
            for to in exits:
                entrances[to].append(zone)
        needed, waiting = dict.fromkeys(self.finals, 0), list(self.finals)
        while waiting:
            to = waiting.pop(0)
            for zone in entrances[to]:
                count = needed[to] + int(self.is_way_back(zone, to))
                if zone not in needed or count < needed[zone]:
                    needed[zone] = count
                    waiting.append(zone)
        return needed

    @cached_property
    def ways_to_win(self) -> Exits:
        """The exits that the odds choose between.

        Our ruling: in a loop, the party takes as few ways back as it can. So it never tours the side rooms for
        their breathers, and these exits never bring it to the same zone twice.
        """
        needed = self.ways_back_needed

        def counts(zone: int, to: int) -> bool:
            if zone in self.finals or to not in needed:
                return False
            is_direct = needed[zone] == needed[to] + int(self.is_way_back(zone, to))
            return is_direct or zone not in self.reach[to]

        return tuple(tuple(to for to in exits if counts(zone, to)) for zone, exits in enumerate(self.exits))

    @cached_property
    def from_the_end(self) -> tuple[int, ...]:
        return last_first(self.ways_to_win)


# The same routes are the same object, so what has been worked out about them is kept.
routes_with = lru_cache(64)(Routes)
