"""What a recap needs to know of a fight."""

from gmkit.engine.fight_story import Seen, Sight, fight_storyteller

from .public import Public


def sight(fight: Public) -> Sight:
    fighters = [
        Seen(each.strip.name, each.strip.is_main, each.strip.is_down, each.condition)
        for each in fight.fighters
    ]
    return Sight(fighters, fight.is_over)


STORYTELLER = fight_storyteller(sight)
