"""The sheets that open over Bid on Blood's board."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from gmkit.engine.words import pluralize
from gmkit.ui.actions import Action, choose, do, open_dialog
from gmkit.ui.controls import button, checkbox, dialog, form, move_button, option_row, select, text_field
from gmkit.ui.draw import cached_view, quiet_text, row, tag

from . import hands, pieces
from .cards import NOTES, SLOTS, Card, Pair
from .edits import BANK
from .pieces import Seats
from .rules import intent
from .scenario import Assassin
from .seen import Board
from .state import deck

SCOPE = "bid-on-blood"


def secret(table: Board) -> Node:
    """A card is picked and then laid, so that the pointer is not left resting on it for the next boss to see."""
    state, (face, boss) = table.state, table.state.due
    if face != "down":
        return None
    up, pick = state.up[boss], table.choices.get("pick")
    fan = hands.fan(
        hands.options(state, boss, [up]),
        tuple(state.generals),
        lambda card: choose(pick=card),
        lambda card: card == pick,
        lambda option: "–" if option.why_not else Pair(boss, up, option.card).action,
    )
    means = f"{boss} {intent(state, Pair(boss, up, pick))}." if pick else f"What goes with {state.name(up)}?"
    lay = button(
        "Lay it face down",
        do("face_down", boss=boss, card=pick).then(pick=None),
        key="Space",
        classes="primary big",
        why_not="" if pick else "Pick a card first.",
    )
    return dialog(
        f"For {boss}’s eyes only", fan, h.div(".sum-up")[h.p[means], lay], classes=f"{SCOPE} secret"
    )


def entered(table: Board, boss: str) -> tuple[Card, ...]:
    """The cards tapped for a boss this turn, or else their face-up one. They outlast an undo, to be put right."""
    state = table.state
    turn, cards = table.choices.get(f"pair of {boss}", (None, ()))
    if turn != state.turn:
        cards = [state.up[boss]] if boss in state.up else []
    hand = state.hand(boss)
    return tuple(cards) if all(cards.count(card) <= hand.count(card) for card in cards) else ()


@cached_view
def entry(boss: str, seats: Seats, cards: tuple[Card, ...], means: str, clear: Action, due: bool) -> Node:
    laid = [pieces.face(card, seats) for card in cards] + [h.span(".face.empty")] * (2 - len(cards))
    return h.button(
        class_=["entry", pieces.hue(boss, seats)],
        data_action=clear.json,
        aria_current=due and "true",
        aria_label=f"Enter again: {boss} {means}",
    )[pieces.chip(boss, seats), h.span(".suit")[laid], h.small[means]]


def pairs(table: Board) -> Node:
    """One hand serves every boss: it is that of the first who is short of two cards."""
    state, seats = table.state, tuple(table.state.generals)
    plays = {boss: entered(table, boss) for boss in state.living}
    due = next((boss for boss, cards in plays.items() if len(cards) < 2), "")
    whose = due or state.living[-1]

    def give(boss: str, *cards: Card) -> Action:
        return choose(**{f"pair of {boss}": (state.turn, cards)})

    def means(boss: str, cards: tuple[Card, ...]) -> str:
        return (
            intent(state, Pair(boss, *cards)) if cards[1:] else f"needs {pluralize(2 - len(cards), 'card')}"
        )

    hand = hands.options(state, whose, plays[whose])
    if not due:
        hand = tuple(option._replace(why_not="Press a boss to enter their pair again.") for option in hand)
    begun = [boss for boss in state.living[: state.living.index(whose) + 1] if plays[boss]]
    latest = begun[-1] if begun else whose
    return dialog(
        "Enter the pairs",
        h.div(".entries")[
            [
                entry(boss, seats, cards, means(boss, cards), give(boss), boss == due)
                for boss, cards in plays.items()
            ]
        ],
        hands.fan(hand, seats, lambda card: give(whose, *plays[whose], card), repeats=True),
        h.div(".sum-up")[
            h.p(".grow", role="status")[f"What did {due} play?" if due else "Every pair is in."],
            button(
                "Take one back",
                give(latest, *plays[latest][:-1]),
                key="Backspace",
                repeats=True,
                why_not="" if begun else "There is no card to take back.",
            ),
            move_button(
                table, "Reveal", do("reveal", plays=plays, by_step=True), key="Space", classes="primary big"
            ),
        ],
        classes=f"{SCOPE} pairs",
    )


def account(table: Board) -> Node:
    """A finished reveal is in the move that began the turn after it."""
    ends = table.chapters()
    first, last = (0 if table.state.revealing else 1), len(ends) - 1
    back = max(first, min(last, table.choices.get("back", 0)))
    state = table.scene_at(ends[-back]).state if back else table.state
    paging = row(
        button(
            "‹ Earlier",
            choose(back=back + 1),
            classes="small",
            repeats=True,
            why_not="That is the first." * (back >= last),
        ),
        button(
            "Later ›",
            choose(back=back - 1),
            classes="small",
            repeats=True,
            why_not="That is the latest." * (back <= first),
        ),
    )
    if not state.reveal:
        return dialog("Past turns", paging, quiet_text("No reveal led up to this turn."))
    told: Node = [[h.h2[beat.step], pieces.lines(beat, tuple(state.generals))] for beat in state.reveal.beats]
    return dialog(f"Turn {state.reveal.turn}, step by step", paging, told, classes=f"{SCOPE} wide account")


def bosses(table: Board) -> Node:
    def line(boss: str) -> Node:
        return h.div(".row", data_id=boss)[
            pieces.medal(boss, table.scenario.bosses),
            form(
                do("rename_boss", who=boss).then(sheet="bosses"),
                text_field(f"New name for {boss}", "name", boss, label_inside=True),
                submit="Rename",
                classes="line grow",
            ),
            move_button(
                table,
                "Remove",
                do("remove_boss", who=boss).then(sheet="bosses"),
                classes="danger",
                name=f"Remove {boss}",
            ),
        ]

    return dialog(
        "Bosses, in seat order",
        form(
            do("add_boss").then(sheet="bosses"),
            text_field("A new boss’s name, if you like", "name", label_inside=True),
            submit="Add a boss",
        ),
        [line(boss) for boss in table.scenario.bosses],
        quiet_text(
            "Two to five can play. A newcomer takes the last seat, with two generals and a fresh hand."
        ),
        classes=SCOPE,
    )


def money(table: Board) -> Node:
    state = table.state
    purses = {"": BANK.capitalize()} | {boss: boss for boss in state.generals}
    purses |= {slot: f"{slot[-1]} · {state.name(slot)}" for slot in SLOTS}
    ends = {"giver": "", "taker": state.living[0]}
    ends |= {end: table.choices[end] for end in ends if table.choices.get(end) in purses}

    def side(label: str, end: str) -> Node:
        each = {name: choose(**{end: place}) for place, name in purses.items()}
        return [h.h2[label], option_row(label, each, purses[ends[end]])]

    cards = [
        move_button(table, str(note), do("hand_over", card=note, **ends), classes="big grow")
        for note in NOTES
    ]
    return dialog(
        "Move money by hand",
        side("From", "giver"),
        side("To", "taker"),
        h.h2["Which card"],
        row(cards),
        quiet_text("For the words in italics on an assassin’s card, and for deals at the table."),
    )


@cached_view
def listing(card: Assassin, where: str) -> Node:
    return h.li[
        button(card.name, open_dialog("assassin", assassin=card.name), classes="named"),
        where and tag(where, "bad" if where == "dead" else "warm"),
        h.p[" ".join(card.abilities), card.text and h.em[f" {card.text}"]],
    ]


def whole_deck(table: Board) -> Node:
    state = table.state
    where = {name: slot for slot, name in state.slots.items()} | dict.fromkeys(state.dead, "dead")
    return dialog(
        "The assassins",
        quiet_text(
            "The designer’s cards are lost, so these are home-made. The deck has no order: each draw is random."
        ),
        h.ul(".roster")[[listing(card, where.get(card.name, "")) for card in table.scenario.deck]],
        form(
            do("add_assassin").then(sheet="deck"),
            text_field("A new assassin’s name", "name", label_inside=True),
            submit="Add to the deck",
        ),
        classes=f"{SCOPE} wide",
    )


def placing(table: Board, card: Assassin) -> Node:
    for number, slot in enumerate(SLOTS, 1):
        if table.state.slots[slot] == card.name:
            return [
                move_button(table, "Give the In-Town token", do("set", meter="in_town", value=number)),
                move_button(table, "Swap for a new draw", do("swap_assassin", slot=slot)),
            ]
    if card not in deck(table.scenario, table.state):
        return quiet_text("Dead until the deck runs out.")
    return [button(f"Put in {slot}", do("swap_assassin", slot=slot, name=card.name)) for slot in SLOTS]


def assassin(table: Board) -> Node:
    card = next((card for card in table.scenario.deck if card.name == table.choices.get("assassin")), None)
    if not card:
        return None
    turns = {"outpaid": "When outpaid", "equal": "On equal money", "never": "Never"}
    return dialog(
        card.name,
        row(placing(table, card)),
        form(
            # A blank field is left out of the form, so these stand in for it.
            do("edit_assassin", who=card.name, text="", purse=0, least_fee=0, least_bid=0),
            text_field("Name", "name", card.name),
            text_field("Arrives with", "purse", card.purse, number=True),
            text_field("Least fee", "least_fee", card.least_fee, number=True),
            text_field("Takes to kill", "least_bid", card.least_bid, number=True),
            select("Turns on the buyer", "turns", turns, card.turns),
            checkbox("Deaf to threats", "deaf", card.deaf),
            text_field("Anything else, applied by hand", "text", card.text),
            submit="Rewrite the card",
        ),
        quiet_text("A home-made card. Changes last for this session."),
        classes=f"{SCOPE} rewriting",
    )


SHEETS: dict[str, Callable[[Board], Node]] = {
    "secret": secret,
    "pairs": pairs,
    "account": account,
    "bosses": bosses,
    "money": money,
    "deck": whole_deck,
    "assassin": assassin,
}
