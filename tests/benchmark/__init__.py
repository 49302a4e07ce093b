"""Each figure in docs/speed.md, measured beside its yardstick in one run: `python -m tests.benchmark [PART...]`."""

from functools import cache
from statistics import median, quantiles
from time import perf_counter
from unittest.mock import patch

from gmkit import games
from tests.stories import of


def report(what, ours, against, theirs, target, unit="ms"):
    verdict = "met" if ours / theirs <= target else "**missed**"
    ours, theirs, ratio = (
        f"{ours:,.1f} {unit}",
        f"{theirs:,.1f} {unit}",
        f"{ours / theirs:.{2 + (ours < theirs / 50)}f}",
    )
    print(f"| {what} | {ours} | {against} | {theirs} | {ratio}x | {target:g}x | {verdict} |", flush=True)


def timed(work):
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def medians(*works, runs=7):
    """Taken in turn, so that a busy moment falls on all alike."""
    return [median(column) for column in zip(*([work() for work in works] for _ in range(runs)), strict=True)]


def p95(times):
    return quantiles(times, n=20)[-1]


def stories():
    return {game.title: of(game) for game in games.every()}


def not_waiting_for_the_drive():
    """For playing out the long logs, which is not what is timed."""
    return patch("os.fsync", lambda _: None)


def lengthened(story, moves):
    session = story.crowded()
    with not_waiting_for_the_drive():
        while session.last.depth < moves:
            story.busy(session)
    return session


@cache
def long_session(title):
    return lengthened(stories()[title], 10_000)
