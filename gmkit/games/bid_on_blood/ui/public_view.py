"""The players' screen: all of the game, with each face-down card as a card's back."""

import htpy as h
from htpy import Node

from ..public import Public
from .pieces import HEADING, assassin_card, boss_seat
from .reveal_view import step_body, step_track


def public_view(game: Public) -> Node:
    return [
        HEADING,
        h.div(class_=["slots", game.phase == "steps" and "brief"])[
            [assassin_card(slot, on_board=False) for slot in game.slots]
        ],
        h.div(".seats")[[boss_seat(boss, game.seats, on_board=False) for boss in game.bosses]],
        h.div(class_=["turn", game.phase])[turn_so_far(game)],
    ]


def turn_so_far(game: Public) -> Node:
    if game.phase == "steps":
        return [step_track(tuple(beat.step for beat in game.beats)), step_body(game)]
    if game.phase == "won":
        return [h.i(".crown"), h.p(".call")[game.verdict]]
    call = f"{game.due} plays face {game.phase}" if game.due else "Every card is down"
    return [h.h2[f"Turn {game.turn}"], h.p(".call")[call]]
