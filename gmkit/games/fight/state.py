"""Where a fight stands. The order of turns and the tags come from `Turns`."""

from typing import NamedTuple

from gmkit.engine.errors import require
from gmkit.engine.fights import in_play
from gmkit.engine.move import MoveContext
from gmkit.engine.turns import Turns

from .scenario import Scenario

MAX_HP, MAX_INITIATIVE = 9999, 9999


class Fighter(NamedTuple):
    id: str
    name: str
    character_id: str
    is_party: bool
    initiative: int
    max_hp: int | None  # with none, damage is only counted
    ac: int | None
    damage: int = 0
    is_down: bool = False
    hidden: bool = True
    alias: str = ""  # their name on the players' screen, numbered among those whom the players have met
    entrance: str = ""

    @property
    def hp(self) -> int | None:
        return None if self.max_hp is None else self.max_hp - self.damage

    @property
    def condition(self) -> str:
        if self.is_down:
            return "down"
        if self.max_hp and self.damage * 2 >= self.max_hp:
            return "badly hurt"
        return "hurt" if self.damage else "unhurt"


class State(Turns[Fighter]):
    round: int = 1
    fighters: tuple[Fighter, ...] = ()

    @property
    def round_number(self) -> int:
        return self.round


Context = MoveContext[Scenario, State]


def actor(state: State) -> Fighter:
    require(in_play(state).acting, "Everyone is down. Heal someone, add someone, or end the fight.")
    return state.fighter(state.acting)
