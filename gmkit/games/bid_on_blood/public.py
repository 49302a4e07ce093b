"""What anyone may see. This game has no GM, so the board is drawn from it as well as the players' screen."""

from collections import Counter
from typing import Literal, NamedTuple

from gmkit.engine.model import Model
from gmkit.engine.scene import SceneLog

from .cards import SLOTS, Card, Money, Pair
from .rules import next_step_name
from .scenario import Scenario
from .state import Beat, State, draw_pile, verdict

Phase = Literal["up", "down", "reveal", "steps", "won"]


class Change(NamedTuple):
    """What the latest step of a reveal did to a boss or a slot."""

    involved: bool = False
    money: int = 0
    generals: int = 0


class PublicBoss(NamedTuple):
    name: str
    generals: int
    money: Money
    up: Card | None
    has_down: bool
    revealed: Pair | None
    due: bool
    hunted: bool
    change: Change


class PublicSlot(NamedTuple):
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
    due: str  # the boss who plays next
    verdict: str
    bosses: tuple[PublicBoss, ...]
    slots: tuple[PublicSlot, ...]
    left_in_deck: int
    beats: tuple[Beat, ...]
    next_step: str

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(boss.name for boss in self.bosses)

    @property
    def by_hand(self) -> tuple[PublicSlot, ...]:
        """The assassins whose cards have words that the table must apply."""
        return tuple(slot for slot in self.slots if slot.text)


def changes_in(beat: Beat) -> dict[str, Change]:
    """By place, for each that took part in the step."""
    money, generals, involved = Counter[str](), Counter[str](), set()
    for line in beat.lines:
        source, target = (who.place if who else "" for who in (line.source, line.target))
        if line.event not in ("pair", "fails"):
            involved |= {source, target}
        if line.event in ("pays", "out"):
            amount = sum(map(int, line.cards))
            money[source] -= amount
            money[target] += amount
        elif line.event == "gains":
            generals[target] += 1
        elif line.event == "shoots":
            generals[target] -= 1
    return {place: Change(involved=True, money=money[place], generals=generals[place]) for place in involved}


def phase_of(state: State) -> Phase:
    if state.status == "won":
        return "won"
    return "steps" if state.revealing else state.due.phase


def public(scene: SceneLog[Scenario, State]) -> Public:
    scenario, state = scene.scenario, scene.state
    reveal = state.reveal if state.revealing else None
    phase = phase_of(state)
    due = state.due.boss if phase in ("up", "down") else ""
    beats, pairs = (reveal.beats, reveal.pairs) if reveal else ((), ())
    changes = changes_in(beats[-1]) if beats else {}
    hunted = reveal.hunted if reveal and beats[-1].step in ("Hits", "Protection") else ""

    def boss(name: str) -> PublicBoss:
        return PublicBoss(
            name=name,
            generals=state.generals[name],
            money=state.money[name],
            up=state.up.get(name),
            has_down=name in state.down,
            revealed=next((pair for pair in pairs if pair.by == name), None),
            due=name == due,
            hunted=name == hunted,
            change=changes.get(name, Change()),
        )

    def slot(place: str) -> PublicSlot:
        assassin = scenario.assassin(state.slots[place])
        return PublicSlot(
            place=place,
            name=assassin.name,
            abilities=" ".join(assassin.abilities),
            text=assassin.text,
            money=state.money[place],
            in_town=place == state.town_slot,
            alive=state.is_alive(place),
            change=changes.get(place, Change()),
        )

    return Public(
        phase=phase,
        turn=state.turn,
        due=due,
        verdict=verdict(state) if phase == "won" else "",
        bosses=tuple(map(boss, state.seats)),
        slots=tuple(map(slot, SLOTS)),
        left_in_deck=len(draw_pile(scenario, state)),
        beats=beats,
        next_step=next_step_name(scenario, state) if reveal else "",
    )
