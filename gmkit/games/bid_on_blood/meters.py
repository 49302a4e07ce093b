"""What is shown of a game, and can be set by hand.

The rules set no ceiling on anything, so each range stretches to hold whatever play has reached.
"""

from gmkit.engine.errors import require
from gmkit.engine.meter import Meter
from gmkit.engine.words import pluralize

from .cards import SLOTS, SMALLEST_CARD, Money, cards_from_bank
from .scenario import Scenario
from .state import State, settle_change_by_hand, verdict, win_sentence

SLOT_NUMBERS = tuple(range(1, len(SLOTS) + 1))


def meters(_: Scenario, state: State) -> list[Meter[State]]:
    turns = range(1, max(100_000, state.turn + 1))
    found: list[Meter[State]] = [
        status_meter(state),
        Meter("turn", state.turn, turns, lambda turn: state.replace(turn=turn)),
        Meter("in_town", state.in_town, SLOT_NUMBERS, lambda number: state.replace(in_town=number)),
    ]
    for boss in state.seats:
        found += [generals_meter(state, boss), money_meter(state, boss)]
    return found + [money_meter(state, slot) for slot in SLOTS]


def status_meter(state: State) -> Meter[State]:
    news = "The game is reopened." if state.status == "won" else None
    return Meter(
        "status",
        state.status,
        ("playing", "won"),
        lambda status: state.replace(status=status),
        public_says=news,
        withdraws=win_sentence(state),
    )


def generals_meter(state: State, boss: str) -> Meter[State]:
    def set_generals(generals: int) -> State:
        require(generals or state.living != [boss], f"{boss} is the last boss standing, and needs a general.")
        return settle_change_by_hand(state, state.with_generals(boss, generals))

    count = state.generals[boss]
    news = None if count else f"{boss} is brought back into the game."
    return Meter(
        f"{boss}.generals",
        count,
        range(max(20, count) + 1),
        set_generals,
        public_says=news,
        withdraws=None if count else win_sentence(state),
    )


def money_meter(state: State, place: str) -> Meter[State]:
    def set_money(amount: int) -> State:
        return settle_change_by_hand(state, state.with_money(place, make_up_sum(state.money[place], amount)))

    total = sum(state.money[place])
    return Meter(f"{place}.money", total, range(0, max(200_000, total) + 1, SMALLEST_CARD), set_money)


def make_up_sum(money: Money, amount: int) -> Money:
    """Keep the cards that fit in the amount, largest first, and take the rest of it from the bank."""
    kept: list[int] = []
    for card in sorted(money, reverse=True):
        if sum(kept) + card <= amount:
            kept.append(card)
    return (*kept, *cards_from_bank(amount - sum(kept)))


def chapter(_: Scenario, state: State) -> str:
    return f"Turn {state.turn}"


def status_line(_: Scenario, state: State) -> str:
    if state.status == "won":
        return verdict(state)
    return f"Turn {state.turn}, with {pluralize(len(state.living), 'boss', 'bosses')} standing"


def elapsed(before: State, after: State) -> dict[str, int]:
    return {"turn": after.turn - before.turn}
