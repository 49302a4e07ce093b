"""Bid on Blood's board: the assassins, the bosses, and under them whatever the turn is waiting for."""

import htpy as h
from htpy import Node

from gmkit.ui.actions import do, open_dialog
from gmkit.ui.controls import button, meter_button, rules_button
from gmkit.ui.draw import cached_view

from . import hands, pieces
from .cards import ACTIONS
from .pieces import Seats
from .rules import LAST
from .seen import Board, Public, Slot, public
from .sheets import SHEETS

__all__ = ["SHEETS", "view"]


def view(table: Board) -> Node:
    seen = public(table)
    return [
        pieces.HEADING,
        h.div(".slots")[clock(seen.turn, seen.deck), [slot(each) for each in seen.slots]],
        h.div(".seats")[[pieces.seat(boss, seen.seats, live=True) for boss in seen.bosses]],
        h.section(class_=["panel scene", seen.phase])[heading(seen), scene(table, seen)],
    ]


@cached_view
def clock(turn: int, deck: int) -> Node:
    return h.div(".clock")[
        meter_button("turn", turn, "turn"),
        button("Deck", open_dialog("deck"), under=f"{deck} left", classes="small"),
        h.small["Home-made assassins"],
    ]


@cached_view
def slot(each: Slot) -> Node:
    return pieces.assassin(
        each, button(each.name, open_dialog("assassin", assassin=each.name), classes="named"), True
    )


def heading(seen: Public) -> Node:
    title = {
        "up": f"{seen.due} plays a card face up",
        "down": "Now one each, face down",
        "reveal": "Every card is down",
        "steps": "The reveal",
        "won": "The game is over",
    }
    return tools(title[seen.phase], seen.phase in ("steps", "won"))


@cached_view
def tools(title: str, closed: bool) -> Node:
    return h.header[
        h.h2[title],
        button(
            "Enter pairs",
            open_dialog("pairs"),
            key="p",
            classes="small",
            name="Enter pairs played with real cards",
            why_not="Pairs are entered at the start of a reveal." * closed,
        ),
        button("Past turns", open_dialog("account", back=0), key="l", classes="ghost small"),
        button("Move money", open_dialog("money"), classes="ghost small"),
        button("Bosses", open_dialog("bosses"), key="b", classes="ghost small"),
        button("A reconstruction", open_dialog("rules", section=None), classes="ghost small origin"),
        rules_button("The reveal"),
    ]


def scene(table: Board, seen: Public) -> Node:
    match seen.phase:
        case "up":
            return face_up(seen.due, hands.options(table.state, seen.due), seen.seats)
        case "down":
            return cover(seen.due)
        case "reveal":
            return showdown()
        case "steps":
            return steps(seen)
    return ending(seen.verdict, tuple(boss.name for boss in seen.bosses if not boss.generals))


@cached_view
def face_up(boss: str, hand: tuple[hands.Option, ...], seats: Seats) -> Node:
    return h.div(".choosing")[
        hands.fan(hand, seats, lambda card: do("face_up", boss=boss, card=card)), legend()
    ]


@cached_view
def legend() -> Node:
    pairs = [h.li[h.b[action], h.small[" + ".join(reversed(kinds))]] for kinds, action in ACTIONS.items()]
    return h.ul(".pairings", aria_label="What two cards make")[pairs]


def staged(look: str, inside: Node, *buttons: Node) -> Node:
    """The button that carries the turn on is always in one place, and on the space bar."""
    return h.div(".staged")[h.div(class_=look, tabindex=0)[inside], h.div(".onward")[buttons]]


@cached_view
def cover(boss: str) -> Node:
    return staged(
        "curtain",
        [h.p(".call")[f"Pass the laptop to {boss}"], h.p["Everyone else, look away."]],
        button(
            "Show my hand",
            open_dialog("secret", pick=None),
            under=f"I am {boss}",
            key="Space",
            classes="primary",
        ),
    )


@cached_view
def showdown() -> Node:
    return staged(
        "curtain",
        [h.p(".call")["Cards on the table"], h.p["Put the laptop where everyone can see it."]],
        button(
            "Reveal", do("reveal", by_step=True), under="a step at a time", key="Space", classes="primary"
        ),
    )


def steps(seen: Public) -> Node:
    label, under = ("End the turn", "") if seen.upcoming == LAST else ("Next step", seen.upcoming)
    return [
        pieces.rail(tuple(beat.step for beat in seen.beats)),
        staged(
            "telling",
            pieces.lines(seen.beats[-1], seen.seats),
            button(label, do("next_step"), under=under, key="Space", classes="primary", repeats=True),
            button("Skip to the end", do("next_step", to_the_end=True), key="k", classes="small"),
        ),
    ]


@cached_view
def ending(verdict: str, fallen: tuple[str, ...]) -> Node:
    back = [button(f"Bring back {boss}", do("set", meter=f"{boss}.generals", value=1)) for boss in fallen]
    return staged(
        "curtain",
        [h.i(".crown"), h.p(".call")[verdict]],
        back or button("Reopen it", do("set", meter="status", value="playing")),
    )
