"""What the players see, drawn from public types and nothing else."""

import htpy as h

from gmkit.engine import crash_log
from gmkit.engine.entry import public_entry
from gmkit.engine.errors import GmkitError, ReplacedLogError
from gmkit.session import screen_setting
from gmkit.session.history import History
from gmkit.ui.draw import die, markup, rolled_dice
from gmkit.ui.game_ui import ui_of

WAITING = str(h.div(".waiting")[die(20, 20, "gold"), h.h1["The table is being set."]])
CURTAIN = str(h.div(".waiting")[die(20, 20, "gold"), h.h1["Back in a moment."]])
LINES = 3


def players_view(history: History) -> str:
    game = history.scene.game
    stage = ui_of(game).public_view(game.public(history.scene_log()))
    latest = filter(None, map(public_entry, history.trail.public[: -LINES - 1 : -1]))
    return str(
        markup(
            [
                h.h1[history.scene.scenario.title],
                h.div(class_=["stage", f"{game.name}-public"])[stage],
                h.ol(".told")[[h.li[rolled_dice(line.dice), h.p[line.says]] for line in latest]],
            ]
        )
    )


class SessionFollower:
    """Follows whichever session is at the table."""

    def __init__(self) -> None:
        self.history: History | None = None
        self.html = WAITING

    def poll(self) -> str:
        path = screen_setting.shown_log()
        try:
            if path and (not self.history or self.history.path != path):
                self.history, self.html = None, WAITING
                self.history = History(path)
                self.html = players_view(self.history)
            elif self.history and self.history.refresh():
                self.html = players_view(self.history)
        except ReplacedLogError:
            self.history = None  # so the next poll opens whatever is there now
        except GmkitError:
            pass  # the GM's own page says what is wrong
        except Exception as error:
            crash_log.record_crash(error)
        return CURTAIN if screen_setting.curtain_is_down() else self.html
