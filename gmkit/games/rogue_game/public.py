"""What the players see of a run."""

import htpy as h
from htpy import Node

from gmkit.engine.model import Model
from gmkit.engine.table import Table
from gmkit.engine.words import counted
from gmkit.kit.draw import pool, tag

from .scenario import FACTORS, Scenario
from .state import State, zone_of


class Public(Model):
    status: str
    zone: str
    dice: int
    die: int
    full_pool: int
    factors: tuple[str, ...]
    max_hp_lost: int
    round: int
    minutes: int
    party: tuple[tuple[str, bool], ...]
    guards: tuple[str, ...]
    obstacles: tuple[tuple[str, bool], ...]


def public(table: Table[Scenario, State]) -> Public:
    scenario, state = table.scenario, table.state
    zone, here = zone_of(scenario, state), state.here
    return Public(
        status=state.status,
        zone=zone.name,
        dice=state.shadow.dice,
        die=state.shadow.die,
        full_pool=scenario.party.pool,
        factors=tuple(FACTORS[factor] for factor in state.factors),
        max_hp_lost=state.max_hp_lost,
        round=state.round,
        minutes=state.minutes,
        party=tuple((pc.name, pc.name in state.acted) for pc in scenario.party.members),
        guards=tuple(zone.guards[index].label for index in here.guards_shown),
        obstacles=tuple((zone.obstacles[index], index in here.passed) for index in here.obstacles_shown),
    )


def view(seen: Public) -> Node:
    obstacles = [h.li[h.s[text], " ✓"] if passed else h.li[text] for text, passed in seen.obstacles]
    return [
        h.p(".where")[seen.zone],
        seen.status != "playing"
        and h.p(class_=["ending", "good" if seen.status == "won" else "bad"])[f"The run is {seen.status}"],
        pool(seen.dice, seen.full_pool, seen.die, "violet", most=20),
        h.p(".count")[h.b[counted(seen.dice, "Shadow Die", "Shadow Dice")], f" at d{seen.die}"],
        h.p(".row")[
            tag(f"Round {seen.round} · {counted(seen.minutes, 'minute')}"),
            [tag(f"✓ {name}") if acted else tag(name, "cool") for name, acted in seen.party],
            [tag(factor, "warm") for factor in seen.factors],
            seen.max_hp_lost > 0 and tag(f"−{seen.max_hp_lost} maximum HP", "bad"),
        ],
        h.div(".seen")[
            bool(seen.guards) and h.section[h.h2["Guards"], h.ul[[h.li[name] for name in seen.guards]]],
            bool(obstacles) and h.section[h.h2["Obstacles"], h.ul[obstacles]],
        ],
    ]
