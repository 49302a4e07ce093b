"""The moves of a turn: a card face up, a card face down, and the reveal."""

from collections.abc import Sequence

from gmkit.engine.errors import GmkitError, require
from gmkit.engine.game import Step
from gmkit.engine.words import join_words, match_name, truncate

from . import rules
from .cards import NOTES, SLOTS, Card, Pair, printed
from .state import Now, Reveal, State

TURNING_POINTS = ("kills", "turns", "shoots", "gains", "wins")


def playing(now: Now) -> State:
    require(now.state.status == "playing", "The game is won. Reopen it to play on.")
    return now.state


def between_reveals(now: Now) -> State:
    require(not now.state.revealing, "Finish this reveal first.")
    return now.state.replace(reveal=None)


def ready(now: Now) -> State:
    require(len(playing(now).living) > 1, "Only one boss is standing. Give another a general, or add one.")
    return between_reveals(now)


def read(state: State, typed: Card) -> Card:
    if card := printed(typed):
        return card
    if str(typed).isdecimal() and typed not in state.generals:
        raise GmkitError(f"No card is worth {truncate(str(typed))}. Money is {join_words(NOTES, 'or')}.")
    return match_name(str(typed), [*state.generals, *SLOTS], "card")


def lacking(state: State, boss: str, card: Card, beside: Sequence[Card] = ()) -> str:
    """Why a boss cannot play a card beside those played already, or nothing."""
    hand = state.hand(boss)
    if hand.count(card) > beside.count(card):
        return ""
    if card in hand:
        return f"{boss} holds only one {card} card."
    if card == boss:
        return f"{boss} has a card for each rival, and none of their own."
    return f"{boss} holds no {card} card." if card in NOTES else f"{card} is out of the game."


def held(state: State, boss: str, typed: Card, *beside: Card) -> Card:
    card = read(state, typed)
    if why := lacking(state, boss, card, beside):
        raise GmkitError(why)
    return card


def waiting_for(state: State) -> str:
    face, boss = state.due
    return f"{boss} plays face {face} next." if boss else "Every card is down. Reveal them."


def whose(state: State, face: str, boss: str) -> str:
    boss = match_name(boss, state.generals, "boss") if boss else state.due[1]
    require(state.due == (face, boss), waiting_for(state))
    return boss


def face_up(now: Now, *, card: Card, boss: str = "") -> Step[State]:
    state = ready(now)
    boss = whose(state, "up", boss)
    card = held(state, boss, card)
    named = f"{card} ({state.name(card)})" if card in SLOTS else card
    return Step(state.replace(up=state.up | {boss: card}), f"{boss} plays {named} face up.", public=True)


def face_down(now: Now, *, card: Card, boss: str = "") -> Step[State]:
    state = ready(now)
    boss = whose(state, "down", boss)
    card = held(state, boss, card, state.up[boss])
    return Step(state.replace(down=state.down | {boss: card}), f"{boss} plays a card face down.", public=True)


def pairs(state: State, plays: dict[str, list[Card]]) -> tuple[Pair, ...]:
    """Each boss's pair as it was entered, or else as it lies on the laptop."""
    entered = {match_name(boss, state.generals, "boss"): cards for boss, cards in plays.items()}
    require(len(entered) == len(plays), "One boss is given two pairs. Keep one.")
    for boss, cards in entered.items():
        require(state.alive(boss), f"{boss} is out, and plays no cards.")
        require(len(cards) == 2, f"{boss} must play two cards, not {len(cards)}.")
    played = {boss: [state.up[boss], card] for boss, card in state.down.items()} | entered
    missing = [boss for boss in state.living if boss not in played]
    require(not missing, f"Still waiting for two cards from {join_words(missing)}.")

    def pair(boss: str) -> Pair:
        up = held(state, boss, played[boss][0])
        return Pair(boss, up, held(state, boss, played[boss][1], up))

    return tuple(map(pair, state.living))


def told(now: Now, state: State, to_the_end: bool) -> Step[State]:
    assert state.reveal
    before = len(state.reveal.beats)
    state = rules.advanced(now.scenario, state, now.dice)
    while to_the_end and state.revealing:
        state = rules.advanced(now.scenario, state, now.dice)
    assert state.reveal
    lines = [line for beat in state.reveal.beats[before:] for line in beat.lines]
    # What came to nothing is on the board, and is worth a sentence only when nothing else happened.
    says = [line.says for line in lines if line.sign != "fails"] or [line.says for line in lines]
    return Step(state, " ".join(says), public=True, star=any(line.sign in TURNING_POINTS for line in lines))


def reveal(now: Now, *, plays: dict[str, list[Card]] | None = None, by_step: bool = False) -> Step[State]:
    """Turn the cards over and settle the whole turn or, `by_step`, leave the rest to `next_step`."""
    state = ready(now)
    shown = Reveal(turn=state.turn, pairs=pairs(state, plays or {}))
    return told(now, state.replace(up={}, down={}, reveal=shown), not by_step)


def next_step(now: Now, *, to_the_end: bool = False) -> Step[State]:
    require(playing(now).revealing, "No reveal is under way.")
    return told(now, now.state, to_the_end)


MOVES = (face_up, face_down, reveal, next_step)
