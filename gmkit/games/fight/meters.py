"""What is logged of a fight, and can be set by hand."""

from functools import partial

from gmkit.engine.fights import public_sentence
from gmkit.engine.meter import Meter
from gmkit.engine.turns import NOBODY

from .rules import can_act, settle, with_damage
from .scenario import Scenario
from .state import MAX_HP, Fighter, State

MAX_ROUNDS = 10_000


def meters(_: Scenario, state: State) -> list[Meter[State]]:
    def set_acting(name: str) -> State:
        return settle(state.hand_turn_to(state.find_fighter(name).id))

    def set_damage(fighter: Fighter, damage: int) -> State:
        return settle(state.with_fighter(with_damage(fighter, damage)))

    def health(fighter: Fighter) -> Meter[State]:
        name, most = fighter.name, fighter.max_hp
        if most is None:
            return Meter(f"{name}.damage", fighter.damage, range(MAX_HP + 1), partial(set_damage, fighter))
        hp = most - fighter.damage
        gets_up = public_sentence(fighter, "is up again.") if hp == 0 else None
        return Meter(f"{name}.hp", hp, range(most + 1), lambda hp: set_damage(fighter, most - hp), gets_up)

    rounds = range(1, max(MAX_ROUNDS, state.round) + 1)
    able = [each.name for each in state.fighters if can_act(each)]
    return [
        Meter("status", state.status, ("playing", "over"), lambda status: state.replace(status=status)),
        Meter("round", state.round, rounds, lambda round: state.replace(round=round)),
        Meter("acting", state.acting_name, able or [NOBODY], set_acting),
        *map(health, state.fighters),
    ]
