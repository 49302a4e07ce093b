"""A turn: a card face up, a card face down, and the reveal."""

from collections.abc import Sequence
from dataclasses import replace

from gmkit.engine.errors import GmkitError, require
from gmkit.engine.move import Move, Step
from gmkit.engine.words import join_words, match_name, truncate

from .. import rules
from ..cards import MONEY_CARDS, SLOTS, Card, Pair, money_or_slot_card
from ..state import Context, Event, Line, Reveal, State, between_reveals

TURNING_POINTS: tuple[Event, ...] = ("kills", "turns", "shoots", "gains", "wins")


def require_playing(state: State) -> None:
    require(state.status == "playing", "The game is won. Reopen it to play on.")


def ready_for_cards(state: State) -> State:
    """Refuses unless cards can be played now."""
    require_playing(state)
    require(len(state.living) > 1, "Only one boss is standing. Give another a general, or add one.")
    return between_reveals(state)


def parse_card(state: State, typed: Card) -> Card:
    if card := money_or_slot_card(typed):
        return card
    if str(typed).isdecimal() and typed not in state.seats:
        raise GmkitError(
            f"No card is worth {truncate(str(typed))}. Money is {join_words(MONEY_CARDS, 'or')}."
        )
    return match_name(str(typed), [*state.seats, *SLOTS], "card")


def why_unplayable(state: State, boss: str, card: Card, beside: Sequence[Card] = ()) -> str:
    """Why a boss cannot play a card beside those that they have played already, or nothing if they can."""
    hand = state.hand(boss)
    if hand.count(card) > beside.count(card):
        return ""
    if card in hand:
        return f"{boss} holds only one {card} card."
    if card == boss:
        return f"{boss} has a card for each rival, and none of their own."
    if card in MONEY_CARDS:
        return f"{boss} holds no {card} card."
    return f"{card} is out of the game."


def playable_card(state: State, boss: str, typed: Card, beside: Sequence[Card] = ()) -> Card:
    """The card that was meant. Refuses if the boss cannot play it."""
    card = parse_card(state, typed)
    if why := why_unplayable(state, boss, card, beside):
        raise GmkitError(why)
    return card


def boss_to_play(state: State, phase: str, typed: str) -> str:
    """The boss who is next. Refuses if another was named, or if their card goes the other way up."""
    due = state.due
    boss = match_name(typed, state.seats, "boss") if typed else due.boss
    require(due.phase != "reveal", "Every card is down. Reveal them.")
    require(due == (phase, boss), f"{due.boss} plays face {due.phase} next.")
    return boss


def face_up(context: Context, *, card: Card, boss: str = "") -> Step[State]:
    state = ready_for_cards(context.state)
    boss = boss_to_play(state, "up", boss)
    card = playable_card(state, boss, card)
    label = f"{card} ({state.name_of(card)})" if card in SLOTS else card
    state = state.replace(up=state.up | {boss: card})
    return Step(state, f"{boss} plays {label} face up.", public=True, actor=boss)


def face_down(context: Context, *, card: Card, boss: str = "") -> Step[State]:
    state = ready_for_cards(context.state)
    boss = boss_to_play(state, "down", boss)
    card = playable_card(state, boss, card, beside=[state.up[boss]])
    state = state.replace(down=state.down | {boss: card})
    return Step(state, f"{boss} plays a card face down.", public=True, actor=boss)


def collect_pairs(state: State, plays: dict[str, list[Card]]) -> tuple[Pair, ...]:
    """Each boss's pair: from `plays` if it is there, or else the two cards that they played on the laptop."""
    entered = {match_name(boss, state.seats, "boss"): cards for boss, cards in plays.items()}
    require(len(entered) == len(plays), "One boss is given two pairs. Keep one.")
    for boss, cards in entered.items():
        require(state.is_alive(boss), f"{boss} is out, and plays no cards.")
        require(len(cards) == 2, f"{boss} must play two cards, not {len(cards)}.")
    cards_of = {boss: [state.up[boss], card] for boss, card in state.down.items()} | entered
    missing = [boss for boss in state.living if boss not in cards_of]
    require(not missing, f"Still waiting for two cards from {join_words(missing)}.")

    def pair(boss: str) -> Pair:
        first, second = cards_of[boss]
        up = playable_card(state, boss, first)
        return Pair(boss, up, playable_card(state, boss, second, beside=[up]))

    return tuple(map(pair, state.living))


def reveal(
    context: Context, *, plays: dict[str, list[Card]] | None = None, by_step: bool = False
) -> Step[State]:
    """Turn the cards over and settle the whole turn or, `by_step`, leave the rest to `next_step`."""
    state = ready_for_cards(context.state)
    pairs = collect_pairs(state, plays or {})
    state = state.replace(up={}, down={}, reveal=Reveal(turn=state.turn, pairs=pairs))
    return next_step(context.with_state(state), to_the_end=not by_step)


def next_step(context: Context, *, to_the_end: bool = False, end_turn: bool = True) -> Step[State]:
    """Without `end_turn`, going `to_the_end` stops short of the last step, for abilities applied by hand."""
    scenario, state = context.scenario, context.state
    require_playing(state)
    require(state.revealing, "No reveal is under way.")
    lines = []
    while state.revealing:
        ledger = rules.settle_next_step(scenario, state, context.dice)
        state = ledger.state
        lines += ledger.lines
        if not to_the_end:
            break
        if not end_turn and state.revealing and rules.next_step_name(scenario, state) == rules.LAST_STEP:
            break
    # The board shows what came to nothing, so the sentence tells it only when nothing else happened.
    worth_saying = [line for line in lines if line.event != "fails"] or lines
    says = " ".join(line.says for line in worth_saying)
    step = Step(state, says, public=True, star=any(line.event in TURNING_POINTS for line in lines))
    return with_attack(step, lines)


def with_attack(step: Step[State], lines: Sequence[Line]) -> Step[State]:
    """Record the shot, whose damage is one general, or else the killing."""
    for line in reversed(lines):
        if line.event in ("shoots", "kills") and line.source and line.target:
            damage = 1 if line.event == "shoots" else None
            return replace(step, actor=line.source.name, target=line.target.name, damage=damage)
    return step


MOVES: tuple[Move, ...] = (face_up, face_down, reveal, next_step)
