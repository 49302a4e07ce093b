"""Where a game stands, and its meters."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from gmkit.engine.dice import Dice
from gmkit.engine.errors import require
from gmkit.engine.game import MeterValues, MoveContext
from gmkit.engine.model import Model
from gmkit.engine.words import join_words, pluralize

from .cards import NOTES, SLOTS, Card, Money, Pair, minted
from .scenario import Assassin, Scenario

GENERALS = 2
Sign = Literal["pair", "pays", "fails", "safe", "kills", "turns", "shoots", "out", "gains", "arrives", "wins"]


class Who(NamedTuple):
    """A boss or a slot, with the name that it had at the time."""

    place: str
    name: str


class Line(NamedTuple):
    """One thing that a reveal did, or failed to do, and the rule behind it."""

    sign: Sign
    says: str
    why: str
    source: Who | None
    target: Who | None
    cards: tuple[Card, ...]


class Beat(NamedTuple):
    """A step of a reveal in which something happened."""

    step: str
    lines: tuple[Line, ...]


class Reveal(Model):
    """Once `over`, it stays until the next card is played. After that it is read from the log."""

    turn: int
    pairs: tuple[Pair, ...]
    beats: tuple[Beat, ...] = ()
    paid: tuple[str, ...] = ()
    # The boss whom the assassin In Town is on the way to.
    hunted: str = ""
    over: bool = False


class State(Model):
    status: Literal["playing", "won"] = "playing"
    turn: int = 1
    in_town: int = 1
    generals: dict[str, int]  # in seat order
    slots: dict[str, str]
    # By boss and by slot. A played card stays here until it is paid, so no meter gives away a hidden one.
    money: dict[str, Money]
    dead: tuple[str, ...] = ()
    up: dict[str, Card]
    down: dict[str, Card]  # the game's only secret
    reveal: Reveal | None = None

    @property
    def living(self) -> list[str]:
        return [boss for boss, generals in self.generals.items() if generals]

    @property
    def leaders(self) -> list[str]:
        return [boss for boss, generals in self.generals.items() if generals == max(self.generals.values())]

    @property
    def town(self) -> str:
        return SLOTS[self.in_town - 1]

    @property
    def revealing(self) -> bool:
        return self.reveal is not None and not self.reveal.over

    @property
    def due(self) -> tuple[Literal["up", "down", "reveal"], str]:
        """Which card comes next, and whose: everyone's face up in seat order, then everyone's face down."""
        if waiting := [boss for boss in self.living if boss not in self.up]:
            return "up", waiting[0]
        waiting = [boss for boss in self.living if boss not in self.down]
        return ("down", waiting[0]) if waiting else ("reveal", "")

    def alive(self, place: str) -> bool:
        return self.slots[place] not in self.dead if place in SLOTS else self.generals[place] > 0

    def name(self, card: Card) -> str:
        return self.slots.get(str(card), str(card))

    def hand(self, boss: str) -> list[Card]:
        """Every card that a boss owns, played or not. Target cards always come back."""
        return [*self.money[boss], *(rival for rival in self.living if rival != boss), *SLOTS]

    def with_money(self, place: str, cards: Sequence[int]) -> "State":
        return self.replace(money=self.money | {place: tuple(sorted(cards))})

    def with_generals(self, boss: str, generals: int) -> "State":
        """A boss with no general is out at once, and their money leaves play."""
        state = self.replace(generals=self.generals | {boss: generals})
        return state if generals else state.with_money(boss, ())

    def judged(self) -> "State":
        return self.replace(status="won" if len(self.living) < 2 else "playing")


Now = MoveContext[Scenario, State]


def deck(scenario: Scenario, state: State) -> list[Assassin]:
    gone = {*state.slots.values(), *state.dead}
    return [assassin for assassin in scenario.deck if assassin.name not in gone]


def seated(state: State, slot: str, assassin: Assassin) -> State:
    state = state.replace(
        slots=state.slots | {slot: assassin.name},
        dead=tuple(name for name in state.dead if name != assassin.name),
    )
    return state.with_money(slot, state.money[slot] + minted(assassin.purse))


def dealt(scenario: Scenario, state: State, slot: str, dice: Dice) -> State:
    """The dead are shuffled back when the deck is empty."""
    if not deck(scenario, state):
        state = state.replace(dead=(), slots=state.slots | {slot: ""})
    return seated(state, slot, dice.draw(deck(scenario, state)))


def begin(scenario: Scenario, dice: Dice) -> State:
    state = State(
        generals=dict.fromkeys(scenario.bosses, GENERALS),
        slots={},
        up={},
        down={},
        money=dict.fromkeys(scenario.bosses, NOTES) | dict.fromkeys(SLOTS, ()),
    )
    for slot in SLOTS:
        state = dealt(scenario, state, slot, dice)
    return state


def mended(before: State, state: State) -> State:
    """After a change by hand. A boss who has lost any card takes back their face-down one, whatever it is,
    since taking it back only when it was the one lost would tell the table what it was."""
    up = {boss: card for boss, card in state.up.items() if boss in state.living and card in state.hand(boss)}

    def whole(boss: str) -> bool:
        old, new = before.hand(boss), state.hand(boss)
        return all(new.count(card) >= old.count(card) for card in old)

    state = state.replace(
        up=up, down={boss: card for boss, card in state.down.items() if boss in up and whole(boss)}
    )
    return state if state.revealing or state.living == before.living else state.judged()


def meters(_: Scenario, state: State) -> MeterValues:
    found: MeterValues = {"status": state.status, "turn": state.turn, "in_town": state.in_town}
    for boss, generals in state.generals.items():
        found |= {f"{boss}.generals": generals, f"{boss}.money": sum(state.money[boss])}
    return found | {f"{slot}.money": sum(state.money[slot]) for slot in SLOTS}


def dials(_: Scenario, state: State) -> dict[str, Sequence[int] | Sequence[str]]:
    """The rules set no ceiling, so each range stretches to hold whatever play has reached."""
    found: dict[str, Sequence[int] | Sequence[str]] = {
        "status": ("playing", "won"),
        "turn": range(1, max(100_000, state.turn + 1)),
        "in_town": tuple(range(1, len(SLOTS) + 1)),
    }
    for place in (*state.generals, *SLOTS):
        if place in state.generals:
            found[f"{place}.generals"] = range(max(20, state.generals[place]) + 1)
        found[f"{place}.money"] = range(0, max(200_000, sum(state.money[place])) + 1, NOTES[0])
    return found


def recounted(money: Money, amount: int) -> Money:
    """Keep the cards that fit in a new sum, and take the rest of it from the bank."""
    kept: Money = ()
    for card in sorted(money, reverse=True):
        kept += (card,) * (sum(kept) + card <= amount)
    return kept + minted(amount - sum(kept))


def adjust(_: Scenario, state: State, meter: str, value: Any) -> State:
    place, _dot, what = meter.rpartition(".")
    if what == "money":
        return mended(state, state.with_money(place, recounted(state.money[place], value)))
    if what == "generals":
        require(value or state.living != [place], f"{place} is the last boss standing, and needs a general.")
        return mended(state, state.with_generals(place, value))
    return state.replace(**{meter: value})


def verdict(state: State) -> str:
    """A game that is called early goes to whoever has the most generals."""
    return f"{join_words(state.leaders)} {'share' if state.leaders[1:] else 'takes'} the throne"


def standing(_: Scenario, state: State) -> str:
    if state.status == "won":
        return verdict(state)
    return f"Turn {state.turn}, with {pluralize(len(state.living), 'boss', 'bosses')} standing"
