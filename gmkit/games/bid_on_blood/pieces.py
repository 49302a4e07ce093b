"""Drawings that the board, its sheets and the players' screen share."""

from collections import Counter

import htpy as h
from htpy import Node

from gmkit.engine.words import pluralize
from gmkit.ui.controls import meter_button
from gmkit.ui.draw import cached_view, tag

from .cards import SLOTS, Card, Money, kind
from .rules import STEPS
from .seen import Boss, Change, Slot
from .state import Beat, Line, Who

Seats = tuple[str, ...]
HEADING = h.h2(".unseen")["Assassins and bosses"]
HATS, MAX_SHIELDS = 6, 4
VERBS = {"safe": "no harm", "kills": "kills", "turns": "turns on", "shoots": "shoots", "gains": "+1 general"}
REMINDERS = {
    "Cards": "Two cards make one action, whichever was face up.",
    "Tipoffs": "Assassin + boss: guess who bid on whom, and the assassin pays you for the warning.",
    "Bids": "Money + assassin: the top single bid buys a killing, and the victim’s purse.",
    "Hits": "Money + boss: the assassin In Town goes after the boss with the most on their head.",
    "Protection": "Money + money: buy off the assassin who comes for you, and perhaps turn them.",
    "The shot": "A general takes the bullet. A boss with none left is out.",
    "Threats": "Assassin + assassin: two idle assassins hand over their purses.",
    "Recruits": "Boss + boss: if both put money on a head, you gain a general.",
}


def hue(place: Card, seats: Seats) -> str:
    return f"seat-{seats.index(place)}" if place in seats else ""


def hat(name: str) -> str:
    return f"hat-{sum(map(ord, name)) % HATS}"


def medal(place: str, seats: Seats) -> Node:
    """A boss's initial in a ring, or a slot's number in a square."""
    sign = place[-1] if place in SLOTS else place.removeprefix("The ")[:1].upper()
    return h.i(class_=["medal", kind(place), hue(place, seats)], aria_hidden="true")[sign]


@cached_view
def face(card: Card, seats: Seats, name: str = "", copies: int = 1) -> Node:
    """`name` is the assassin in a slot, where there is room for it."""
    if isinstance(card, int):
        return h.span(".face.money")[h.b[card], copies > 1 and h.small[f"×{copies}"]]
    return h.span(class_=["face", kind(card), hue(card, seats)])[medal(card, seats), h.small[name or card]]


@cached_view
def notes(money: Money) -> Node:
    """A fat purse is written as 2k×3, to keep it on one line."""
    short = len(money) > len(set(money)) > 2
    each = [
        h.i[f"{card // 1000}k" if short else card, copies > 1 and h.b[f"×{copies}"]]
        for card, copies in Counter(money).items()
    ]
    return h.span(".notes")[each]


def number(label: str, value: int, meter: str, live: bool) -> Node:
    """On the board a number can be pressed, to set it."""
    return (
        meter_button(label, value, meter)
        if live
        else h.span(".meter-button")[h.b[str(value)], h.small[label]]
    )


def swing(change: Change) -> Node:
    moved = [f"{change.money:+}"] * bool(change.money) + [f"{change.generals:+} general"] * bool(
        change.generals
    )
    gain = change.money + change.generals > 0
    return h.b(class_=["swing", gain and "gain"])[" · ".join(moved).replace("-", "−")] if moved else None


def assassin(slot: Slot, title: Node, live: bool) -> Node:
    looks = [
        "hireling",
        slot.in_town and "in-town",
        not slot.alive and "dead",
        slot.change.involved and "lit",
    ]
    return h.article(class_=looks)[
        h.div(class_=["portrait", hat(slot.name)])[
            medal(slot.place, ()),
            (slot.in_town or not slot.alive) and h.b["In Town" if slot.alive else "Dead"],
        ],
        h.h3[title],
        h.p(tabindex=0 if live else None)[
            slot.abilities,
            slot.text and h.em[f" {slot.text}"],
            not (slot.abilities or slot.text) and "No tricks.",
        ],
        h.footer[number("purse", sum(slot.money), f"{slot.place}.money", live), notes(slot.money)],
        swing(slot.change),
    ]


