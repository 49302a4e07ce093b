"""The forecast of the whole fight, for the GM alone: on the board, and beside Prepare's form."""

import htpy as h
from htpy import Node

from gmkit.engine.deferred import PENDING, Pending
from gmkit.engine.forecast import Forecast, Tactics
from gmkit.engine.words import percent
from gmkit.ui.actions import open_dialog
from gmkit.ui.choices import Choice, Choices
from gmkit.ui.controls import button, dialog
from gmkit.ui.draw import cached_view, chance_figure, percent_or_dots, progress_bar

from ..forecast import forecast
from .choices import Board

FOCUS = Choice("forecast_focus", default=False)
WITH_DRIVE = Choice("forecast_drive", default=True)
WITH_TRAITS = Choice("forecast_traits", default=False)


def chosen_tactics(choices: Choices) -> Tactics:
    return Tactics("focus" if choices[FOCUS] else "spread", choices[WITH_DRIVE], choices[WITH_TRAITS])


def tactics_buttons(choices: Choices) -> Node:
    switches = {"Gang up on the weakest": FOCUS, "Recover with Drive": WITH_DRIVE, "Use traits": WITH_TRAITS}
    return h.div(".option-row", role="group", aria_label="What the forecast assumes")[
        [
            button(label, choice.set(not choices[choice]), on=choices[choice], classes="small")
            for label, choice in switches.items()
        ]
    ]


def forecast_view(found: Forecast | Pending, choices: Choices) -> Node:
    """The buttons come first, so that they stay put while the rest is worked out."""
    if found is PENDING:
        return h.div(".fight-forecast")[tactics_buttons(choices), chance_figure(PENDING, "to win")]
    risks = [
        h.tr[
            h.th[risk.name],
            [h.td[percent(each), progress_bar(each, 1, "warm")] for each in (risk.down, risk.dying)],
        ]
        for risk in found.risks
    ]
    return h.div(".fight-forecast")[
        tactics_buttons(choices),
        h.div(".figures")[
            chance_figure(found.win, f"to win, ± {found.error:.1%}"),
            chance_figure(found.down, "that one goes down"),
            chance_figure(found.dying, "that one is dying"),
        ],
        h.p[found.length],
        h.table[h.tr[h.th["Main character"], h.th["Goes down"], h.th["Dying"]], risks],
        h.small[found.assumes],
    ]


def from_here(board: Board) -> Forecast | Pending:
    """It is never ready in the time that a press allows, so the press does not wait for it at all."""
    tactics = chosen_tactics(board.choices)
    return board.deferred.result_or_defer(lambda: forecast(board.scenario, board.state, tactics), wait=False)


def forecast_button(board: Board) -> Node:
    found = from_here(board)
    return win_button(percent_or_dots(PENDING if found is PENDING else found.win))


@cached_view
def win_button(chance: str) -> Node:
    name = f"Forecast: {chance} to win"
    return button(
        chance, open_dialog(read_forecast), under="to win", classes="win-chance", name=name, key="f"
    )


def read_forecast(board: Board) -> Node:
    return dialog("The fight from here", forecast_view(from_here(board), board.choices))
