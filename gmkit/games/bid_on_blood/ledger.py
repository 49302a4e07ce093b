"""The book-keeping of a reveal, so that a rule cannot move money or a general without saying why."""

from dataclasses import dataclass, field
from typing import Any

from .cards import Action, Card, Money, Pair, without
from .scenario import Assassin, Scenario
from .state import Line, Reveal, Sign, State, Who


@dataclass
class Ledger:
    """One step's working copy of the state, and the lines that it has told."""

    scenario: Scenario
    state: State
    lines: list[Line] = field(default_factory=list)

    @property
    def reveal(self) -> Reveal:
        assert self.state.reveal
        return self.state.reveal

    def note(self, **changes: Any) -> None:
        self.state = self.state.replace(reveal=self.reveal.replace(**changes))

    def played(self, *actions: Action) -> list[Pair]:
        """In seat order, which settles rival claims on one purse."""
        return [pair for pair in self.reveal.pairs if pair.action in actions]

    def acting(self, action: Action) -> list[Pair]:
        """The same, less any boss who is out, who is told so."""
        for pair in self.played(action):
            if not self.state.alive(pair.by):
                self.fail(pair, f"{pair.by} is out.", "A boss with no general takes no later step.")
        return [pair for pair in self.played(action) if self.state.alive(pair.by)]

    def assassin(self, slot: str) -> Assassin:
        return self.scenario.assassin(self.state.slots[slot])

    def tell(
        self, sign: Sign, source: str, target: str, says: str, why: str = "", cards: tuple[Card, ...] = ()
    ) -> None:
        one, other = (Who(place, self.state.name(place)) if place else None for place in (source, target))
        self.lines.append(Line(sign, says, why, one, other, cards))

    def fail(self, pair: Pair, says: str, why: str) -> None:
        self.tell("fails", pair.by, "", says, why, (pair.up, pair.down))

    def pay(self, giver: str, taker: str, cards: Money, says: str, why: str) -> None:
        """The very cards change hands. One that was taken away by hand in mid-reveal cannot be paid."""
        left = without(self.state.money[giver], cards)
        cards = without(self.state.money[giver], left)
        self.state = self.state.with_money(giver, left).with_money(taker, self.state.money[taker] + cards)
        if taker in self.state.slots and taker not in self.reveal.paid:
            self.note(paid=(*self.reveal.paid, taker))
        self.tell("pays", giver, taker, says, why, cards)

    def rob(self, slot: str, boss: str, why: str) -> None:
        purse, name = self.state.money[slot], self.state.name(slot)
        says = f"{boss} takes {sum(purse)} from {name}." if purse else f"{name} has no money for {boss}."
        self.pay(slot, boss, purse, says, why)
