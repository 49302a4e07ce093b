"""What the players see, drawn from public types and nothing else."""

import htpy as h

from gmkit.engine import faults, files
from gmkit.engine.errors import GmkitError
from gmkit.engine.table import PUBLIC
from gmkit.engine.told import told
from gmkit.history import History
from gmkit.kit.draw import die, markup, thrown

WAITING = str(h.div(".waiting")[die(20, 20, "gold"), h.h1["The table is being set."]])
LINES = 3


def of(history: History) -> str:
    table = history.table()
    module = table.game.part("public")
    latest = [told(entry) for entry in history.trail.index[None, PUBLIC][: -LINES - 1 : -1]]
    return str(
        markup(
            [
                h.h1[table.scenario.title],
                h.div(class_=["stage", f"{table.game.name}-public"])[module.view(module.public(table))],
                h.ol(".told")[[h.li[thrown(line.dice), h.p[line.says]] for line in latest]],
            ]
        )
    )


class Camera:
    """Follows whichever session is at the table."""

    def __init__(self) -> None:
        self.history: History | None = None
        self.html = WAITING

    def look(self) -> str:
        path = files.setting("table")
        try:
            if path and (not self.history or str(self.history.path) != path):
                self.history, self.html = None, WAITING
                self.history = History(path)
                self.html = of(self.history)
            elif self.history and self.history.refresh():
                self.html = of(self.history)
        except GmkitError:
            pass  # the GM's own page says what is wrong
        except Exception as error:
            faults.record(error)
        return self.html
