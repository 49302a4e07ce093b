"""One fight played many times at once. Each array has a row for each fighter and a column for each fight."""

from collections.abc import Generator
from functools import cache, lru_cache
from math import inf, sqrt
from typing import Any

import numpy as np
from numpy.random import default_rng
from numpy.typing import NDArray

from gmkit.engine.forecast import Forecast, Risk, Tactics

from ..rules import DYING, Pool
from .line_up import MAX_PAGES, Defenses, LineUp, Weapon, defenses_of, harm_table, ways_to_roll

Array = NDArray[Any]
MORE_THAN_ANY_RESISTANCE = 10_000


@cache
def count_by_throw(pool: Pool) -> Array:
    """For each of the equally likely throws, the place of its count in a table of harm."""
    ways = ways_to_roll(pool)
    return np.repeat(np.arange(len(ways), dtype=np.uint8), ways)


@lru_cache(4096)
def harm_array(weapon: Weapon, defenses: Defenses) -> Array:
    return np.array(harm_table(weapon, defenses), np.int16)


def stands(resistance: Array, health: Array) -> Array:
    return (resistance > 0) & (health < DYING)


def any_standing(standing: Array, chance: Array) -> Array:
    """In each fight, the row of one who stands. `chance` is from 0 to 1."""
    wanted = (chance * standing.sum(0, dtype=np.int8)).astype(np.int8)
    passed, row = np.zeros_like(wanted), np.zeros_like(wanted)
    for each in standing[:-1]:
        passed += each
        row += passed <= wanted
    return np.array(row, np.intp)


def weakest_standing(standing: Array, resistance: Array) -> Array:
    """Among equals, it is the first to act."""
    row: Array = np.where(standing, resistance, MORE_THAN_ANY_RESISTANCE).argmin(0)
    return row


class Side:
    """The main characters or their opponents, in the fights that are still going."""

    def __init__(self, entrants: LineUp, fights: int) -> None:
        def in_every_fight(values: list[int]) -> Array:
            return np.repeat(np.array(values, np.int16).reshape(-1, 1), fights, axis=1)

        self.entrants = entrants
        self.resistance = in_every_fight([each.resistance for each in entrants])
        self.health = in_every_fight([each.health for each in entrants])
        self.recoveries = in_every_fight([each.recoveries for each in entrants])
        self.has_got_up = np.zeros(self.health.shape, bool)

    def standing(self) -> Array:
        return stands(self.resistance, self.health)

    def can_fight_on(self) -> Array:
        able = ((self.resistance > 0) | (self.recoveries > 0)) & (self.health < DYING)
        return np.asarray(able.any(0))

    def recover(self, row: int) -> None:
        gets_up = (self.resistance[row] == 0) & (self.recoveries[row] > 0) & (self.health[row] < DYING)
        fights = np.flatnonzero(gets_up)
        self.resistance[row, fights] = self.entrants[row].recovers_to
        self.recoveries[row, fights] -= 1
        self.has_got_up[row, fights] = True

    def take_harm(self, rows: Array, fights: Array, harm: Array) -> None:
        cells = rows * self.health.shape[1] + fights
        self.resistance.put(cells, np.maximum(0, self.resistance.take(cells) - harm[:, 0]))
        self.health.put(cells, np.minimum(DYING, self.health.take(cells) + harm[:, 1]))

    def keep(self, fights: Array) -> None:
        self.resistance, self.health = self.resistance.take(fights, 1), self.health.take(fights, 1)
        self.recoveries, self.has_got_up = self.recoveries.take(fights, 1), self.has_got_up.take(fights, 1)


