import os
import sys
from tempfile import TemporaryDirectory

from . import calls, pages

PARTS = [
    pages.loading,
    pages.idle,
    pages.players,
    pages.memory,
    pages.presses,  # after those, since the lobby would open its long logs
    calls.odds,
    calls.advice,
    calls.forecast,
    calls.opening,
    calls.campaign,
    calls.lobby,
    calls.commands,
]

print("| What | gmkit | Against | That | Ratio | Target | |\n|---|---|---|---|---|---|---|")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # servers start as an installed gmkit does
with TemporaryDirectory() as os.environ["GMKIT_HOME"]:
    for part in PARTS:
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