def laid(boss: Boss, seats: Seats) -> Node:
    if boss.revealed:
        return [face(boss.revealed.up, seats), face(boss.revealed.down, seats)]
    return [
        h.span(".face.empty") if boss.up is None else face(boss.up, seats),
        h.span(".face.back", role="img", aria_label="Face down") if boss.has_down else h.span(".face.empty"),
    ]


def badge(boss: Boss) -> Node:
    if not boss.generals:
        return tag("Out", "bad")
    if boss.hunted:
        return tag("Hunted", "bad")
    return tag(boss.revealed.action) if boss.revealed else boss.due and tag("To play", "warm")


@cached_view
def seat(boss: Boss, seats: Seats, live: bool) -> Node:
    looks = [
        "seat",
        hue(boss.name, seats),
        not boss.generals and "out",
        (boss.due or boss.change.involved) and "lit",
    ]
    shields = [h.i] * min(boss.generals, MAX_SHIELDS)
    return h.article(class_=looks)[
        h.header[medal(boss.name, seats), h.h3(title=boss.name)[boss.name]],
        h.div(".generals")[
            number("generals", boss.generals, f"{boss.name}.generals", live),
            h.span(".shields", role="img", aria_label=pluralize(boss.generals, "general"))[shields],
        ],
        h.div(".cash")[number("money", sum(boss.money), f"{boss.name}.money", live)],
        h.div(".laid")[laid(boss, seats), badge(boss)],
        notes(boss.money),
        swing(boss.change),
    ]


@cached_view
def party(who: Who | None, seats: Seats) -> Node:
    if not who:
        return h.span(".party")
    picture = h.i(class_=["portrait", hat(who.name)]) if who.place in SLOTS else medal(who.place, seats)
    return h.span(".party")[picture, h.span[who.name]]


@cached_view
def chip(card: Card, seats: Seats) -> Node:
    return h.span(".party")[medal(card, seats), h.span[card]] if isinstance(card, str) else notes((card,))


def flow(line: Line, seats: Seats) -> Node:
    """Who, what, and to whom. The sentence beside it says the same, so a screen reader skips this."""
    if line.sign in ("pair", "fails"):
        up, down = line.cards
        rest = h.span(".both")[chip(up, seats), "+", chip(down, seats)]
        return h.div(".flow", aria_hidden="true")[party(line.source, seats), rest]
    cargo = notes(tuple(map(int, line.cards))) if line.cards else VERBS.get(line.sign)
    return h.div(".flow", aria_hidden="true")[
        party(line.source, seats),
        h.span(".arrow")[h.span[cargo]],
        party(line.target, seats) if line.target else h.small["out of play"],
    ]


@cached_view
def lines(beat: Beat, seats: Seats) -> Node:
    return h.ol(".deeds", data_id=beat.step)[
        [
            h.li(class_=line.sign)[flow(line, seats), h.p[h.b[line.says], h.small[line.why]]]
            for line in beat.lines
        ]
    ]


@cached_view
def rail(told: tuple[str, ...]) -> Node:
    """Every step in order: those told, those passed over as nobody played them, and those to come."""
    names = list(STEPS)

    def stop(name: str) -> Node:
        if name == told[-1]:
            return h.li(aria_current="step")[name]
        passed = names.index(name) < names.index(told[-1])
        return h.li(".done")[f"✓ {name}"] if name in told else h.li[h.s[name] if passed else name]

    return [
        h.ol(".rail", aria_label="Steps of the reveal")[map(stop, names)],
        h.p(".reminder")[REMINDERS[told[-1]]],
    ]
