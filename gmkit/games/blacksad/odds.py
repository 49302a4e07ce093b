"""Exact odds, worked out from rules.py. They assume no rerolls, and leave scratches out of the damage."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from gmkit.engine.deferred import pausable_cache
from gmkit.engine.dice import Counts
from gmkit.engine.game import Row
from gmkit.engine.odds import chances

from . import rules
from .rules import Pool
from .scenario import Character, Scenario


class RollOdds(NamedTuple):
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
def balance_chances(pool: Pool, health: int, difficulty: int) -> dict[int, float]:
    found: dict[int, float] = defaultdict(float)
    for count, chance in chances(rules.roll(pool)).items():
        found[rules.balance(count, health, difficulty)] += chance
    return dict(found)


def success_chance(pool: Pool, health: int, difficulty: int) -> float:
    return sum(
        (p for balance, p in balance_chances(pool, health, difficulty).items() if rules.hits(balance)), 0.0
    )


def possible_counts(pool: Pool) -> Counts:
    """With any trait, since a player may have counted one that the GM did not pick."""
    pools = (pool._replace(trait=trait) for trait in range(rules.MAX_TRAIT + 1))
    possible = frozenset(count for each in pools for count in chances(rules.roll(each)))
    return Counts((("success", "successes"), ("failure", "failures")), possible)


def reroll_chance(pool: Pool, faces: tuple[int, ...], index: int, health: int, difficulty: int) -> float:
    """The chance of success if one die is rerolled and the rest lie as they are."""
    counts = (rules.roll(pool).read(rules.with_face(faces, index, face)) for face in range(1, 7))
    return sum(rules.hits(rules.balance(count, health, difficulty)) for count in counts) / 6


@pausable_cache
def roll_odds(
    pool: Pool, health: int, difficulty: int, per_success: int = 0, protection: int = 0
) -> RollOdds:
    spread: dict[int, float] = defaultdict(float)
    scratch = 0.0
    for balance, chance in balance_chances(pool, health, difficulty).items():
        spread[rules.after_protection(rules.raw_damage(balance, per_success), protection)] += chance
        if rules.is_no_but(balance):
            scratch += chance
    return RollOdds(success_chance(pool, health, difficulty), scratch, tuple(sorted(spread.items())))


def plain_attack(attacker: Character, target: Character, per_success: int) -> RollOdds:
    """Unhurt, with no tension or trait, against a target that defends itself."""
    return roll_odds(Pool(attacker.reflexes), 0, rules.defense(target), per_success, target.protection)


@pausable_cache
def attacks_to_knock_out(attack: RollOdds, resistance: int) -> float:
    """How many such attacks it takes, on average, to bring Resistance to 0. Infinite if none can hurt."""
    harms = [(damage, chance) for damage, chance in attack.spread if damage]
    if not harms:
        return float("inf")
    needed, harmful = [0.0], sum(chance for _, chance in harms)
    for left in range(1, resistance + 1):
        needed.append((1 + sum(chance * needed[max(0, left - damage)] for damage, chance in harms)) / harmful)
    return needed[-1]


def odds_table(scenario: Scenario) -> list[Row]:
    rows: list[Row] = []
    for (attacker_name, attacker), (target_name, target) in product(scenario.everyone(), repeat=2):
        if attacker.role == target.role:
            continue
        for kind, per_success in scenario.damage.items():
            odds = plain_attack(attacker, target, per_success)
            rows.append(
                {"attacker": attacker_name, "target": target_name, "kind": kind}
                | {"hit": odds.hit, "scratch": odds.scratch, "mean_damage": odds.mean_damage}
            )
    return rows
