"""How a plain fight is drawn."""

from gmkit.ui.game_ui import GameUI

from .. import GAME
from .dialogs import DIALOGS
from .panels import damage_pad, moves, turn_order
from .public_view import public_view

UI = GameUI(game=GAME, board=(turn_order, moves, damage_pad), dialogs=DIALOGS, public_view=public_view)
