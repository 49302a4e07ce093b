"""Where a fight stands. Fighters and the characters of the cast go by their ids."""

from typing import Literal, NamedTuple, Self

from gmkit.engine.errors import require
from gmkit.engine.fights import in_play
from gmkit.engine.model import by_id
from gmkit.engine.move import MoveContext
from gmkit.engine.turns import Turns

from . import rules
from .rules import DYING, HEALTH, Count, Pool
from .scenario import Character, Characteristic, Scenario

DICE_ON_TABLE = "There are dice on the table. Apply them first, or undo the roll."
Result = Literal["hit", "miss", "feat", "flop", "rally"]  # a feat and a flop are the results of a challenge


class Wounds(NamedTuple):
    """What a main character takes with them when they leave a fight."""

    resistance: int
    health: int
    drive: int


class Fighter(NamedTuple):
    """Someone in the fight. The members of a group share one character of the cast."""

    id: str
    name: str
    character_id: str
    resistance: int
    health: int
    drive: int
    aware: bool
    hidden: bool
    # Their name on the players' screen. It is numbered among those whom the players have met, so that a
    # Thug 3 does not give away a hidden Thug 1 and Thug 2.
    alias: str = ""
    aspect: str = ""
    last_kind: str = ""  # of attack
    last_target: str = ""  # who may since have left
    entrance: str = ""

    def character(self, scenario: Scenario) -> Character:
        return by_id(scenario.cast, self.character_id)

    def pool(self, scenario: Scenario, of: Characteristic, *, tension: int, trait: int) -> Pool:
        return Pool(rules.figure(self.character(scenario), of), tension, trait, scenario.house_rules.traits)

    @property
    def wounds(self) -> Wounds:
        return Wounds(self.resistance, self.health, self.drive)

    def with_wounds(self, wounds: Wounds, character: Character) -> Self:
        resistance = min(wounds.resistance, rules.resistance(character))
        return self._replace(resistance=resistance, health=wounds.health, drive=wounds.drive)

    @property
    def is_down(self) -> bool:
        return not self.resistance or self.health == DYING

    @property
    def condition(self) -> str:
        return HEALTH[self.health] if self.resistance or self.health == DYING else "out cold"

    @property
    def known_as(self) -> str:
        """What the players call them, or nothing while they are hidden."""
        return "" if self.hidden else self.alias


class Throw(NamedTuple):
    """Dice that have been rolled and not yet applied. With no faces or count, it is a roll being set up."""

    who: str
    of: str  # a kind of attack or, with no target, a characteristic
    target: str
    difficulty: int
    pool: Pool
    faces: tuple[int, ...] = ()
    rerolled: tuple[int, ...] = ()
    counted: Count | None = None  # in place of the faces, if a player counted them

    @property
    def is_rolled(self) -> bool:
        return bool(self.faces or self.counted)

    @property
    def tally(self) -> Count:
        return self.counted or rules.roll(self.pool).read(self.faces)


class Deed(NamedTuple):
    """Something done in a strip, as the comic page shows it."""

    who: str
    result: Result
    kind: str  # of attack, if it was one
    caption: str
    public_caption: str  # empty if the players learn nothing of it
    target: str = ""  # of an attack. Each caption names them after its first word.


class State(Turns[Fighter]):
    round_word = "page"

    page: int = 1  # 0 is the surprise page
    first_page: int = 1
    covert: bool = False  # only the hidden were surprised, so the players count that page as their first
    fighters: tuple[Fighter, ...] = ()  # equals in Initiative keep this order from page to page
    # By character, the main ones who have left the fight or are yet to join it.
    off_page: dict[str, Wounds] = {}  # noqa: RUF012  (pydantic copies defaults)
    initiative_reached: int | None = None  # how far the players have seen the page come down
    throw: Throw | None = None
    deed: Deed | None = None  # the latest: the others are read from the log
    group_deeds: tuple[Deed, ...] = ()  # of the latest group to attack as one

    @property
    def round_number(self) -> int:
        return self.page

    @property
    def chapter(self) -> str:
        return super().chapter if self.page else "Surprise page"

    @property
    def public_chapter(self) -> str:
        return f"Page {self.page + 1}" if self.covert else self.chapter

    def balance(self, throw: Throw) -> int:
        return rules.balance(throw.tally, self.fighter(throw.who).health, throw.difficulty)


Context = MoveContext[Scenario, State]


def require_no_throw(state: State) -> None:
    require(not state.throw, DICE_ON_TABLE)


def actor(state: State) -> Fighter:
    """Whose strip it is. Refuses unless they are free to do something new."""
    require(in_play(state).acting, "Everyone is down. Rest, add someone, or end the fight.")
    require_no_throw(state)
    return state.fighter(state.acting)


def after_damage(scenario: Scenario, fighter: Fighter, damage: int) -> Fighter:
    levels = rules.injuries(damage, rules.endurance(fighter.character(scenario)))
    return fighter._replace(
        resistance=max(0, fighter.resistance - damage), health=min(DYING, fighter.health + levels)
    )


def is_one_side_down(scenario: Scenario, state: State) -> bool:
    present = {each.character(scenario).role for each in state.fighters}
    standing = {each.character(scenario).role for each in state.fighters if not each.is_down}
    return present != standing


def standing_opponents(scenario: Scenario, state: State, fighter: Fighter) -> list[Fighter]:
    role = fighter.character(scenario).role
    other_side = {each.id for each in scenario.cast if each.role != role}
    return [each for each in state.fighters if each.character_id in other_side and not each.is_down]
