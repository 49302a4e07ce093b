"""Drawing a reveal: the track of its steps, and the lines of one step. rules.py has their order."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from gmkit.ui.draw import badge, cached_view

from ..cards import SLOTS
from ..public import Public, PublicSlot
from ..rules import LAST_STEP, STEPS
from ..state import Beat, Event, Line, Participant
from .pieces import Seats, hat_class, medal, money_chips, small_card

FEW_LINES = 3  # a step with no more is drawn large
ARROW_LABELS: dict[Event, str] = {
    "safe": "no harm",
    "kills": "kills",
    "turns": "turns on",
    "shoots": "shoots",
    "gains": "+1 general",
}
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


@cached_view
def participant(who: Participant | None, seats: Seats) -> Node:
    if not who:
        return h.span(".participant")
    picture = h.i(class_=["portrait", hat_class(who.name)]) if who.place in SLOTS else medal(who.place, seats)
    return h.span(".participant")[picture, h.span[who.name]]


def diagram(line: Line, seats: Seats) -> Node:
    """Who, what, and to whom. The sentence beside it says the same, so a screen reader skips this."""
    rest: Node
    if line.event in ("pair", "fails"):
        up, down = line.cards
        rest = h.span(".both")[small_card(up, seats), "+", small_card(down, seats)]
    else:
        label = money_chips(tuple(map(int, line.cards))) if line.cards else ARROW_LABELS.get(line.event)
        target = participant(line.target, seats) if line.target else h.small["out of play"]
        rest = [h.span(".arrow")[h.span(class_=line.event in ARROW_LABELS and "word")[label]], target]
    return h.div(".diagram", aria_hidden="true", data_excerpt=True)[participant(line.source, seats), rest]


@cached_view
def step_lines(beat: Beat, seats: Seats) -> Node:
    items = [
        h.li(class_=line.event)[diagram(line, seats), h.p[h.b[line.says], h.small[line.why]]]
        for line in beat.lines
    ]
    return h.ol(class_=["step-lines", len(items) <= FEW_LINES and "few"], data_id=beat.step)[items]


def by_hand_prompt(slots: Sequence[PublicSlot]) -> Node:
    def ability(slot: PublicSlot) -> Node:
        town = badge("In Town", "warm") if slot.in_town else None
        dead = None if slot.alive else badge("Dead", "bad")
        return h.li[h.b[slot.name], " ", dead or town, " ", h.em[slot.text]]

    return h.section(".by-hand", data_in_view="nearest")[
        h.h3["Before the turn ends, apply these by hand"], h.ul[map(ability, slots)]
    ]


def step_body(game: Public) -> Node:
    """The latest step and, after the last of them, the abilities that the rules leave to the table."""
    is_due = game.next_step == LAST_STEP and game.by_hand
    return [step_lines(game.beats[-1], game.seats), by_hand_prompt(game.by_hand) if is_due else None]


@cached_view
def step_track(so_far: tuple[str, ...]) -> Node:
    """Every step in order: those settled, those passed over because nobody played them, and those to come."""
    names, current = list(STEPS), so_far[-1]

    def stop(name: str) -> Node:
        if name == current:
            return h.li(aria_current="step")[name]
        if name in so_far:
            return h.li(".done")[f"✓ {name}"]
        passed_over = names.index(name) < names.index(current)
        return h.li[h.s[name] if passed_over else name]

    return h.ol(".step-track", aria_label="Steps of the reveal")[map(stop, names)]
