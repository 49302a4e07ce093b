"""Where a fight stands."""

from typing import Any, Literal, NamedTuple, Self

from gmkit.engine.errors import require
from gmkit.engine.game import MoveContext
from gmkit.engine.model import Model
from gmkit.engine.scene import BoardContext
from gmkit.engine.words import match_name

from . import rules
from .rules import DYING, HEALTH, Count, Pool
from .scenario import Character, Scenario

NOBODY = "nobody"
Result = Literal["hit", "miss", "feat", "flop", "rally"]


class Fighter(NamedTuple):
    """`part` is their place in the cast. `kind` and `target` are those of their last attack.

    `alias` is their label on the players' screen. It is numbered among those whom the players have seen, so
    that a Thug 3 does not give away a hidden Thug 1 and Thug 2.
    """

    name: str
    part: int
    resistance: int
    health: int
    drive: int
    aware: bool
    hidden: bool
    alias: str = ""
    aspect: str = ""
    kind: str = ""
    target: str = ""

    def sheet(self, scenario: Scenario) -> Character:
        return scenario.cast[self.part]

    @property
    def down(self) -> bool:
        return not self.resistance or self.health == DYING

    @property
    def condition(self) -> str:
        return HEALTH[self.health] if self.resistance or self.health == DYING else "out cold"

    @property
    def known_as(self) -> str:
        return "" if self.hidden else self.alias


class Throw(NamedTuple):
    """Dice on the table, not yet applied. `of` is a kind of attack or, with no target, a characteristic."""

    who: str
    of: str
    target: str
    difficulty: int
    pool: Pool
    faces: tuple[int, ...] = ()
    rerolled: tuple[int, ...] = ()

    @property
    def tally(self) -> Count:
        return rules.roll(self.pool).read(self.faces)


class Deed(NamedTuple):
    """What a strip shows. `told` is the players' caption, if they have one."""

    who: str
    result: Result
    kind: str
    caption: str
    told: str


class State(Model):
    status: Literal["playing", "over"] = "playing"
    page: int = 1
    first_page: int = 1
    covert: bool = False  # only the hidden were surprised, so the players count that page as their first
    fighters: tuple[Fighter, ...] = ()  # equals keep this order from page to page
    # The last number given to each of the cast, on the GM's board and on the players' screen.
    numbered: dict[str, int] = {}  # noqa: RUF012  (pydantic copies defaults)
    shown: dict[str, int] = {}  # noqa: RUF012

    # This page: everyone is in `done` or in `queue`, whose first is acting.
    done: tuple[str, ...] = ()
    queue: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()  # those of `done` who had no strip
    cut: tuple[str, ...] = ()
    delayed: tuple[str, ...] = ()
    reached: int | None = None  # the Initiative that the page has come down to
    begun: bool = False  # something has been done in this strip
    throw: Throw | None = None
    deed: Deed | None = None  # the latest: the others are read from the log

    @property
    def acting(self) -> str:
        return self.queue[0] if self.queue else ""

    @property
    def chapter(self) -> str:
        return f"Page {self.page}" if self.page else "Surprise page"

    @property
    def public_chapter(self) -> str:
        return f"Page {self.page + 1}" if self.covert else self.chapter

    @property
    def names(self) -> list[str]:
        return [fighter.name for fighter in self.fighters]

    @property
    def untouched(self) -> bool:
        return not (self.begun or self.cut or self.delayed) and len(self.done) == len(self.missed)

    def fighter(self, name: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.name == name:
                return fighter
        return self.fighter(match_name(name, self.names, "character"))

    def with_fighter(self, fighter: Fighter, **changes: Any) -> Self:
        changed = fighter._replace(**changes)
        return self.replace(
            fighters=tuple(changed if old.name == fighter.name else old for old in self.fighters)
        )

    def balance(self, throw: Throw) -> int:
        return rules.balance(throw.tally, self.fighter(throw.who).health, throw.difficulty)


Now = MoveContext[Scenario, State]
Board = BoardContext[Scenario, State]


def playing(state: State) -> State:
    require(state.status == "playing", "The fight is over. Reopen it to play on.")
    require(state.fighters, "Nobody is in the fight yet. Add someone.")
    return state


def applied(state: State) -> State:
    require(not state.throw, "There are dice on the table. Apply them first, or undo the roll.")
    return state


def actor(state: State) -> Fighter:
    require(playing(state).acting, "Everyone is down. Rest, add someone, or end the fight.")
    return applied(state).fighter(state.acting)


def wounded(scenario: Scenario, fighter: Fighter, damage: int) -> Fighter:
    levels = rules.injuries(damage, rules.endurance(fighter.sheet(scenario)))
    return fighter._replace(
        resistance=max(0, fighter.resistance - damage), health=min(DYING, fighter.health + levels)
    )


def fallen_side(scenario: Scenario, state: State) -> str:
    """The role that has nobody left standing."""
    standing = {each.sheet(scenario).role for each in state.fighters if not each.down}
    return min({each.sheet(scenario).role for each in state.fighters} - standing, default="")
