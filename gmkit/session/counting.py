"""Carrying a session's counters through a move. The top scene holds them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gmkit.engine.counters import Counters, at_value, describe, with_new_counters
from gmkit.engine.model import Counter
from gmkit.engine.move import Step
from gmkit.engine.scene import Scene

from .positions import Stack


def with_counters(before: Stack, move: str, after: Stack, step: Step[Any]) -> tuple[Stack, Step[Any]]:
    """They go on to whichever scene is now on top, gain any new in its scenario, and go up as time goes by."""
    *below, top = after
    counters = before[-1].counters if before else ()
    if step.counters is not None:
        counters = step.counters
    earlier: Scene[Any, Any] | None = next((scene for scene in before if scene.id == top.id), None)
    if not earlier or earlier.scenario is not top.scenario:
        counters = with_new_counters(
            counters, top.scenario.counters, earlier.scenario.counters if earlier else ()
        )
    if not counters and not top.counters:
        return after, step

    if before and earlier is before[-1] and move != "set":  # setting the round by hand is no time going by
        ticked = tick(counters, top.game.elapsed(before[-1].state, top.state))
        for old, new in zip(counters, ticked, strict=True):
            if old.value != new.value == new.of:
                step = announce_full(step, new)
        counters = ticked
    waiting = (replace(scene, counters=()) if scene.counters else scene for scene in below)
    return (*waiting, replace(top, counters=counters)), step


def tick(counters: Counters, elapsed: Mapping[str, int]) -> Counters:
    """`elapsed` is how many rounds, pages or the like have just gone by."""
    return tuple(
        at_value(each, each.value + elapsed[each.every])
        if each.every and elapsed.get(each.every, 0) > 0
        else each
        for each in counters
    )


def announce_full(step: Step[Any], counter: Counter) -> Step[Any]:
    step = step.with_sentence(describe(counter), describe(counter) if counter.public else None)
    # A star puts a line in the players' recap too, which would give a private counter away.
    return replace(step, star=step.star or counter.public or not step.public_sentence)
