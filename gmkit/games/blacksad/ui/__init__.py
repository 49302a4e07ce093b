"""How Blacksad is drawn."""

from gmkit.ui.game_ui import GameUI

from .. import GAME
from .advice import advice
from .attack_panel import damage_roll
from .dialogs import DIALOGS
from .forecast_view import read_forecast
from .panels import initiative_page, moves
from .printout import printout
from .public_view import public_view

UI = GameUI(
    game=GAME,
    board=(initiative_page, damage_roll, moves),  # the roll's odds are wanted sooner than the forecast
    dialogs=(*DIALOGS, read_forecast),
    public_view=public_view,
    acting=lambda state: state.acting,
    advice=advice,
    printout=printout,
)
