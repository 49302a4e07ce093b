"""How Roguish is drawn. Whoever holds the board is a player too, so it shows no card that is in a pile."""

from gmkit.ui.game_ui import GameUI, Group

from .. import GAME
from .advice import advice
from .dialogs import DIALOGS
from .map_panel import dungeon_map
from .panels import here, moves, party, piles
from .public_view import public_view

UI = GameUI(
    game=GAME,
    board=(moves, party, dungeon_map, Group("aside", piles, here)),
    dialogs=DIALOGS,
    public_view=public_view,
    advice=advice,
)
