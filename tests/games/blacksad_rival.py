"""The forecast as a plain Python loop over the same tables, a fight at a time, with targets at random."""

from random import Random

from gmkit.games.blacksad.forecast.line_up import MAX_PAGES, defenses_of, harm_table, ways_to_roll
from gmkit.games.blacksad.rules import DYING


def strips(entrants, *, is_present_page):
    found = []
    for index, each in enumerate(entrants):
        place = each.place if is_present_page else index
        counts = [count for count, ways in enumerate(ways_to_roll(each.weapon.pool)) for _ in range(ways)]
        harms = {
            other: harm_table(each.weapon, defenses_of(target, is_present_page=is_present_page))
            for other, target in enumerate(entrants)
            if target.is_main != each.is_main
        }
        if place is not None:
            found.append((place, index, counts, harms))
    return sorted(found)


def is_won(entrants, first_page, later_pages, random):
    resistance, health = [each.resistance for each in entrants], [each.health for each in entrants]
    recoveries = [each.recoveries for each in entrants]
    for page in range(MAX_PAGES):
        for _, who, counts, harms in later_pages if page else first_page:
            if health[who] == DYING:
                continue
            if not resistance[who] and recoveries[who]:
                resistance[who] = entrants[who].recovers_to
                recoveries[who] -= 1
            if resistance[who] and (standing := [n for n in harms if resistance[n] and health[n] < DYING]):
                target = random.choice(standing)
                damage, levels = harms[target][health[who]][random.choice(counts)]
                resistance[target] = max(0, resistance[target] - damage)
                health[target] = min(DYING, health[target] + levels)
        sides = {
            each.is_main
            for n, each in enumerate(entrants)
            if (resistance[n] or recoveries[n]) and health[n] < DYING
        }
        if len(sides) < 2:
            return sides == {True}
    return False


def win_chance(entrants, fights):
    pages = strips(entrants, is_present_page=True), strips(entrants, is_present_page=False)
    random = Random(0)
    return sum(is_won(entrants, *pages, random) for _ in range(fights)) / fights
