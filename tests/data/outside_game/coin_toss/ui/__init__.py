import htpy as h
from htpy import Node

from gmkit.ui.actions import do
from gmkit.ui.context import BoardContext
from gmkit.ui.controls import move_button
from gmkit.ui.draw import titled_box
from gmkit.ui.game_ui import GameUI
from gmkit.ui.meters import meter_button

from .. import GAME, Public, Scenario, State, toss


def coin(board: BoardContext[Scenario, State]) -> Node:
    heads = meter_button("heads", board.state.heads, "heads")
    return titled_box(
        "The coin", heads, move_button(board, "Toss", do(toss), key="t"), h.p[board.scenario.secret]
    )


def public_view(public: Public) -> Node:
    return h.p[f"{public.heads} heads"]


UI = GameUI(game=GAME, board=[coin], public_view=public_view)
