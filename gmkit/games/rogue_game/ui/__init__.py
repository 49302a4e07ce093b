"""How the Rogue Game is drawn."""

from gmkit.ui.game_ui import GameUI, Group

from .. import GAME
from .advice import advice
from .dialogs import DIALOGS
from .lists import guards, obstacles, party
from .panels import dice_pools, moves, zone_tracker
from .public_view import public_view

UI = GameUI(
    game=GAME,
    board=(zone_tracker, dice_pools, moves, Group("lists", guards, obstacles, party)),
    dialogs=DIALOGS,
    public_view=public_view,
    advice=advice,
)
