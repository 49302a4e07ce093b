"""The Replay page: the real board at any move."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from gmkit.ui.actions import call, go_to, open_dialog
from gmkit.ui.controls import button, option_row
from gmkit.ui.counters import counter_box
from gmkit.ui.draw import cached_view, markup
from gmkit.ui.journal import running_log
from gmkit.ui.page import DialogFunction, key_list

from . import views
from .playback import SPEED, TAB, Playback
from .recap_dialog import recap_dialog

TABS = ("Moves", "Jump", "Luck", "Branches")


class Replay(Playback):
    def view(self) -> Node:
        board, tab = self.board(), self.choices[TAB]
        match tab:
            case "Jump":
                side = views.stop_list(self.timeline, board.last)
            case "Luck":
                side = views.luck(self.timeline, board)
            case "Branches":
                side = views.branch_list(self.timeline, self.played, board.last)
            case _:
                side = running_log(board.trail.entries, 12)
        return [
            self.top_bar(board.scenario.title, tools(), under=f"Replay · {board.last.chapter}"),
            self.is_branch and views.branch_banner(has_forked=board.last not in self.played),
            h.div(".table.replay", data_no_keys=True)[  # the board's keys give way to Replay's own
                self.board_view(board),
                h.aside(".side", aria_label="About this session")[
                    counter_box(board.counters) if board.counters else None,
                    h.div(".panel")[tabs(tab), h.div(".body", tabindex=0)[side]],
                ],
            ],
            h.footer(".time")[
                views.transport(self.choices[SPEED], playing=self.next_step_at is not None),
                views.track(self.timeline, board.last),
            ],
        ]

    def dialogs(self) -> Mapping[DialogFunction, object]:
        own_buttons = markup([self.top_bar("", tools()), views.transport(self.choices[SPEED], playing=False)])
        return {**super().dialogs(), recap_dialog: self, key_list: own_buttons}


@cached_view
def tools() -> Node:
    return [
        button("Play on from here", call(Playback.on_resume), key="p"),
        button("Recap", open_dialog(recap_dialog), key="r", classes="ghost"),
        button("Other sessions", go_to("replay"), classes="ghost"),
    ]


@cached_view
def tabs(chosen: str) -> Node:
    return h.header[option_row("Show", {tab: TAB.set(tab) for tab in TABS}, chosen)]
