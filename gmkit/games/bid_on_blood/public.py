"""What the players see: the whole table, with each face-down card as a card's back."""

import htpy as h
from htpy import Node

from . import pieces
from .seen import Public, public

__all__ = ["Public", "public", "view"]


def view(seen: Public) -> Node:
    return [
        pieces.HEADING,
        h.div(".slots")[[pieces.assassin(slot, slot.name, live=False) for slot in seen.slots]],
        h.div(".seats")[[pieces.seat(boss, seen.seats, live=False) for boss in seen.bosses]],
        h.div(class_=["scene", seen.phase])[scene(seen)],
    ]


def scene(seen: Public) -> Node:
    if seen.phase == "steps":
        return [
            pieces.rail(tuple(beat.step for beat in seen.beats)),
            pieces.lines(seen.beats[-1], seen.seats),
        ]
    if seen.phase == "won":
        return [h.i(".crown"), h.p(".call")[seen.verdict]]
    call = f"{seen.due} plays face {seen.phase}" if seen.due else "Every card is down"
    return [h.h2[f"Turn {seen.turn}"], h.p(".call")[call]]