class Fights:
    def __init__(self, entrants: LineUp, tactics: Tactics) -> None:
        self.entrants, self.tactics, self.random = entrants, tactics, default_rng(tactics.seed)
        self.mains = Side(tuple(each for each in entrants if each.is_main), tactics.fights)
        self.others = Side(tuple(each for each in entrants if not each.is_main), tactics.fights)
        self.going = tactics.fights
        # Totals for the fights that have been counted
        self.won = self.pages = self.any_down = self.any_dying = 0
        self.down, self.dying = np.zeros((2, len(self.mains.entrants)), int)

    def play(self) -> Generator[None, None, None]:
        """It pauses after each small piece of the work."""
        self.count_finished(page=0)
        for page in range(1, MAX_PAGES + 1):
            if not self.going:
                return
            if page <= 2:
                strips = yield from self.strips(is_present_page=page == 1)
            if page == 2 and not any(harms.any() for _, _, harms in strips):
                break
            for side, row, harms in strips:
                self.play_strip(side, row, harms)
                yield
            self.count_finished(page)
        self.count_casualties(np.arange(self.going))

    def strips(self, *, is_present_page: bool) -> Generator[None, None, list[tuple[Side, int, Array]]]:
        """Who acts, in order, each with their harm by target, health and count."""
        found = []
        for index, attacker in enumerate(self.entrants):
            place = attacker.place if is_present_page else index
            if place is None:
                continue
            side = self.mains if attacker.is_main else self.others
            tables = []
            for target in self.opponents(side).entrants:
                tables.append(
                    harm_array(attacker.weapon, defenses_of(target, is_present_page=is_present_page))
                )
                yield
            row = sum(each.is_main == attacker.is_main for each in self.entrants[:index])
            found.append((place, (side, row, np.array(tables))))
        return [strip for _, strip in sorted(found, key=lambda each: each[0])]

    def opponents(self, side: Side) -> Side:
        return self.others if side is self.mains else self.mains

    def play_strip(self, side: Side, row: int, harms: Array) -> None:
        attacker, enemy = side.entrants[row], self.opponents(side)
        if attacker.recoveries:
            side.recover(row)
        standing = enemy.standing()
        fights = np.flatnonzero(stands(side.resistance[row], side.health[row]) & standing.any(0))
        if self.tactics.targets == "focus":
            targets = weakest_standing(standing.take(fights, 1), enemy.resistance.take(fights, 1))
        else:
            targets = any_standing(standing.take(fights, 1), self.random.random(len(fights)))
        throws = count_by_throw(attacker.weapon.pool)
        counts = throws.take(self.random.integers(len(throws), size=len(fights)))
        cells = (targets * DYING + side.health[row].take(fights)) * harms.shape[2] + counts
        enemy.take_harm(targets, fights, harms.reshape(-1, 2).take(cells, 0))

    def count_finished(self, page: int) -> None:
        mains_go_on, others_go_on = self.mains.can_fight_on(), self.others.can_fight_on()
        goes_on = mains_go_on & others_go_on
        finished, going = np.flatnonzero(~goes_on), np.flatnonzero(goes_on)
        if not len(finished):
            return
        self.won += int((mains_go_on & ~others_go_on).sum())
        self.pages += page * len(finished)
        self.count_casualties(finished)
        self.mains.keep(going)
        self.others.keep(going)
        self.going = len(going)

    def count_casualties(self, fights: Array) -> None:
        down = (self.mains.has_got_up | ~self.mains.standing()).take(fights, 1)
        dying = self.mains.health.take(fights, 1) == DYING
        self.down += down.sum(1)
        self.dying += dying.sum(1)
        self.any_down += int(down.any(0).sum())
        self.any_dying += int(dying.any(0).sum())

    def forecast(self, assumes: str) -> Forecast:
        fights = self.tactics.fights
        win, ended = self.won / fights, fights - self.going
        risks = zip(self.mains.entrants, self.down.tolist(), self.dying.tolist(), strict=True)
        return Forecast(
            win=win,
            down=self.any_down / fights,
            dying=self.any_dying / fights,
            pages=self.pages / ended if ended > self.going else inf,
            error=1.96 * sqrt(win * (1 - win) / fights),
            endless=self.going / fights,
            risks=tuple(Risk(each.name, down / fights, dying / fights) for each, down, dying in risks),
            assumes=assumes,
        )
