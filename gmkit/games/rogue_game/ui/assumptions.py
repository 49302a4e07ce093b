"""What the odds assume that the GM will spend."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from gmkit.ui.actions import Action
from gmkit.ui.controls import stepper
from gmkit.ui.draw import cached_view

from .. import odds
from .choices import HELP, SPEND, Board


def assumed_spend(board: Board) -> int:
    return min(board.choices[SPEND] or board.scenario.spend, odds.largest_stock(board.scenario))


def board_stepper(board: Board) -> Node:
    most = odds.largest_stock(board.scenario)
    return spend_stepper(SPEND.set, assumed_spend(board), most, help=board.choices[HELP])


@cached_view
def spend_stepper(set_spend: Callable[[int], Action], spend: int, most: int, *, help: bool) -> Node:
    words = h.small["if you spend ", h.b[f"{spend} Light"], " a zone", "" if help else ", with no help"]
    lower, higher = set_spend(max(1, spend - 1)), set_spend(min(most, spend + 1))
    return h.div(".assuming")[stepper("the Light Dice that the odds assume", words, lower, higher)]
