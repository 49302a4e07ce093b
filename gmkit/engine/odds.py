"""Exact odds, from the rolls and rules that play the game. Nothing is sampled."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import lru_cache, wraps
from itertools import combinations_with_replacement
from math import factorial, inf, prod
from time import perf_counter
from typing import Any, ParamSpec, TypeVar, cast

from .dice import Hand, Roll, Roller

T = TypeVar("T")
P = ParamSpec("P")
deadline = ContextVar("deadline", default=inf)


def memo(work: Callable[P, T]) -> Callable[P, T]:
    """Remember results. Under `within`, work stops between them and later picks up where it stopped."""

    @lru_cache(2**17)
    @wraps(work)
    def remembered(*args: Any, **kwargs: Any) -> T:
        if perf_counter() > deadline.get():
            raise TimeoutError
        return work(*args, **kwargs)

    return cast("Callable[P, T]", remembered)


def within(seconds: float, work: Callable[[], T]) -> T | None:
    """The result of work made of `memo` functions, or None if it needs another turn."""
    token = deadline.set(perf_counter() + seconds)
    try:
        return work()
    except TimeoutError:
        return None
    finally:
        deadline.reset(token)


def soon(work: Callable[[], T], patience: float, pending: list[Callable[[], object]]) -> T | None:
    """The result if it comes in time. If not, the work joins those that are waiting for another turn."""
    result = within(0 if pending else patience, work)
    if result is None:
        pending.append(work)
    return result


@memo
def readings(hand: Hand) -> dict[Hashable, int]:
    """How many ways there are to get each reading of a hand."""
    ways: dict[Hashable, int] = defaultdict(int)
    orders = factorial(hand.many)
    for faces in combinations_with_replacement(range(1, hand.die.sides + 1), hand.many):
        ways[hand.read(faces)] += orders // prod(map(factorial, map(faces.count, set(faces))))
    return dict(ways)


@memo
def chances(roll: Roll[T]) -> dict[T, float]:
    """The chance of each verdict."""
    throws: list[tuple[tuple[Hashable, ...], int]] = [((), 1)]
    for hand in roll.hands:
        each = readings(hand).items()
        throws = [((*read, reading), ways * more) for read, ways in throws for reading, more in each]
    verdicts: dict[T, int] = defaultdict(int)
    for read, ways in throws:
        verdicts[roll.verdict(*read)] += ways
    whole = sum(verdicts.values())
    return {verdict: ways / whole for verdict, ways in verdicts.items()}


class Branch:
    """Dice that give the verdicts listed, then take the first of each further roll and leave the rest to do."""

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
