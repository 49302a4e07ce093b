"""What a recap needs to know of a fight."""

from gmkit.engine.fight_story import SeenFight, SeenFighter, fight_storyteller

from .public import Public


def as_seen(fight: Public) -> SeenFight:
    fighters = [SeenFighter(each.name, each.is_party, each.condition == "down") for each in fight.fighters]
    return SeenFight(fighters, fight.is_over)


STORYTELLER = fight_storyteller(as_seen)
