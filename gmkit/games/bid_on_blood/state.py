"""Where a game stands. A `place` is anywhere that holds money: a boss or a slot.

Bosses and assassins go by name, because a boss's name is also a card that the others play. `with_boss_renamed`
and `with_assassin_renamed` know every field that holds one.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from gmkit.engine.dice import Dice
from gmkit.engine.errors import require
from gmkit.engine.model import Model
from gmkit.engine.move import MoveContext
from gmkit.engine.words import join_words

from .cards import MONEY_CARDS, SLOTS, Card, Money, Pair, cards_from_bank
from .scenario import Assassin, Scenario

STARTING_GENERALS = 2
Event = Literal[
    "pair", "pays", "fails", "safe", "kills", "turns", "shoots", "out", "gains", "arrives", "wins"
]


class Participant(NamedTuple):
    """A boss or a slot, with the name that it had at the time."""

    place: str
    name: str


class Line(NamedTuple):
    """One thing that a reveal did, or failed to do, and the rule behind it."""

    event: Event
    says: str
    why: str
    source: Participant | None
    target: Participant | None
    cards: tuple[Card, ...]


class Beat(NamedTuple):
    """A step of a reveal in which something happened."""

    step: str
    lines: tuple[Line, ...]


class Reveal(Model):
    """Once it is `over`, it stays in the state until the next card is played. After that it is read from the log."""

    turn: int
    pairs: tuple[Pair, ...]
    beats: tuple[Beat, ...] = ()
    paid: tuple[str, ...] = ()  # the slots that have been given money this turn
    hunted: str = ""  # the boss whom the assassin In Town is on the way to
    over: bool = False


class Due(NamedTuple):
    """What the turn is waiting for: a card from a boss, or the reveal."""

    phase: Literal["up", "down", "reveal"]
    boss: str = ""


class State(Model):
    status: Literal["playing", "won"] = "playing"
    turn: int = 1
    in_town: int = 1  # the number of the slot that has the token
    generals: dict[str, int]  # by boss, in seat order
    slots: dict[str, str]  # the assassin in each
    # By place. A played card stays here until it is paid, so no meter gives away a hidden one.
    money: dict[str, Money]
    dead: tuple[str, ...] = ()  # assassins
    up: dict[str, Card]
    down: dict[str, Card]  # the game's only secret
    reveal: Reveal | None = None

    @property
    def seats(self) -> tuple[str, ...]:
        """Every boss in seat order, with those who are out."""
        return tuple(self.generals)

    @property
    def living(self) -> list[str]:
        return [boss for boss, generals in self.generals.items() if generals]

    @property
    def leaders(self) -> list[str]:
        most = max(self.generals.values())
        return [boss for boss, generals in self.generals.items() if generals == most]

    @property
    def town_slot(self) -> str:
        return SLOTS[self.in_town - 1]

    @property
    def revealing(self) -> bool:
        return self.reveal is not None and not self.reveal.over

    @property
    def due(self) -> Due:
        """Everyone plays face up in seat order, and then everyone plays face down."""
        if waiting := [boss for boss in self.living if boss not in self.up]:
            return Due("up", waiting[0])
        if waiting := [boss for boss in self.living if boss not in self.down]:
            return Due("down", waiting[0])
        return Due("reveal")

    def is_alive(self, place: str) -> bool:
        if place in SLOTS:
            return self.slots[place] not in self.dead
        return self.generals[place] > 0

    def name_of(self, card: Card) -> str:
        """For a slot, the name of its assassin. For any other card, what is written on it."""
        return self.slots.get(str(card), str(card))

    def hand(self, boss: str) -> list[Card]:
        """Every card that a boss owns, played or not. Boss and slot cards always come back."""
        return [*self.money[boss], *(rival for rival in self.living if rival != boss), *SLOTS]

    def with_money(self, place: str, cards: Sequence[int]) -> Self:
        return self.replace(money=self.money | {place: tuple(sorted(cards))})

    def with_generals(self, boss: str, generals: int) -> Self:
        """A boss with no general is out at once, and their money leaves play."""
        state = self.replace(generals=self.generals | {boss: generals})
        return state if generals else state.with_money(boss, ())

    def with_status_updated(self) -> Self:
        """The last boss standing wins."""
        return self.replace(status="won" if len(self.living) < 2 else "playing")

    def with_boss_renamed(self, old: str, new: str) -> Self:
        """Only between reveals, since a reveal's pairs keep the old name."""

        def rename(card: Card) -> Card:
            return new if card == old else card

        return self.replace(
            generals={rename(boss): generals for boss, generals in self.generals.items()},
            money={rename(place): money for place, money in self.money.items()},
            up={rename(boss): rename(card) for boss, card in self.up.items()},
            down={rename(boss): rename(card) for boss, card in self.down.items()},
        )

    def with_assassin_renamed(self, old: str, new: str) -> Self:
        return self.replace(
            slots={slot: new if name == old else name for slot, name in self.slots.items()},
            dead=tuple(new if name == old else name for name in self.dead),
        )


