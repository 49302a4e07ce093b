"""A fight as a recap tells it: who fought, who fell and who was left standing."""

from gmkit.engine.game import Storyteller
from gmkit.engine.words import as_sentence, join_words

from .public import Public


def premise(fight: Public) -> str:
    ours = [each.strip.name for each in fight.fighters if each.strip.is_main]
    theirs = [each.strip.name for each in fight.fighters if not each.strip.is_main]
    return f"It is {join_words(ours)} against {join_words(theirs)}" if ours and theirs else ""


def event(before: Public, after: Public, sentence: str) -> str:
    """Blows are left out, unless someone falls or gets up."""
    if after.is_over and not before.is_over:
        standing = [each.strip.name for each in after.fighters if not each.strip.is_down]
        return as_sentence(f"The fight is over. Still standing: {join_words(standing) or 'nobody'}")
    was_down = {each.strip.name: each.strip.is_down for each in before.fighters}
    if any(each.strip.name not in was_down for each in after.fighters):
        return sentence  # someone has come into sight
    news = []
    for fighter in after.fighters:
        name = fighter.strip.name
        if fighter.strip.is_down and not was_down[name]:
            news.append(f"{name} goes down, {fighter.condition}.")
        elif was_down[name] and not fighter.strip.is_down:
            news.append(f"{name} gets up again.")
    return " ".join(news)


STORYTELLER = Storyteller(premise, event)
