"""Cards, assassins and bosses, as the board, its dialogs and the players' screen all draw them.

With `on_board`, names and numbers are buttons. The players' screen has none.
"""

from collections import Counter

import htpy as h
from htpy import Node

from gmkit.engine.words import pluralize
from gmkit.ui.controls import button
from gmkit.ui.draw import badge, cached_view
from gmkit.ui.meters import meter_button, set_meter

from ..cards import SLOTS, Card, Money, kind_of
from ..public import Change, PublicBoss, PublicSlot

Seats = tuple[str, ...]  # the bosses in seat order, which gives each a colour
HEADING = h.h2(".unseen")["Assassins and bosses"]
EMPTY_FACE = h.span(".face.empty")
HATS, MAX_SHIELDS = 6, 4


def seat_class(card: Card, seats: Seats) -> str:
    return f"seat-{seats.index(card)}" if card in seats else ""


def hat_class(name: str) -> str:
    """An assassin's name picks their hat, so it is the same wherever they are drawn."""
    return f"hat-{sum(map(ord, name)) % HATS}"


def medal(place: str, seats: Seats) -> Node:
    """A boss's initial in a ring, or a slot's number in a square."""
    sign = place[-1] if place in SLOTS else place.removeprefix("The ")[:1].upper()
    return h.i(class_=["medal", kind_of(place), seat_class(place, seats)], aria_hidden="true")[sign]


@cached_view
def card_face(card: Card, seats: Seats, name: str = "", copies: int = 1) -> Node:
    """`name` is the assassin in a slot, where there is room for it."""
    if isinstance(card, int):
        return h.span(".face.money")[h.b[card], h.small[f"×{copies}"] if copies > 1 else None]
    classes = ["face", kind_of(card), seat_class(card, seats)]
    return h.span(class_=classes, data_excerpt=True)[medal(card, seats), h.small[name or card]]


@cached_view
def small_card(card: Card, seats: Seats) -> Node:
    """A card that fits in a line of text."""
    if isinstance(card, int):
        return money_chips((card,))
    return h.span(".participant")[medal(card, seats), h.span[card]]


@cached_view
def money_chips(money: Money) -> Node:
    """A purse with many different cards is written as 2k×3, to keep it on one line."""
    copies_of = Counter(money)
    is_long = len(copies_of) > 2 and len(money) > len(copies_of)
    chips = [
        h.i[f"{card // 1000}k" if is_long else card, h.b[f"×{copies}"] if copies > 1 else None]
        for card, copies in copies_of.items()
    ]
    return h.span(".money-chips")[chips]


def figure(label: str, value: int, meter: str, *, on_board: bool) -> Node:
    if on_board:
        return meter_button(label, value, meter)
    return h.span(".meter-button")[h.b[str(value)], h.small[label]]


def change_badge(change: Change) -> Node:
    parts = []
    if change.money:
        parts.append(f"{change.money:+}")
    if change.generals:
        parts.append(f"{change.generals:+} general")
    if not parts:
        return None
    is_gain = change.money + change.generals > 0
    return h.b(class_=["change-badge", is_gain and "gain"])[" · ".join(parts).replace("-", "−")]


def portrait(slot: PublicSlot) -> Node:
    caption = None
    if not slot.alive:
        caption = h.b["Dead"]
    elif slot.in_town:
        caption = h.b["In Town"]
    return h.div(class_=["portrait", hat_class(slot.name)])[medal(slot.place, ()), caption]


def assassin_card(slot: PublicSlot, *, on_board: bool, title: Node = None) -> Node:
    """A `title` takes the place of the assassin's name."""
    classes = [
        "assassin-card",
        slot.in_town and "in-town",
        not slot.alive and "dead",
        slot.change.involved and "lit",
    ]
    tricks: Node = "No tricks."
    if slot.abilities or slot.text:
        tricks = [slot.abilities, h.em[f" {slot.text}"] if slot.text else None]
    purse = figure("purse", sum(slot.money), f"{slot.place}.money", on_board=on_board)
    return h.article(class_=classes)[
        portrait(slot),
        h.h3[title or slot.name],
        h.p[tricks],
        h.footer[purse, money_chips(slot.money)],
        change_badge(slot.change),
    ]


def played_cards(boss: PublicBoss, seats: Seats, *, on_board: bool) -> Node:
    if boss.revealed:
        return [card_face(card, seats) for card in boss.revealed.cards]
    if on_board and not boss.generals:
        action = set_meter(f"{boss.name}.generals", 1)
        return button("Bring back", action, name=f"Bring back {boss.name}", classes="small")
    return [
        EMPTY_FACE if boss.up is None else card_face(boss.up, seats),
        h.span(".face.back", role="img", aria_label="Face down") if boss.has_down else EMPTY_FACE,
    ]


def status_tag(boss: PublicBoss) -> Node:
    if not boss.generals:
        return badge("Out", "bad")
    if boss.hunted:
        return badge("Hunted", "bad")
    if boss.revealed:
        return badge(boss.revealed.action)
    return badge("To play", "warm") if boss.due else None


@cached_view
def boss_seat(boss: PublicBoss, seats: Seats, *, on_board: bool) -> Node:
    is_lit = boss.due or boss.change.involved
    classes = ["seat", seat_class(boss.name, seats), not boss.generals and "out", is_lit and "lit"]
    shields = [h.i] * min(boss.generals, MAX_SHIELDS)
    return h.article(class_=classes)[
        h.header[medal(boss.name, seats), h.h3[boss.name]],
        h.div(".generals")[
            figure("generals", boss.generals, f"{boss.name}.generals", on_board=on_board),
            h.span(
                class_=["shields", boss.generals > 9 and "many"],
                role="img",
                aria_label=pluralize(boss.generals, "general"),
            )[shields],
        ],
        h.div(".cash")[figure("money", sum(boss.money), f"{boss.name}.money", on_board=on_board)],
        h.div(".played")[played_cards(boss, seats, on_board=on_board), status_tag(boss)],
        money_chips(boss.money),
        change_badge(boss.change),
    ]
