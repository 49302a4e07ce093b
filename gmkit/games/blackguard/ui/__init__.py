"""How Blackguard is drawn."""

from gmkit.ui.game_ui import GameUI, Group

from .. import GAME
from .advice import advice
from .dialogs import DIALOGS
from .lower_panels import criminal, inspiration, obstacle
from .panels import alert_meter, job, outlook, piles, skills
from .printout import printout
from .public_view import public_view

UI = GameUI(
    game=GAME,
    board=(
        Group("brief", job, outlook),
        Group("meters", piles, alert_meter),
        skills,
        Group("lists", obstacle, inspiration, criminal),
    ),
    dialogs=DIALOGS,
    public_view=public_view,
    advice=advice,
    printout=printout,
)
