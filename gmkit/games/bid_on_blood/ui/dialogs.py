"""The dialogs for changes by hand, and the list of all the game's dialogs."""

import htpy as h
from htpy import Node

from gmkit.ui.actions import do, do_with_fields, open_dialog
from gmkit.ui.choices import Choice
from gmkit.ui.controls import button, dialog, move_button, option_row
from gmkit.ui.draw import badge, cached_view, quiet_text, row
from gmkit.ui.forms import checkbox, form, select, text_field
from gmkit.ui.game_ui import Dialog
from gmkit.ui.meters import set_meter

from ..cards import MONEY_CARDS, SLOTS
from ..moves.assassins import add_assassin, edit_assassin, swap_assassin
from ..moves.bosses import add_boss, remove_boss, rename_boss
from ..moves.money import BANK, hand_over
from ..scenario import MAX_BOSSES, Assassin, Scenario
from ..state import State, draw_pile
from .choices import GIVER, TAKER, Board
from .pieces import medal
from .turn_dialogs import choose_face_down, enter_pairs, past_turns


def edit_bosses(board: Board, *, vacated: int = MAX_BOSSES) -> Node:
    """Every seat has a row. The one just `vacated` stays empty, so that no other Remove moves into its place."""
    seats, stay_open = board.state.seats, open_dialog(edit_bosses)

    def boss_row(boss: str) -> Node:
        return h.div(".row", data_id=boss)[
            medal(boss, seats),
            form(
                do_with_fields(rename_boss, who=boss).then(stay_open),
                text_field(f"New name for {boss}", "name", boss, label_inside=True),
                submit="Rename",
                classes="line grow",
            ),
            move_button(
                board,
                "Remove",
                do(remove_boss, who=boss).then(open_dialog(edit_bosses, vacated=seats.index(boss))),
                classes="danger",
                name=f"Remove {boss}",
            ),
        ]

    rows = [boss_row(boss) for boss in seats]
    rows[vacated:vacated] = [h.p(".empty-seat")["An empty seat"]] * (MAX_BOSSES - len(seats))
    return dialog(
        "Bosses, in seat order",
        form(
            do(add_boss).then(stay_open),
            text_field("A new boss’s name, if you like", "name", label_inside=True),
            submit="Add a boss",
        ),
        h.div(".seating")[rows],
        quiet_text(
            "Two to five can play. A newcomer takes the last seat, with two generals and a fresh hand."
        ),
        classes="bid-on-blood",
    )


def move_money(board: Board) -> Node:
    state = board.state
    labels = {"": BANK.capitalize()} | {boss: boss for boss in state.seats}
    labels |= {slot: f"{number} · {state.name_of(slot)}" for number, slot in enumerate(SLOTS, 1)}
    giver, taker = board.choices[GIVER], board.choices[TAKER]
    # A boss may have been renamed or removed since they were picked.
    if giver not in labels:
        giver = ""
    if taker is None or taker not in labels:
        taker = state.living[0]

    def purses(title: str, choice: Choice[str] | Choice[str | None], chosen: str) -> Node:
        options = {label: choice.set(place) for place, label in labels.items()}
        return [h.h2[title], option_row(title, options, labels[chosen])]

    cards = [
        move_button(board, str(card), do(hand_over, card=card, giver=giver, taker=taker), classes="big grow")
        for card in MONEY_CARDS
    ]
    return dialog(
        "Move money by hand",
        purses("From", GIVER, giver),
        purses("To", TAKER, taker),
        h.h2["Which card"],
        row(cards),
        quiet_text("For the words in italics on an assassin’s card, and for deals at the table."),
    )


def assassin_link(name: str) -> Node:
    return button(name, open_dialog(rewrite_assassin, name=name), classes="name-link")


@cached_view
def assassin_item(assassin: Assassin, where: str) -> Node:
    """`where` is a slot, `dead`, or blank for one who is still in the deck."""
    return h.li[
        assassin_link(assassin.name),
        badge(where, "bad" if where == "dead" else "warm") if where else None,
        h.p[" ".join(assassin.abilities), h.em[f" {assassin.text}"] if assassin.text else None],
    ]


def list_assassins(board: Board) -> Node:
    state = board.state
    where = {name: slot for slot, name in state.slots.items()} | dict.fromkeys(state.dead, "dead")
    return dialog(
        "The assassins",
        quiet_text(
            "The designer’s cards are lost, so these are home-made. The deck has no order: each draw is random."
        ),
        h.ul(".roster")[[assassin_item(each, where.get(each.name, "")) for each in board.scenario.deck]],
        form(
            do_with_fields(add_assassin).then(open_dialog(list_assassins)),
            text_field("A new assassin’s name", "name", label_inside=True),
            submit="Add to the deck",
        ),
        classes="bid-on-blood wide",
    )


def slot_buttons(board: Board, assassin: Assassin) -> Node:
    for number, slot in enumerate(SLOTS, 1):
        if board.state.slots[slot] == assassin.name:
            return [
                move_button(board, "Give the In-Town token", set_meter("in_town", number)),
                move_button(board, "Swap for a new draw", do(swap_assassin, slot=slot)),
            ]
    if assassin not in draw_pile(board.scenario, board.state):
        return quiet_text("Dead until the deck runs out.")
    return [button(f"Put in {slot}", do(swap_assassin, slot=slot, name=assassin.name)) for slot in SLOTS]


def rewrite_assassin(board: Board, *, name: str) -> Node:
    assassin = next((each for each in board.scenario.deck if each.name == name), None)
    if not assassin:
        return None
    turns = {"outpaid": "When outpaid", "equal": "On equal money", "never": "Never"}
    return dialog(
        name,
        row(slot_buttons(board, assassin)),
        form(
            do(edit_assassin, who=name),
            text_field("Name", "name", name),
            text_field("Arrives with", "purse", assassin.purse, number=True),
            text_field("Least fee", "least_fee", assassin.least_fee, number=True),
            text_field("Takes to kill", "least_bid", assassin.least_bid, number=True),
            select("Turns on the buyer", "turns", turns, assassin.turns),
            checkbox("Deaf to threats", "deaf", on=assassin.deaf),
            text_field("Anything else, applied by hand", "text", assassin.text, data_sends_blank=True),
            submit="Rewrite the card",
        ),
        quiet_text("A home-made card. Changes last for this session."),
        classes="bid-on-blood rewriting",
    )


DIALOGS: tuple[Dialog[Scenario, State], ...] = (
    choose_face_down,
    enter_pairs,
    past_turns,
    edit_bosses,
    move_money,
    list_assassins,
    rewrite_assassin,
)
