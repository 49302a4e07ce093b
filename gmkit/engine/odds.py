"""Exact odds, from the rolls and rules that play the game. Nothing is sampled."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import combinations_with_replacement, product, starmap
from math import factorial, prod
from typing import Any, TypeVar, cast

from .deferred import pausable_cache
from .dice import Hand, Roll, Roller

T = TypeVar("T")


@pausable_cache
def count_readings(hand: Hand) -> dict[Hashable, int]:
    """How many ways there are to get each reading of a hand."""
    ways: dict[Hashable, int] = defaultdict(int)
    orders = factorial(hand.number)
    for faces in combinations_with_replacement(range(1, hand.die.sides + 1), hand.number):
        ways[hand.read(faces)] += orders // prod(map(factorial, map(faces.count, set(faces))))
    return dict(ways)


@pausable_cache
def chances(roll: Roll[T]) -> dict[T, float]:
    """The chance of each verdict."""
    hands = [count_readings(hand) for hand in roll.hands]
    throws, ways_to_throw = product(*hands), product(*(hand.values() for hand in hands))
    verdicts: dict[T, int] = defaultdict(int)
    for verdict, ways in zip(starmap(roll.verdict, throws), map(prod, ways_to_throw), strict=True):
        verdicts[verdict] += ways
    whole = sum(verdicts.values())
    return {verdict: ways / whole for verdict, ways in verdicts.items()}


class Branch:
    """Dice that follow one path through a rule.

    They give the listed verdicts in turn. At each further roll they take its first verdict, and add a branch
    for each of the others to `waiting`.
    """

    def __init__(self, verdicts: list[Any], chance: float, waiting: list["Branch"]) -> None:
        self.verdicts, self.chance, self.waiting, self.used = verdicts, chance, waiting, 0

    def roll(self, roll: Roll[T]) -> T:
        if self.used == len(self.verdicts):
            (first, chance), *others = chances(roll).items()
            self.waiting += [Branch([*self.verdicts, v], self.chance * p, self.waiting) for v, p in others]
            self.verdicts.append(first)
            self.chance *= chance
        self.used += 1
        return cast("T", self.verdicts[self.used - 1])


def outcomes(rule: Callable[[Roller], T]) -> dict[T, float]:
    """The chance of each result of a rule, however many rolls it makes."""
    waiting: list[Branch] = []
    waiting.append(Branch([], 1.0, waiting))
    results: dict[T, float] = defaultdict(float)
    while waiting:
        branch = waiting.pop()
        result = rule(branch)
        results[result] += branch.chance
    return dict(results)
