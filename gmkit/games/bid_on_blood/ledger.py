"""The book-keeping of a reveal, so that a rule cannot move money without saying why."""

from dataclasses import dataclass, field
from typing import Any

from .cards import Card, Money, Pair, PairAction, without_cards
from .scenario import Assassin, Scenario
from .state import Event, Line, Participant, Reveal, State


@dataclass
class Ledger:
    """One step's working copy of the state, and the lines that say what it has done."""

    scenario: Scenario
    state: State
    lines: list[Line] = field(default_factory=list)

    @property
    def reveal(self) -> Reveal:
        assert self.state.reveal
        return self.state.reveal

    def update_reveal(self, **changes: Any) -> None:
        self.state = self.state.replace(reveal=self.reveal.replace(**changes))

    def pairs(self, *actions: PairAction) -> list[Pair]:
        """The pairs that make those actions. They come in seat order, which settles rival claims on one purse."""
        return [pair for pair in self.reveal.pairs if pair.action in actions]

    def pairs_to_settle(self, action: PairAction) -> list[Pair]:
        """The same, without those of bosses who are out. Each of those gets a line that says so."""
        for pair in self.pairs(action):
            if not self.state.is_alive(pair.by):
                self.fail(pair, f"{pair.by} is out.", "A boss with no general takes no later step.")
        return [pair for pair in self.pairs(action) if self.state.is_alive(pair.by)]

    def name_of(self, card: Card) -> str:
        return self.state.name_of(card)

    def assassin(self, slot: str) -> Assassin:
        return self.scenario.assassin(self.state.slots[slot])

    def participant(self, place: str) -> Participant | None:
        return Participant(place, self.name_of(place)) if place else None

    def record(
        self, event: Event, source: str, target: str, says: str, why: str, cards: tuple[Card, ...] = ()
    ) -> None:
        """Add a line. `source` and `target` are each a boss, a slot or blank."""
        self.lines.append(Line(event, says, why, self.participant(source), self.participant(target), cards))

    def fail(self, pair: Pair, says: str, why: str) -> None:
        self.record("fails", pair.by, "", says, why, pair.cards)

    def pay(self, giver: str, taker: str, cards: Money, says: str, why: str) -> None:
        """Those same cards change hands. One that was taken away by hand during the reveal cannot be paid."""
        left = without_cards(self.state.money[giver], cards)
        paid = without_cards(self.state.money[giver], left)
        self.state = self.state.with_money(giver, left).with_money(taker, self.state.money[taker] + paid)
        if taker in self.state.slots and taker not in self.reveal.paid:
            self.update_reveal(paid=(*self.reveal.paid, taker))
        self.record("pays", giver, taker, says, why, paid)

    def rob(self, slot: str, boss: str, why: str) -> None:
        """The boss takes all of the slot's money."""
        purse, name = self.state.money[slot], self.name_of(slot)
        says = f"{boss} takes {sum(purse)} from {name}." if purse else f"{name} has no money for {boss}."
        self.pay(slot, boss, purse, says, why)
