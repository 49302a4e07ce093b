"""Any fight as a recap tells it: who fought, who fell and who was left standing."""

from collections.abc import Callable
from typing import NamedTuple

from .game import PublicT, Storyteller
from .words import as_sentence, join_words


class SeenFighter(NamedTuple):
    """A fighter, as the players see them."""

    name: str
    is_party: bool
    is_down: bool
    how_down: str = ""  # such as "dying"


class SeenFight(NamedTuple):
    fighters: list[SeenFighter]
    is_over: bool


def premise(fight: SeenFight) -> str:
    ours = [each.name for each in fight.fighters if each.is_party]
    theirs = [each.name for each in fight.fighters if not each.is_party]
    return f"It is {join_words(ours)} against {join_words(theirs)}" if ours and theirs else ""


def event(before: SeenFight, after: SeenFight, sentence: str) -> str:
    """Blows are left out, unless someone falls or gets up."""
    if after.is_over and not before.is_over:
        standing = [each.name for each in after.fighters if not each.is_down]
        return as_sentence(f"The fight is over. Still standing: {join_words(standing) or 'nobody'}")
    was_down = {each.name: each.is_down for each in before.fighters}
    if any(each.name not in was_down for each in after.fighters):
        return sentence  # someone has come into sight
    news = []
    for fighter in after.fighters:
        if fighter.is_down and not was_down[fighter.name]:
            how = f", {fighter.how_down}" if fighter.how_down else ""
            news.append(f"{fighter.name} goes down{how}.")
        elif was_down[fighter.name] and not fighter.is_down:
            news.append(f"{fighter.name} gets up again.")
    return " ".join(news)


def fight_storyteller(as_seen: Callable[[PublicT], SeenFight]) -> Storyteller[PublicT]:
    return Storyteller(
        lambda fight: premise(as_seen(fight)),
        lambda before, after, sentence: event(as_seen(before), as_seen(after), sentence),
    )
