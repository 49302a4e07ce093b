"""How Bid on Blood is drawn."""

from gmkit.ui.game_ui import GameUI

from .. import GAME
from .advice import advice
from .dialogs import DIALOGS
from .panels import assassins, bosses, turn
from .public_view import public_view

UI = GameUI(
    game=GAME, board=(assassins, bosses, turn), dialogs=DIALOGS, public_view=public_view, advice=advice
)
