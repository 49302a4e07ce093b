"""The smallest whole game: toss a coin, and count the heads."""

from pathlib import Path

from gmkit.engine import model
from gmkit.engine.dice import Die
from gmkit.engine.game import Game
from gmkit.engine.meter import Meter
from gmkit.engine.move import MoveContext, Step
from gmkit.engine.scene import SceneLog


class Scenario(model.Scenario):
    secret: model.Text = ""


class State(model.Model):
    heads: int = 0


class Public(model.Model):
    heads: int


def toss(context: MoveContext[Scenario, State]) -> Step[State]:
    (face,) = context.dice.throw(Die("Coin", 2))
    if face == 1:
        return Step(context.state, "Tails.", public=True)
    return Step(context.state.replace(heads=min(context.state.heads + 1, 99)), "Heads.", public=True)


def meters(scenario: Scenario, state: State) -> list[Meter[State]]:
    return [Meter("heads", state.heads, range(100), lambda heads: state.replace(heads=heads))]


def public(scene: SceneLog[Scenario, State]) -> Public:
    return Public(heads=scene.state.heads)


GAME = Game(
    name="coin-toss",
    title="Coin Toss",
    credit="An example for gmkit's tests.",
    package=__name__,
    rules_page=Path(__file__).with_name("rules.md"),
    examples=Path(__file__).with_name("examples"),
    scenario=Scenario,
    blank={"title": "A new toss"},
    state=State,
    begin=lambda scenario, dice: State(),
    moves=[toss],
    meters=meters,
    public=public,
    chapter=lambda scenario, state: "The toss",
    status_line=lambda scenario, state: f"{state.heads} heads",
)
