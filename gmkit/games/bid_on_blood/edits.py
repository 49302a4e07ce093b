"""Changes by hand: who is at the table, the deck, and whatever an assassin's own text calls for."""

from collections.abc import Sequence
from typing import Any, TypeVar

from gmkit.engine.errors import require
from gmkit.engine.game import Step
from gmkit.engine.model import Name, Text
from gmkit.engine.words import match_name
from gmkit.scenario.reading import revise

from .cards import NOTES, SLOTS, Card, without
from .moves import between_reveals, read
from .scenario import FEWEST_BOSSES, MAX_BOSSES, Bid, Sum, Turns
from .state import GENERALS, Now, State, deck, mended, seated

T = TypeVar("T")
BANK = "the bank"


def with_bosses(now: Now, state: State, says: str, bosses: Sequence[str]) -> Step[State]:
    return Step(state, says, public=True, scenario=revise(now.scenario, bosses=list(bosses)))


def add_boss(now: Now, *, name: Name | None = None) -> Step[State]:
    state, bosses = between_reveals(now), now.scenario.bosses
    require(len(bosses) < MAX_BOSSES, f"The table seats {MAX_BOSSES} bosses at most.")
    name = name or next(f"Boss {n}" for n in range(len(bosses) + 1, 99) if f"Boss {n}" not in bosses)
    joined = state.replace(generals=state.generals | {name: GENERALS}).with_money(name, NOTES)
    return with_bosses(now, joined.judged(), f"{name} takes a seat.", [*bosses, name])


def remove_boss(now: Now, *, who: str) -> Step[State]:
    state, who = between_reveals(now), match_name(who, now.scenario.bosses, "boss")
    require(len(state.generals) > FEWEST_BOSSES, f"A game needs {FEWEST_BOSSES} bosses.")
    require(state.living != [who], f"{who} is the last boss standing.")
    left = state.replace(
        generals={boss: generals for boss, generals in state.generals.items() if boss != who},
        money={place: money for place, money in state.money.items() if place != who},
    )
    return with_bosses(now, mended(state, left), f"{who} leaves the table.", list(left.generals))


def rename_boss(now: Now, *, who: str, name: Name) -> Step[State]:
    state, who = between_reveals(now), match_name(who, now.scenario.bosses, "boss")

    def renamed(old: T) -> T | str:
        return name if old == who else old

    parts = {
        part: {renamed(key): renamed(value) for key, value in getattr(state, part).items()}
        for part in ("generals", "money", "up", "down")
    }
    bosses = [renamed(boss) for boss in state.generals]
    return with_bosses(now, state.replace(**parts), f"{who} is now {name}.", bosses)


def hand_over(now: Now, *, card: Card, giver: str = "", taker: str = "") -> Step[State]:
    """One money card, between bosses and slots. Left blank, either end is the bank."""
    state, note = now.state, read(now.state, card)
    giver, taker = (match_name(end, state.money, "boss or slot") if end else "" for end in (giver, taker))
    require(note in NOTES, "Only money changes hands.")
    require(giver != taker, "Choose one purse to take it from, and another to put it in.")
    assert isinstance(note, int)
    if giver:
        require(note in state.money[giver], f"{state.name(giver)} holds no {note} card.")
        state = state.with_money(giver, without(state.money[giver], [note]))
    if taker:
        state = state.with_money(taker, (*state.money[taker], note))
    says = f"{note} goes by hand from {state.name(giver) or BANK} to {state.name(taker) or BANK}."
    return Step(mended(now.state, state), says, public=True)


def add_assassin(now: Now, *, name: Name) -> Step[State]:
    scenario = revise(now.scenario, assassins=[*now.scenario.deck, name])
    return Step(now.state, f"{name} is shuffled into the deck.", public=True, scenario=scenario)


def edit_assassin(
    now: Now,
    *,
    who: str,
    name: Name | None = None,
    purse: Sum | None = None,
    least_fee: Sum | None = None,
    least_bid: Bid | None = None,
    deaf: bool | None = None,
    turns: Turns | None = None,
    text: Text | None = None,
) -> Step[State]:
    given: dict[str, Any] = {"name": name, "purse": purse, "least_fee": least_fee, "least_bid": least_bid}
    given |= {"deaf": deaf, "turns": turns, "text": text}
    changes = {key: value for key, value in given.items() if value is not None}
    who, state = match_name(who, [card.name for card in now.scenario.deck], "assassin"), now.state
    cards = [dict(card) | changes if card.name == who else card for card in now.scenario.deck]
    names = {who: name or who}
    state = state.replace(
        slots={slot: names.get(old, old) for slot, old in state.slots.items()},
        dead=tuple(names.get(old, old) for old in state.dead),
    )
    says = f"{names[who]}’s card is rewritten."
    return Step(state, says, public=True, scenario=revise(now.scenario, assassins=cards))


def swap_assassin(now: Now, *, slot: str, name: str = "") -> Step[State]:
    """Put one from the deck in a slot, by name or at random. The slot's money stays where it is."""
    state, pile = now.state, {card.name: card for card in deck(now.scenario, now.state)}
    slot = match_name(f"slot {slot}" if slot.isdecimal() else slot, SLOTS, "slot")
    require(pile, "The deck is empty. Add an assassin to it first.")
    new = pile[match_name(name, pile, "assassin in the deck") if name else now.dice.draw(list(pile))]
    return Step(seated(state, slot, new), f"{new.name} takes {slot} from {state.name(slot)}.", public=True)


MOVES = (add_boss, remove_boss, rename_boss, hand_over, add_assassin, edit_assassin, swap_assassin)
