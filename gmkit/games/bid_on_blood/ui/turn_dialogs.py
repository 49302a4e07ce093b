"""The dialogs of a turn: a face-down card, pairs played with real cards, and the turns gone by."""

import htpy as h
from htpy import Node

from gmkit.engine.words import pluralize
from gmkit.ui.actions import CHOOSE, Action, do, open_dialog
from gmkit.ui.controls import ButtonOptions, button, dialog, move_button, pager
from gmkit.ui.draw import cached_view, quiet_text, row

from ..cards import Card, Pair
from ..moves.turn import face_down, reveal
from ..rules import describe_pair
from ..state import Beat
from .choices import PAIR, Board
from .hands import HandCard, hand_cards, hand_view
from .pieces import EMPTY_FACE, Seats, card_face, seat_class, small_card
from .reveal_view import step_lines


def choose_face_down(board: Board, *, picked: Card | None = None) -> Node:
    """A card is picked and then laid, so that the pointer is not left resting on it for the next boss to see.

    The pick is this dialog's argument. A Choice would be stored, and reach other windows and come back with Undo.
    """
    state, (phase, boss) = board.state, board.state.due
    if phase != "down":
        return None
    up = state.up[boss]

    def pick(card: Card) -> Action:
        return open_dialog(choose_face_down, picked=card)

    def options_for(held: HandCard) -> ButtonOptions:
        return {"on": held.card == picked, "under": "–" if held.why_not else Pair(boss, up, held.card).action}

    if picked:
        summary = f"{boss} {describe_pair(state, Pair(boss, up, picked))}."
        lay, why_not = do(face_down, boss=boss, card=picked), ""
    else:
        summary = f"What goes with {state.name_of(up)}?"
        lay, why_not = CHOOSE, "Pick a card first."
    return dialog(
        f"For {boss}’s eyes only",
        hand_view(hand_cards(state, boss, beside=[up]), state.seats, pick, options_for),
        h.div(".sum-up")[
            h.p[summary], button("Lay it face down", lay, key="Space", classes="primary big", why_not=why_not)
        ],
        classes="bid-on-blood secret",
    )


def entered_cards(board: Board, boss: str) -> list[Card]:
    """The cards entered for a boss this turn, or else their face-up one. They outlast an undo, to be put right."""
    state, entered = board.state, board.choices[PAIR.of(boss)]
    cards: list[Card] = []
    if entered["turn"] == state.turn:
        cards = entered["cards"]
    elif boss in state.up:
        cards = [state.up[boss]]
    hand = state.hand(boss)
    return cards if all(cards.count(card) <= hand.count(card) for card in cards) else []


@cached_view
def pair_button(
    boss: str, seats: Seats, cards: tuple[Card, ...], summary: str, clear: Action, *, is_due: bool
) -> Node:
    faces = [card_face(card, seats) for card in cards]
    return h.button(
        class_=["entry", seat_class(boss, seats)],
        data_action=clear.json,
        aria_current="true" if is_due else None,
        aria_label=f"Enter again: {boss} {summary}",
    )[small_card(boss, seats), h.span(".suit")[faces, [EMPTY_FACE] * (2 - len(cards))], h.small[summary]]


def enter_pairs(board: Board) -> Node:
    """It shows one hand at a time: that of the first boss who is short of two cards."""
    state = board.state
    plays = {boss: entered_cards(board, boss) for boss in state.living}
    due = next((boss for boss, cards in plays.items() if len(cards) < 2), "")
    holder = due or state.living[-1]

    def enter(boss: str, cards: list[Card]) -> Action:
        return PAIR.of(boss).set({"turn": state.turn, "cards": cards})

    def entry(boss: str, cards: list[Card]) -> Node:
        if len(cards) == 2:
            summary = describe_pair(state, Pair(boss, *cards))
        else:
            summary = f"needs {pluralize(2 - len(cards), 'card')}"
        return pair_button(boss, state.seats, tuple(cards), summary, enter(boss, []), is_due=boss == due)

    hand = hand_cards(state, holder, beside=plays[holder])
    if not due:
        hand = tuple(held._replace(why_not="Press a boss to enter their pair again.") for held in hand)
    with_cards = [boss for boss in state.living[: state.living.index(holder) + 1] if plays[boss]]
    latest = with_cards[-1] if with_cards else holder
    return dialog(
        "Enter the pairs",
        h.div(".entries")[[entry(boss, cards) for boss, cards in plays.items()]],
        hand_view(
            hand, state.seats, lambda card: enter(holder, [*plays[holder], card]), lambda _: {"repeats": True}
        ),
        h.div(".sum-up")[
            h.p(".grow", role="status")[f"What did {due} play?" if due else "Every pair is in."],
            button(
                "Take one back",
                enter(latest, plays[latest][:-1]),
                key="Backspace",
                repeats=True,
                why_not="" if with_cards else "There is no card to take back.",
            ),
            move_button(
                board, "Reveal", do(reveal, plays=plays, by_step=True), key="Space", classes="primary big"
            ),
        ],
        classes="bid-on-blood pairs",
    )


def without_win(beat: Beat) -> Beat:
    """For a game that has been reopened."""
    return beat._replace(lines=tuple(line for line in beat.lines if line.event != "wins"))


def past_turns(board: Board, *, page: int = 0) -> Node:
    """A page for each reveal, from 1. With no page it shows the latest, which may still be under way."""
    # A finished reveal is in the state of the move that began the next turn.
    turn_ends = [*board.chapter_starts()[1:]]
    if board.state.revealing:
        turn_ends.append(board.last)
    pages = range(1, len(turn_ends) + 1)
    if page not in pages:
        page = len(pages)
    state = board.scene_after(turn_ends[page - 1]).state if pages else board.state
    label = h.small[f"{page} of {len(pages)}"] if pages else None
    paging = row(pager("turn", page, pages, lambda to: open_dialog(past_turns, page=to), label=label))
    if not state.reveal:
        return dialog("Past turns", paging, quiet_text("No reveal led up to this turn."))
    beats = state.reveal.beats
    if board.state.status == "playing" or page != len(pages):
        beats = tuple(map(without_win, beats))
    steps: Node = [[h.h2[beat.step], step_lines(beat, state.seats)] for beat in beats if beat.lines]
    return dialog(
        f"Turn {state.reveal.turn}, step by step", paging, steps, classes="bid-on-blood wide past-turns"
    )
