"""A run as a recap tells it: where the party went, and how it ended."""

from gmkit.engine.game import Storyteller
from gmkit.engine.words import as_sentence

from .public import Public


def premise(run: Public) -> str:
    start = as_sentence(f"The party starts in {run.zone}")
    return f"{start} The goal: {run.goal}" if run.goal else start


def event(before: Public, after: Public, sentence: str) -> str:
    """A contest is left out, unless it ends the run."""
    if after.status == "won" and before.status != "won":
        return f"{sentence} {as_sentence(f'The goal is met: {after.goal}')}" if after.goal else sentence
    is_contest = after.zone == before.zone and after.dice < before.dice
    if not is_contest:
        return sentence
    return f"The party is found out in {after.zone}, and the run is lost." if after.status == "lost" else ""


STORYTELLER = Storyteller(premise, event)
