"""The Rogue Game's odds by a second route, written apart from gmkit's rules, with icepool."""

from functools import cache

import icepool

SIZES = [20, 12, 10, 8, 6, 4]
LOST = (-1, 0, 0, 0, False)


def rogue_game_table(pool, die, stocks, best=False, ties="stand", last_die="fails"):
    """The `win` column. Unless `best`, the party always refills, which lets icepool do it in one pass."""
    solve = optimal if best else refilling
    rules = (ties, last_die)
    return [
        float(solve(pool, SIZES.index(die), stocks, spend, help, rules))
        for spend in range(1, max(stocks) + 1)
        for help in (True, False)
    ]


@cache
def duel(shadow, light, help):
    return (icepool.d(SIZES[shadow]).highest(1 + help) - icepool.d(SIZES[light])).sign()


def contest(help, rules):
    tie = {"stand": 0, "win": 1, "lose": -1}[rules[0]]

    def step(dice, shadow, light, slips, clean):
        if dice <= (1 if rules[1] == "fails" else 0):
            return LOST

        def after(sign):
            if (sign or tie) >= 0:
                return dice - 1, shadow, light, slips, clean and (sign or tie) > 0
            return LOST if shadow == 5 else (dice - 1, shadow + 1, light, slips + 1, False)

        return duel(shadow, light, help).map(after)

    return step


def next_light(light, slips, swept):
    return min(5, max(0, light - slips + swept))


def refilling(pool, shadow, stocks, spend, help, rules):
    run = icepool.Die([(pool, shadow, 0, 0, True)])
    for stock in stocks:
        whole = 0 < stock <= spend
        run = run.map(contest(help, rules), repeat=min(spend, stock), star=True).map(
            lambda dice, shadow, light, slips, clean, whole=whole: (
                LOST if dice < 0 else (pool, shadow, next_light(light, slips, clean and whole), 0, True)
            ),
            star=True,
        )
    return 1 - run.probability(LOST)


def optimal(pool, shadow, stocks, spend, help, rules):
    @cache
    def win(zone, dice, shadow, light):
        ends = icepool.Die([(dice, shadow, light, 0, True)])
        for _ in range(min(spend, stocks[zone])):
            ends = ends.map(contest(help, rules), star=True)
        return sum(ends.probability(end) * onward(zone, *end) for end in ends if end != LOST)

    def onward(zone, dice, shadow, light, slips, clean):
        if zone + 1 == len(stocks):
            return 1
        light = next_light(light, slips, clean and 0 < stocks[zone] <= spend)
        return max(
            win(zone + 1, *rest, light)
            for rest in [(pool, shadow), (dice, max(0, shadow - 1)), (dice, shadow)]
        )

    return win(0, pool, shadow, 0)
