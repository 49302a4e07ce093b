"""The table: a game's board, in the frame that every game shares."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from gmkit.engine import files
from gmkit.engine.dice import DiceWanted, Face
from gmkit.engine.errors import GmkitError, LogError
from gmkit.engine.log import Entry
from gmkit.engine.table import Table
from gmkit.engine.words import clipped
from gmkit.kit import journal
from gmkit.kit.acts import act, do, sheet
from gmkit.kit.controls import button, check, dialog, field, form, undo_redo
from gmkit.kit.draw import drawn, markup, panel, quiet, row
from gmkit.kit.page import SLICE, Go, Page
from gmkit.kit.rulebook import rulebook
from gmkit.session import Session

from . import meters, sharing, shelf
from .pad import Pad

LINES = 15


def board(table: Table[Any, Any], still: bool = False) -> Node:
    """A `still` board is only looked at, and leaves the keys to its page."""
    view = table.game.part("board").view(table)
    if still:
        view = Markup(re.sub(r' data-key="[^"]*"', "", markup(view)))
    return h.main(".play")[
        journal.result(table.last, table.trail.log.parent(table.last)),
        h.div(class_=["board", table.game.name], data_id=table.game.name)[view],
    ]


def rules(table: Table[Any, Any]) -> Node:
    return dialog(table.game.title, rulebook(table.game.name, table.choices.get("section")), look="wide")


def board_sheet(table: Table[Any, Any], name: str) -> Node:
    view = ({"rules": rules} | table.game.part("board").SHEETS).get(name)
    return view(table) if view else None


class TablePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.pad: Pad | None = None
        self.route, self.title = (
            shelf.route("table", session.path),
            f"{session.trail.entries[0].title} · gmkit",
        )
        self.own_dice = files.setting("own-dice") is True
        self.notice = session.log.skipped
        self.seen, self.scene, self.lost = len(session.log.lines), session.scene.id, False

    def table(self) -> Table[Any, Any]:
        if self.scene != self.session.scene.id:
            self.scene = self.session.scene.id
            self.choices.clear()
        return self.session.table(self.choices, SLICE / 2, self.pending)

    def view(self) -> Node:
        table, log = self.table(), self.session.log
        return [
            self.bar(
                table.scenario.title,
                tools(
                    table.last.parent is not None, table.last.n in log.forward, self.own_dice, self.waiting()
                ),
                under=table.game.title,
            ),
            h.div(".table")[board(table), side(table.trail.entries)],
        ]

    def wreck(self) -> Node:
        return self.bar("This board could not be drawn", button("Undo", act("undo")))

    def waiting(self) -> str:
        """The title of the scene that this one interrupted."""
        return "".join(scene.scenario.title for scene in self.session.stack[-2:-1])

    def sheet(self, name: str) -> Node:
        match name:
            case "pad" if self.pad:
                return self.pad.view()
            case "set":
                return meters.by_hand(self.table())
            case "dice":
                return free_dice()
            case "players":
                return sharing.view()
            case "interrupt":
                return shelf.interruptions(self.choices)
        return board_sheet(self.table(), name)

    def changed(self) -> bool:
        try:
            self.session.refresh()
        except LogError as error:
            news, self.lost = not self.lost, True
            if news:
                self.offer_rescue(error)
            return news
        self.lost = False
        if self.seen == len(self.session.log.lines):
            return False
        self.stamp += 1
        self.settle()
        return True

    def settle(self) -> None:
        self.seen, self.pad, self.choices["sheet"] = len(self.session.log.lines), None, None

    def offer_rescue(self, error: LogError) -> None:
        self.notice = [f"{error} ", button("Save a new copy and play on", act("rescue"), look="small")]

    def play(self, move: str, args: dict[str, Any], dice: Sequence[Face] | None) -> None:
        try:
            self.session.do(move, dice, **args)
        except DiceWanted as wanted:
            if len(wanted.given) < len(dice or ()):
                raise
            self.pad, self.after = Pad(move, args, self.after, wanted.dice, wanted.given), {"sheet": "pad"}
        except LogError as error:
            self.offer_rescue(error)
            raise
        else:
            self.settle()
            self.take_table()

    def take_table(self) -> None:
        """The players' screen follows the session that the GM last opened or played."""
        if files.setting("table") != str(self.session.path):
            with suppress(GmkitError):
                files.remember("table", str(self.session.path))

    def on_do(self, move: str, /, **args: Any) -> None:
        self.play(move, args, [] if self.own_dice else None)

    def on_tap(self, index: int, face: int) -> None:
        if self.pad:
            self.pad.tapped[index] = face
            if len(self.pad.tapped) == len(self.pad.dice):
                self.on_throw()

    def on_throw(self, typed: str = "") -> None:
        if self.pad:
            self.after = self.pad.after
            self.play(self.pad.move, self.pad.args, self.pad.faces(typed))

    def on_undo(self) -> None:
        self.session.undo()
        self.settle()

    def on_redo(self) -> None:
        self.session.redo()
        self.settle()

    def on_own_dice(self) -> None:
        self.own_dice = not self.own_dice
        files.remember("own-dice", self.own_dice)

    def on_rescue(self) -> None:
        self.notice = f"Saved as {self.session.rescue().name}."
        self.route = shelf.route("table", self.session.path)
        self.settle()
        self.take_table()

    def on_replay(self) -> Go:
        return Go(shelf.route("replay", self.session.path))


@drawn
def tools(can_undo: bool, can_redo: bool, own_dice: bool, waiting: str) -> Node:
    """Return comes first, so that no other button moves when it appears."""
    return [
        waiting
        and button(
            f"Return to {clipped(waiting, 18)}", do("return"), look="primary", name=f"Return to {waiting}"
        ),
        undo_redo(can_undo, can_redo),
        button(
            "My dice",
            act("own_dice"),
            key="m",
            look="ghost",
            on=own_dice,
            name="My dice: enter what the table rolled",
        ),
        button("Set", sheet("set", meter=None), key="=", look="ghost", name="Set a meter by hand"),
        button("Interrupt", sheet("interrupt"), look="ghost", name="Interrupt with another scenario"),
        button("Players", sheet("players"), look="ghost", name="Players' screen"),
        button("Rules", sheet("rules", section=None), key="/", look="ghost"),
    ]


def side(trail: Sequence[Entry]) -> Node:
    replay = button("Replay", act("replay"), look="ghost small", name="Replay the whole log")
    return h.aside(".side", aria_label="Log")[
        panel("Log", journal.journal(trail, LINES), tools=replay), desk()
    ]


@drawn
def desk() -> Node:
    return h.div(".desk")[
        form(do("note"), field("A note for the log", "text", bare=True), submit="Note", look="line"),
        h.div(".row")[
            form(do("roll"), field("Dice: 2d6+3", "expression", bare=True), submit="Roll", look="line grow"),
            button("Dice", sheet("dice"), key="x", name="Dice: roll any, with no typing"),
        ],
    ]


def free_dice() -> Node:
    return dialog(
        "Free dice",
        row(
            [
                button(f"d{sides}", do("roll", expression=f"d{sides}"), look="big grow")
                for sides in (4, 6, 8, 10, 12, 20, 100)
            ]
        ),
        form(
            do("roll"),
            field("Any others, like 2d6+3, d% or 2d20kh1", "expression", autofocus=True),
            check("Show the players", "public"),
            submit="Roll",
        ),
        quiet("Free dice are yours alone unless you show them."),
    )
