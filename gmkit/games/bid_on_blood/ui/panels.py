"""The board's panels: the assassins, the bosses, and whatever the turn is waiting for."""

import htpy as h
from htpy import Node

from gmkit.ui.actions import do, open_dialog
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view
from gmkit.ui.meters import meter_button, set_meter
from gmkit.ui.rulebook import rules_button, rules_page

from ..cards import PAIR_ACTIONS
from ..moves.turn import face_up, next_step, reveal
from ..public import Public, PublicSlot, public
from ..rules import LAST_STEP
from . import dialogs, turn_dialogs
from .choices import Board
from .hands import HandCard, hand_cards, hand_view
from .pieces import HEADING, Seats, assassin_card, boss_seat
from .reveal_view import REMINDERS, step_body, step_track


def assassins(board: Board) -> Node:
    game = public(board)
    return slot_row(game.turn, game.left_in_deck, game.slots)


@cached_view
def slot_row(turn: int, left_in_deck: int, slots: tuple[PublicSlot, ...]) -> Node:
    return h.div(".slots")[HEADING, turn_and_deck(turn, left_in_deck), map(slot_card, slots)]


@cached_view
def turn_and_deck(turn: int, left_in_deck: int) -> Node:
    return h.div(".turn-and-deck")[
        meter_button("turn", turn, "turn"),
        button("Deck", open_dialog(dialogs.list_assassins), under=f"{left_in_deck} left", classes="small"),
        h.small["Home-made assassins"],
    ]


@cached_view
def slot_card(slot: PublicSlot) -> Node:
    return assassin_card(slot, on_board=True, title=dialogs.assassin_link(slot.name))


def bosses(board: Board) -> Node:
    game = public(board)
    return h.div(".seats")[[boss_seat(boss, game.seats, on_board=True) for boss in game.bosses]]


def turn(board: Board) -> Node:
    game = public(board)
    body: Node
    match game.phase:
        case "up":
            title = f"{game.due} plays a card face up"
            body = choose_face_up(game.due, hand_cards(board.state, game.due), game.seats)
        case "down":
            title, body = "Now one each, face down", pass_the_laptop(game.due)
        case "reveal":
            title, body = "Every card is down", ready_to_reveal()
        case "steps":
            title, body = "The reveal", current_step(game)
        case "won":
            is_early = all(boss.generals for boss in game.bosses)
            title, body = "The game is over", ending(game.verdict, can_reopen=is_early)
    header = turn_header(title, can_enter_pairs=game.phase not in ("steps", "won"))
    return h.section(class_=["panel turn", game.phase])[header, body]


@cached_view
def turn_header(title: str, *, can_enter_pairs: bool) -> Node:
    return h.header[
        h.h2[title],
        button(
            "Enter pairs",
            open_dialog(turn_dialogs.enter_pairs),
            key="p",
            classes="small",
            name="Enter pairs played with real cards",
            why_not="" if can_enter_pairs else "Pairs are entered at the start of a reveal.",
        ),
        button("Past turns", open_dialog(turn_dialogs.past_turns), key="l", classes="ghost small"),
        button("Move money", open_dialog(dialogs.move_money), classes="ghost small"),
        button("Bosses", open_dialog(dialogs.edit_bosses), key="b", classes="ghost small"),
        button("A reconstruction", open_dialog(rules_page), classes="ghost small origin"),
        rules_button("The reveal"),
    ]


@cached_view
def choose_face_up(boss: str, hand: tuple[HandCard, ...], seats: Seats) -> Node:
    return prompt(
        "choosing", hand_view(hand, seats, lambda card: do(face_up, boss=boss, card=card)), legend()
    )


@cached_view
def legend() -> Node:
    pairs = [
        h.li[h.b[action], h.small[" + ".join(reversed(kinds))]] for kinds, action in PAIR_ACTIONS.items()
    ]
    return h.ul(".pairings", aria_label="What two cards make")[pairs]


def prompt(css_class: str, message: Node, *bar: Node) -> Node:
    """A message over a bar. The bar has only the buttons that carry the turn on, so an extra press does no harm."""
    return h.div(".prompt")[h.div(class_=css_class, tabindex=0)[message], h.div(".prompt-bar")[bar]]


@cached_view
def pass_the_laptop(boss: str) -> Node:
    show_hand = open_dialog(turn_dialogs.choose_face_down)
    return prompt(
        "curtain",
        [h.p(".call")[f"Pass the laptop to {boss}"], h.p["Everyone else, look away."]],
        button("Show my hand", show_hand, under=f"I am {boss}", key="Space", classes="primary"),
    )


@cached_view
def ready_to_reveal() -> Node:
    return prompt(
        "curtain",
        [h.p(".call")["Cards on the table"], h.p["Put the laptop where everyone can see it."]],
        button(
            "Reveal",
            do(reveal, by_step=True),
            under="a step at a time",
            key="Space",
            classes="primary",
            repeats=True,
        ),
    )


def current_step(game: Public) -> Node:
    is_last = game.next_step == LAST_STEP
    is_prompting = is_last and bool(game.by_hand)
    label, under = ("End the turn", "") if is_last else ("Next step", game.next_step)
    skip = button(
        "Skip to the end",
        do(next_step, to_the_end=True, end_turn=not game.by_hand),
        key="k",
        classes="small",
        why_not="Apply the abilities by hand, then end the turn." if is_prompting else "",
    )
    return [
        step_track(tuple(beat.step for beat in game.beats)),
        prompt(
            "current-step scrolls",
            step_body(game),
            h.p(".reminder")[REMINDERS[game.beats[-1].step]],
            skip,
            button(
                label, do(next_step), under=under, key="Space", classes="primary", repeats=not is_prompting
            ),
        ),
    ]


@cached_view
def ending(verdict: str, *, can_reopen: bool) -> Node:
    reopen = button("Reopen it", set_meter("status", "playing")) if can_reopen else None
    hint = None if can_reopen else h.p(".reminder")["To play on, bring back a boss from their seat."]
    return prompt("curtain", [h.i(".crown"), h.p(".call")[verdict], reopen], hint)
