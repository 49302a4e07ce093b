"""Where a caper stands. The scenario's sequels go by their ids."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Self

from pydantic import Field

from gmkit.engine.dice import Dice
from gmkit.engine.errors import require
from gmkit.engine.model import Model, by_id
from gmkit.engine.move import MoveContext

from . import ideas
from .rules import OBSTACLES, AttemptDice, Skill
from .scenario import Caper, Scenario, Sequel

BLANK_CAPER = Caper()
# A caper may run for ever, so the oldest escapes and barred methods past these are forgotten. The piles are exact.
MAX_ESCAPES, MAX_BARRED = 20, 12
Status = Literal["playing", "won", "abandoned"]
ChallengeKind = Literal["obstacle", "escape", "jailbreak"]


class Job(NamedTuple):
    place: str
    prize: str
    mystery: str


class Method(NamedTuple):
    """How the Criminal tried to get past. Its text is blank until someone names it."""

    skill: Skill
    text: str


class Prompt(NamedTuple):
    """What one die of an inspiration roll suggests."""

    skill: Skill
    text: str


class Challenge(NamedTuple):
    """Something that the Criminal must get past. `shown` puts its text on the players' screen."""

    kind: ChallengeKind
    text: str = ""
    shown: bool = False
    barred: tuple[Method, ...] = ()


class Item(NamedTuple):
    name: str
    used: bool = False


class State(Model):
    status: Status = "playing"
    obstacles: int = OBSTACLES
    alert: int = 0
    cash: int = 0
    caper: int = 1
    job: Job
    latest_sequel: str | None = None  # the last of the scenario's sequels to be started
    improvised: bool = False  # this caper is not one of the scenario's
    under_way: bool = False
    obstacles_passed: int = 0
    # The obstacle, and then each escape or jailbreak that has interrupted it.
    challenges: tuple[Challenge, ...] = Field(min_length=1)
    prompts: tuple[Prompt, ...] = ()
    prize_in_hand: bool = False
    answer: str | None = None  # to the mystery, once it is solved
    unnamed_swag: int = 0
    latest_swag: str = ""
    equipment: tuple[Item, ...] = ()
    last_attempt: "LastAttempt | None" = None

    @property
    def facing(self) -> Challenge:
        """The challenge that the next attempt is against."""
        return self.challenges[-1]

    @property
    def escapes(self) -> tuple[ChallengeKind, ...]:
        return tuple(challenge.kind for challenge in self.challenges[1:])

    @property
    def is_at_last_obstacle(self) -> bool:
        return self.obstacles == 1 and self.facing.kind == "obstacle" and not self.prize_in_hand

    @property
    def heading(self) -> str:
        return "The last obstacle" if self.is_at_last_obstacle else f"The {self.facing.kind}"

    def replace_facing(self, **changes: Any) -> Self:
        """A copy with some fields of the current challenge changed."""
        return self.replace(challenges=(*self.challenges[:-1], self.facing._replace(**changes)))


class LastAttempt(Model):
    """The attempt just made, kept while equipment could still reroll it."""

    before: State
    method: Method
    dice: AttemptDice
    says: str = ""  # what the players were told of it, which a reroll withdraws


Context = MoveContext[Scenario, State]


def current_caper(scenario: Scenario, state: State) -> Caper:
    """What was prepared for the caper in play."""
    if state.improvised:
        return BLANK_CAPER
    return scenario if state.latest_sequel is None else by_id(scenario.sequels, state.latest_sequel)


def next_sequel(scenario: Scenario, state: State) -> Sequel | None:
    ids = [sequel.id for sequel in scenario.sequels]
    following = 0 if state.latest_sequel is None else ids.index(state.latest_sequel) + 1
    return scenario.sequels[following] if following < len(ids) else None


def next_obstacle(caper: Caper, passed: int) -> Challenge:
    """It has no text once the prepared obstacles have run out."""
    return Challenge("obstacle", caper.obstacles[passed].name if passed < len(caper.obstacles) else "")


def draw_job(caper: Caper, dice: Dice, unlike: Sequence[str] = ()) -> Job:
    """The caper's job. What it leaves blank is drawn from the suggestions, other than those in `unlike`."""

    def draw(suggestions: Sequence[str]) -> str:
        return dice.draw([text for text in suggestions if text not in unlike])

    return Job(
        place=caper.place or draw(ideas.PLACES),
        prize=caper.prize or draw(ideas.PRIZES),
        mystery=caper.mystery or draw(ideas.MYSTERIES),
    )


def begin(scenario: Scenario, dice: Dice) -> State:
    return State(job=draw_job(scenario, dice), challenges=(next_obstacle(scenario, 0),))


def with_obstacles(state: State, obstacles: int) -> State:
    """With no Obstacle left the caper is won. With any, a won caper is open again."""
    if obstacles == 0:
        return state.replace(
            obstacles=0, status="won", challenges=(Challenge("obstacle"),), prompts=(), prize_in_hand=False
        )
    return state.replace(obstacles=obstacles, status="playing" if state.status == "won" else state.status)


def bar_method(state: State, method: Method) -> State:
    return state.replace_facing(barred=(*state.facing.barred, method)[-MAX_BARRED:])


def in_play(state: State) -> State:
    """Refuses if the caper is over."""
    require(state.status == "playing", f"The caper is {state.status}. Start a sequel, or reopen it.")
    return state