Context = MoveContext[Scenario, State]


def draw_pile(scenario: Scenario, state: State) -> list[Assassin]:
    """The assassins who are neither in a slot nor dead."""
    gone = {*state.slots.values(), *state.dead}
    return [assassin for assassin in scenario.deck if assassin.name not in gone]


def put_in_slot(state: State, slot: str, assassin: Assassin) -> State:
    """The assassin's purse comes from the bank, and joins any money that is in the slot."""
    state = state.replace(
        slots=state.slots | {slot: assassin.name},
        dead=tuple(name for name in state.dead if name != assassin.name),
    )
    return state.with_money(slot, state.money[slot] + cards_from_bank(assassin.purse))


def deal(scenario: Scenario, state: State, slot: str, dice: Dice) -> State:
    """Fill a slot at random. The dead are shuffled back when the deck is empty."""
    if not draw_pile(scenario, state):
        state = state.replace(dead=(), slots=state.slots | {slot: ""})
    return put_in_slot(state, slot, dice.draw(draw_pile(scenario, state)))


def begin(scenario: Scenario, dice: Dice) -> State:
    state = State(
        generals=dict.fromkeys(scenario.bosses, STARTING_GENERALS),
        slots={},
        up={},
        down={},
        money=dict.fromkeys(scenario.bosses, MONEY_CARDS) | dict.fromkeys(SLOTS, ()),
    )
    for slot in SLOTS:
        state = deal(scenario, state, slot, dice)
    return state


def between_reveals(state: State) -> State:
    """Refuses during a reveal. Otherwise it clears away the last one."""
    require(not state.revealing, "Finish this reveal first.")
    return state.replace(reveal=None)


def settle_change_by_hand(before: State, after: State) -> State:
    """Take back played cards that can no longer be played, and see whether the game is won or reopened.

    A boss who has lost any card takes back their face-down one, whatever it is. Taking it back only when it was
    the one lost would tell the others what it was.
    """

    def lost_a_card(boss: str) -> bool:
        old, new = before.hand(boss), after.hand(boss)
        return any(new.count(card) < old.count(card) for card in old)

    up = {boss: card for boss, card in after.up.items() if boss in after.living and card in after.hand(boss)}
    down = {boss: card for boss, card in after.down.items() if boss in up and not lost_a_card(boss)}
    state = after.replace(up=up, down=down)
    if state.revealing or state.living == before.living:
        return state
    return state.with_status_updated()


def verdict(state: State) -> str:
    """Who has won. A game that is ended early goes to whoever has the most generals."""
    verb = "share" if len(state.leaders) > 1 else "takes"
    return f"{join_words(state.leaders)} {verb} the throne"


def win_sentence(state: State) -> str | None:
    """How the reveal that won the game ended, which a move that reopens it withdraws."""
    return f"{verdict(state)}." if state.status == "won" else None
