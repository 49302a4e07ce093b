"""Slow work, such as long odds, done a slice at a time so that it never holds up a press."""

from collections.abc import Callable
from contextvars import ContextVar
from enum import Enum
from functools import lru_cache, wraps
from math import inf
from time import perf_counter
from typing import Any, Final, ParamSpec, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")
deadline = ContextVar("deadline", default=inf)


class Pending(Enum):
    """The type of PENDING, which stands in for a result that is not ready yet."""

    PENDING = "pending"


PENDING: Final = Pending.PENDING


def pausable_cache(work: Callable[P, T]) -> Callable[P, T]:
    """Cache a function's results.

    `run_for` can stop work only at a call to one of these. The results so far stay in the cache, so the same
    work gets further each time that it is run.
    """

    @lru_cache(2**17)
    @wraps(work)
    def cached(*args: Any, **kwargs: Any) -> T:
        if perf_counter() > deadline.get():
            raise TimeoutError
        return work(*args, **kwargs)

    return cast("Callable[P, T]", cached)


def run_for(seconds: float, work: Callable[[], T]) -> T | Pending:
    token = deadline.set(perf_counter() + seconds)
    try:
        return work()
    except TimeoutError:
        return PENDING
    finally:
        deadline.reset(token)


class DeferredWork:
    """The work that a page's last drawing could not wait for. `patience` is how long it waits, in seconds."""

    def __init__(self, patience: float = inf) -> None:
        self.patience = patience
        self.waiting: list[Callable[[], object]] = []

    def result_or_defer(self, work: Callable[[], T]) -> T | Pending:
        """The result if it comes in time. If not, the page finishes the work between presses, and redraws."""
        result = run_for(0 if self.waiting else self.patience, work)
        if result is PENDING:
            self.waiting.append(work)
        return result

    def advance(self, seconds: float) -> bool:
        """Spend so long on the waiting work, and say whether that finished the last of it."""
        if self.waiting and run_for(seconds, self.waiting[0]) is not PENDING:
            del self.waiting[0]
            return not self.waiting
        return False
