"""A caper as a recap tells it: the job, the scrapes and what was won."""

from gmkit.engine.game import Storyteller
from gmkit.engine.words import as_sentence

from .public import Public


def premise(caper: Public) -> str:
    job = caper.job
    return f"{caper.criminal} has a job. {as_sentence(f'The place: {job.place}')} The prize: {job.prize}"


def event(before: Public, after: Public, sentence: str) -> str:
    if after.status == "won" and before.status == "playing":
        return as_sentence(
            f"{after.criminal} gets away with {after.cash} Cash, and the prize: {after.job.prize}"
        )
    if after.status != "playing" or before.status != "playing":
        return sentence  # a job abandoned, a mystery solved or a sequel begun
    if after.escapes.count("jailbreak") > before.escapes.count("jailbreak"):
        return f"{after.criminal} is caught and locked up."
    if after.prize_in_hand and not before.prize_in_hand:
        return f"{after.criminal} has the prize in hand, but is seen."
    if len(after.escapes) > len(before.escapes):
        return f"{after.criminal} is discovered."
    return ""


STORYTELLER = Storyteller(premise, event)
