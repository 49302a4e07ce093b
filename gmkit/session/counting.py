"""Carrying a session's counters through a move. The top scene holds them."""

from dataclasses import replace
from typing import Any

from gmkit.engine.counters import describe, tick, with_new_counters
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
        counters, filled = tick(counters, top.game.elapsed(before[-1].state, top.state))
        for counter in filled:
            step = announce(step, describe(counter), to_players=counter.public)
    waiting = (replace(scene, counters=()) if scene.counters else scene for scene in below)
    return (*waiting, replace(top, counters=counters)), step


def announce(step: Step[Any], sentence: str, *, to_players: bool) -> Step[Any]:
    public_says = step.public_sentence
    if to_players:
        public_says = f"{public_says} {sentence}" if public_says else sentence
    # A star puts a line in the players' recap too, which would give a private counter away.
    star = step.star or to_players or not public_says
    return replace(step, says=f"{step.says} {sentence}", public_says=public_says, star=star)
