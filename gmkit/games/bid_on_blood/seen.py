"""What anyone may see. There is no GM, so the board is drawn from this too, and not only the players' screen."""

from collections import Counter
from typing import Literal, NamedTuple

from gmkit.engine.model import Model
from gmkit.engine.scene import BoardContext

from .cards import SLOTS, Card, Money, Pair
from .rules import upcoming
from .scenario import Scenario
from .state import Beat, State, deck, verdict

Board = BoardContext[Scenario, State]
Phase = Literal["up", "down", "reveal", "steps", "won"]


class Change(NamedTuple):
    """What the step on show did to a boss or a slot."""

    involved: bool = False
    money: int = 0
    generals: int = 0


class Boss(NamedTuple):
    name: str
    generals: int
    money: Money
    up: Card | None
    has_down: bool
    revealed: Pair | None
    due: bool
    hunted: bool
    change: Change


class Slot(NamedTuple):
    place: str
    name: str
    abilities: str
    text: str
    money: Money
    in_town: bool
    alive: bool
    change: Change


class Public(Model):
    phase: Phase
    turn: int
    due: str
    verdict: str
    bosses: tuple[Boss, ...]
    slots: tuple[Slot, ...]
    deck: int
    beats: tuple[Beat, ...]
    upcoming: str

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(boss.name for boss in self.bosses)


def changes(beats: tuple[Beat, ...]) -> dict[str, Change]:
    money, generals, involved = Counter[str](), Counter[str](), set()
    for line in beats[-1].lines if beats[1:] else ():
        source, target = (who.place if who else "" for who in (line.source, line.target))
        involved |= set() if line.sign == "fails" else {source, target}
        if line.sign in ("pays", "out"):
            money[source] -= sum(map(int, line.cards))
            money[target] += sum(map(int, line.cards))
        generals[target] += (line.sign == "gains") - (line.sign == "shoots")
    return {place: Change(True, money[place], generals[place]) for place in involved}


def public(table: Board) -> Public:
    scenario, state = table.scenario, table.state
    reveal = state.reveal if state.revealing else None
    phase: Phase = "won" if state.status == "won" else "steps" if reveal else state.due[0]
    due = state.due[1] if phase in ("up", "down") else ""
    beats, pairs = (reveal.beats, reveal.pairs) if reveal else ((), ())
    changed = changes(beats)
    hunted = reveal.hunted if reveal and beats[-1].step in ("Hits", "Protection") else ""

    def boss(name: str) -> Boss:
        return Boss(
            name=name,
            generals=state.generals[name],
            money=state.money[name],
            up=state.up.get(name),
            has_down=name in state.down,
            revealed=next((pair for pair in pairs if pair.by == name), None),
            due=name == due,
            hunted=name == hunted,
            change=changed.get(name, Change()),
        )

    def slot(place: str) -> Slot:
        assassin = scenario.assassin(state.slots[place])
        return Slot(
            place=place,
            name=assassin.name,
            abilities=" ".join(assassin.abilities),
            text=assassin.text,
            money=state.money[place],
            in_town=place == state.town,
            alive=state.alive(place),
            change=changed.get(place, Change()),
        )

    return Public(
        phase=phase,
        turn=state.turn,
        due=due,
        verdict=verdict(state) if phase == "won" else "",
        bosses=tuple(map(boss, state.generals)),
        slots=tuple(map(slot, SLOTS)),
        deck=len(deck(scenario, state)),
        beats=beats,
        upcoming=upcoming(scenario, state)[0] if reveal else "",
    )
