"""Slow work, such as long odds, done a slice at a time so that it never holds up a press."""

from collections.abc import Callable, Generator, Hashable, Iterator
from concurrent.futures import Future
from contextvars import ContextVar
from enum import Enum
from functools import lru_cache, wraps
from importlib import import_module
from math import inf
from threading import Thread
from time import perf_counter
from typing import Any, Final, ParamSpec, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")
deadline = ContextVar("deadline", default=inf)
MAX_PAUSED = 8


class Pending(Enum):
    """The type of PENDING, which stands in for a result that is not ready yet."""

    PENDING = "pending"


PENDING: Final = Pending.PENDING


def pause_if_due() -> None:
    """A place where `run_for` can stop work. All that has been done so far must be in some cache."""
    if perf_counter() > deadline.get():
        raise TimeoutError


def pausable_cache(work: Callable[P, T]) -> Callable[P, T]:
    """Cache a function's results.

    `run_for` can stop work at a call to one of these. The results so far stay in the cache, so the same work gets
    further each time that it is run.
    """

    @lru_cache(2**17)
    @wraps(work)
    def cached(*args: Any, **kwargs: Any) -> T:
        pause_if_due()
        return work(*args, **kwargs)

    return cast("Callable[P, T]", cached)


def pausable_steps(work: Callable[P, Generator[None, None, T]]) -> Callable[P, T]:
    """As `pausable_cache`, for one long piece of work. It can be stopped at each `yield`, and goes on from there."""
    paused: dict[Hashable, Generator[None, None, T]] = {}

    @wraps(work)
    def finish(*args: P.args, **kwargs: P.kwargs) -> T:
        key = (args, *kwargs.items())
        steps = paused.pop(key, None) or work(*args, **kwargs)
        try:
            while perf_counter() <= deadline.get():
                next(steps)
        except StopIteration as finished:
            return cast("T", finished.value)
        paused[key] = steps
        for abandoned in list(paused)[:-MAX_PAUSED]:
            paused.pop(abandoned, None)
        raise TimeoutError

    return pausable_cache(finish)


def import_in_steps(module: str) -> Iterator[None]:
    """An import cannot be paused, so a slow one runs on a thread of its own."""
    importer = Thread(target=import_module, args=(module,))
    importer.start()
    while importer.is_alive():
        importer.join(0.001)
        yield


def wait_for(future: Future[T]) -> T:
    """The result of work on another thread. `run_for` can stop the waiting, and the work goes on."""
    return future.result(None if deadline.get() == inf else deadline.get() - perf_counter())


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

    def result_or_defer(self, work: Callable[[], T], *, wait: bool = True) -> T | Pending:
        """The result if it comes in time. If not, the page finishes the work between presses, and redraws."""
        result = run_for(self.patience if wait and not self.waiting else 0, work)
        if result is PENDING:
            self.waiting.append(work)
        return result

    def advance(self, seconds: float) -> bool:
        """Spend so long on the waiting work, and say whether that finished the last of it."""
        if self.waiting and run_for(seconds, self.waiting[0]) is not PENDING:
            del self.waiting[0]
            return not self.waiting
        return False
