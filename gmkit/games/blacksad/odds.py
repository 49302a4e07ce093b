"""Exact odds, weighed from rules.py. They assume no rerolls, and leave scratches out of the damage."""

from collections import defaultdict
from typing import NamedTuple

from gmkit.engine.game import Row
from gmkit.engine.odds import chances, pausable_cache

from . import rules
from .rules import Pool
from .scenario import Character, Scenario


class Forecast(NamedTuple):
    """`spread` is the chance of each amount of damage, after Protection, from 0 up."""

    hit: float
    scratch: float
    spread: tuple[tuple[int, float], ...]

    @property
    def mean_damage(self) -> float:
        return sum(damage * chance for damage, chance in self.spread)

    def knock_out(self, resistance: int) -> float:
        return sum(chance for damage, chance in self.spread if damage >= resistance)


@pausable_cache
def balances(pool: Pool, health: int, difficulty: int) -> dict[int, float]:
    found: dict[int, float] = defaultdict(float)
    for count, chance in chances(rules.roll(pool)).items():
        found[rules.balance(count, health, difficulty)] += chance
    return dict(found)


def success(pool: Pool, health: int, difficulty: int) -> float:
    return sum((p for balance, p in balances(pool, health, difficulty).items() if rules.hits(balance)), 0.0)


def after_reroll(pool: Pool, faces: tuple[int, ...], index: int, health: int, difficulty: int) -> float:
    """The chance of success if one die is rerolled and the rest lie as they are."""
    counts = (rules.roll(pool).read(rules.turned(faces, index, face)) for face in range(1, 7))
    return sum(rules.hits(rules.balance(count, health, difficulty)) for count in counts) / 6


@pausable_cache
def forecast(pool: Pool, health: int, difficulty: int, each: int = 0, protection: int = 0) -> Forecast:
    spread: dict[int, float] = defaultdict(float)
    scratch = 0.0
    for balance, chance in balances(pool, health, difficulty).items():
        spread[rules.through(rules.blow(balance, each), protection)] += chance
        scratch += chance * rules.no_but(balance)
    return Forecast(success(pool, health, difficulty), scratch, tuple(sorted(spread.items())))


def plain(attacker: Character, target: Character, each: int) -> Forecast:
    """Unhurt, with no tension or trait, against a target that defends itself."""
    return forecast(Pool(attacker.reflexes), 0, rules.defense(target), each, target.protection)


@pausable_cache
def attacks_to_drop(attack: Forecast, resistance: int) -> float:
    """How many such attacks it takes, on average, to bring Resistance to 0. Infinite if none can hurt."""
    harms = [(damage, chance) for damage, chance in attack.spread if damage]
    if not harms:
        return float("inf")
    needed, harmful = [0.0], sum(chance for _, chance in harms)
    for left in range(1, resistance + 1):
        needed.append((1 + sum(chance * needed[max(0, left - damage)] for damage, chance in harms)) / harmful)
    return needed[-1]


def table(scenario: Scenario) -> list[Row]:
    cast = scenario.labelled()
    return [
        {"attacker": attacker, "target": target, "kind": kind}
        | {"hit": odds.hit, "scratch": odds.scratch, "mean_damage": odds.mean_damage}
        for attacker, by in cast
        for target, at in cast
        if by.role != at.role
        for kind, each in scenario.damage.items()
        for odds in [plain(by, at, each)]
    ]
