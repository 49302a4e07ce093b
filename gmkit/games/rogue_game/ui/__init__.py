"""How the Rogue Game is drawn."""

from gmkit.ui.game_ui import GameUI, Group

from .. import GAME
from .advice import advice
from .contests import who_faces_what
from .dialogs import DIALOGS
from .editors import EDITORS
from .fights import pick_foes
from .lists import guards, obstacles
from .panels import dice_pools, moves
from .party_panel import party
from .printout import printout
from .public_view import public_view
from .zone_dialogs import leave_zone, read_zone
from .zone_panel import zone_tracker

UI = GameUI(
    game=GAME,
    board=(zone_tracker, dice_pools, moves, Group("lists", guards, obstacles, party)),
    dialogs=(*DIALOGS, *EDITORS, read_zone, leave_zone, pick_foes, who_faces_what),
    public_view=public_view,
    advice=advice,
    printout=printout,
)
