"""How Blacksad is drawn."""

from gmkit.ui.game_ui import GameUI

from .. import GAME
from .advice import advice
from .attack_panel import damage_roll
from .dialogs import DIALOGS
from .panels import initiative_page, moves
from .printout import printout
from .public_view import public_view

UI = GameUI(
    game=GAME,
    board=(initiative_page, moves, damage_roll),
    dialogs=DIALOGS,
    public_view=public_view,
    advice=advice,
    printout=printout,
)
