"""What a recap needs to know of a fight."""

from gmkit.engine.fight_story import SeenFight, SeenFighter, fight_storyteller

from .public import Public


def as_seen(fight: Public) -> SeenFight:
    fighters = [
        SeenFighter(each.strip.name, each.strip.is_main, each.strip.is_down, each.condition)
        for each in fight.fighters
    ]
    return SeenFight(fighters, fight.is_over)


STORYTELLER = fight_storyteller(as_seen)
