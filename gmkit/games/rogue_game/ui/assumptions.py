"""What the odds assume that the GM will spend."""

import htpy as h
from htpy import Node

from gmkit.ui.choices import Choice
from gmkit.ui.controls import stepper
from gmkit.ui.draw import cached_view

from .. import odds
from .choices import SPEND, Board


def assumed_spend(board: Board) -> int:
    return min(board.choices[SPEND], odds.largest_stock(board.scenario))


@cached_view
def spend_stepper(choice: Choice[int], spend: int, most: int, *, help: bool) -> Node:
    words = h.small["if you spend ", h.b[f"{spend} Light"], " a zone", "" if help else ", with no help"]
    lower, higher = choice.set(max(1, spend - 1)), choice.set(min(most, spend + 1))
    return h.div(".assuming")[stepper("the Light Dice that the odds assume", words, lower, higher)]
