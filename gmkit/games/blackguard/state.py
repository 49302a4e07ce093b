"""Where a caper stands, and its meters."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from pydantic import Field

from gmkit.engine.dice import Dice
from gmkit.engine.game import MeterValues, MoveContext
from gmkit.engine.model import Model
from gmkit.engine.scene import BoardContext
from gmkit.engine.words import pluralize

from . import ideas
from .rules import OBSTACLES, Lying, Skill
from .scenario import Caper, Scenario

UNPREPARED = Caper()
Kind = Literal["obstacle", "escape", "jailbreak"]


class Job(NamedTuple):
    place: str
    prize: str
    mystery: str


class Way(NamedTuple):
    """A method that failed, or a prompt from an inspiration roll."""

    skill: Skill
    text: str


class Challenge(NamedTuple):
    """`shown` puts its text on the players' screen."""

    kind: Kind
    text: str = ""
    shown: bool = False
    barred: tuple[Way, ...] = ()


class Item(NamedTuple):
    name: str
    used: bool = False


class State(Model):
    status: Literal["playing", "won", "abandoned"] = "playing"
    obstacles: int = OBSTACLES
    alert: int = 0
    cash: int = 0
    caper: int = 1
    job: Job
    # The latest of the scenario's capers to be played, and whether this is some other one.
    plan: int = 0
    improvised: bool = False
    under_way: bool = False
    passed: int = 0
    # The obstacle, and then each escape or jailbreak that has broken in on it.
    stack: tuple[Challenge, ...] = Field(min_length=1)
    prompts: tuple[Way, ...] = ()
    in_hand: bool = False
    answer: str | None = None
    unnamed_swag: int = 0
    latest_swag: str = ""
    equipment: tuple[Item, ...] = ()
    last: "Last | None" = None

    @property
    def facing(self) -> Challenge:
        return self.stack[-1]

    @property
    def escapes(self) -> tuple[Kind, ...]:
        return tuple(challenge.kind for challenge in self.stack[1:])

    @property
    def at_the_last(self) -> bool:
        return self.obstacles == 1 and self.facing.kind == "obstacle" and not self.in_hand

    @property
    def heading(self) -> str:
        return "The last obstacle" if self.at_the_last else f"The {self.facing.kind}"

    def but_facing(self, **changes: Any) -> "State":
        return self.replace(stack=(*self.stack[:-1], self.facing._replace(**changes)))


class Last(Model):
    """The attempt just made, kept while equipment could still reroll it."""

    before: State
    way: Way
    lying: Lying


Now = MoveContext[Scenario, State]


def prepared(scenario: Scenario, state: State) -> Caper:
    return UNPREPARED if state.improvised else scenario.capers[state.plan]


def upcoming(scenario: Scenario, state: State) -> Caper | None:
    return next(iter(scenario.capers[state.plan + 1 :]), None)


def loot(table: BoardContext[Scenario, State], most: int = 4) -> tuple[str, ...]:
    """The swag named so far, the newest first."""
    return tuple(
        table.scene_at(entry).state.latest_swag for entry in table.past("name_swag")[: -most - 1 : -1]
    )


def obstacle(caper: Caper, passed: int) -> Challenge:
    return Challenge("obstacle", "".join(caper.obstacles[passed : passed + 1]))


def job_of(caper: Caper, dice: Dice, unlike: Sequence[str] = ()) -> Job:
    """What the caper leaves blank is drawn from the suggestions."""
    parts = (caper.place, ideas.PLACES), (caper.prize, ideas.PRIZES), (caper.mystery, ideas.MYSTERIES)
    return Job(*(given or dice.draw([idea for idea in pile if idea not in unlike]) for given, pile in parts))


def begin(scenario: Scenario, dice: Dice) -> State:
    return State(job=job_of(scenario, dice), stack=(obstacle(scenario, 0),))


def piled(state: State, obstacles: int) -> State:
    """With no Obstacle left the caper is won."""
    if not obstacles:
        return state.replace(
            obstacles=0, status="won", stack=(Challenge("obstacle"),), prompts=(), in_hand=False
        )
    return state.replace(obstacles=obstacles, status="playing" if state.status == "won" else state.status)


def meters(_: Scenario, state: State) -> MeterValues:
    return {"status": state.status, "obstacles": state.obstacles, "alert": state.alert, "cash": state.cash}


def dials(_: Scenario, state: State) -> dict[str, Sequence[int] | Sequence[str]]:
    """The rules put no limit on a pile, so a dial always reaches as far as play has gone."""
    piles = {pile: range(max(1000, getattr(state, pile) + 1)) for pile in ("obstacles", "alert", "cash")}
    return {"status": ("playing", "won", "abandoned"), **piles}


def adjust(_: Scenario, state: State, meter: str, value: Any) -> State:
    state = state.replace(last=None)
    if meter == "status":
        return piled(state.replace(status=value), 0 if value == "won" else max(1, state.obstacles))
    if meter == "obstacles":
        # Each escape is one of the Obstacles, and so is the way to a prize not yet taken. The oldest escapes go.
        ground, *escapes = state.stack
        excess = max(0, len(escapes) + (not state.in_hand) - value)
        return piled(state.replace(stack=(ground, *escapes[excess:])), value)
    return state.replace(**{meter: value})


def standing(_: Scenario, state: State) -> str:
    if state.status != "playing":
        return f"Caper {state.caper} {state.status}, with {state.cash} Cash: {state.job.prize}"
    return f"Caper {state.caper}, {pluralize(state.obstacles, 'Obstacle')} at Alert {state.alert}: {state.job.prize}"
