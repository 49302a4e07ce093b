"""What a recap needs to know of a fight."""

from gmkit.engine.fight_story import Seen, Sight, fight_storyteller

from .public import Public


def sight(fight: Public) -> Sight:
    fighters = [Seen(each.name, each.is_party, each.condition == "down") for each in fight.fighters]
    return Sight(fighters, fight.is_over)


STORYTELLER = fight_storyteller(sight)
