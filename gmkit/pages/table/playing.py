"""What the presses at the table do."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from gmkit.engine import files
from gmkit.engine.dice import DiceNeeded, Die, Face
from gmkit.engine.errors import GmkitError, LogError
from gmkit.engine.validation import check_argument_names
from gmkit.session.writer import Session
from gmkit.ui.actions import call
from gmkit.ui.controls import button
from gmkit.ui.page import OPEN_DIALOG, Navigate

from ..addresses import path_at, route_to
from ..board import AnyBoard, BoardPage


@dataclass
class WaitingMove:
    """A move that is waiting for one throw of the table's own dice."""

    move: str
    args: dict[str, Any]
    choices_after: dict[str, Any]
    dice: Sequence[Die]
    earlier_faces: Sequence[Face]
    tapped: dict[int, int] = field(default_factory=dict)  # faces, by the die's place in the throw

    def faces(self, typed: str) -> list[Face]:
        """What was typed or else what was tapped, with the rest left to gmkit."""
        if words := re.findall(r"[^\s,;]+", typed):
            return [*self.earlier_faces, *(None if word == "?" else word for word in words)]
        return [*self.earlier_faces, *(self.tapped.get(index) for index in range(len(self.dice)))]


class Playing(BoardPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.route = route_to("table", session.path)
        self.title = f"{session.trail.entries[0].title} · gmkit"
        self.own_dice = files.read_setting("own-dice") is True
        self.waiting_move: WaitingMove | None = None
        self.revision_seen = session.log.revision
        self.scene_seen = session.scene.id
        self.log_is_lost = False

    @property
    def is_waiting(self) -> bool:
        return self.waiting_move is not None

    def board(self) -> AnyBoard:
        if self.scene_seen != self.session.scene.id:
            self.scene_seen = self.session.scene.id
            self.choices.clear()
        return super().board()

    def poll(self) -> bool:
        try:
            self.session.refresh()
        except LogError as error:
            if self.log_is_lost:
                return False
            self.log_is_lost = True
            self.offer_new_copy(error)
            return True
        self.log_is_lost = False
        if self.revision_seen == self.session.log.revision:
            return False
        self.stamp += 1
        self.after_move()
        return True

    def after_move(self) -> None:
        """Also after an undo, a redo, or a move from another window."""
        self.revision_seen = self.session.log.revision
        self.waiting_move = None
        self.choices[OPEN_DIALOG] = None

    def offer_new_copy(self, error: LogError) -> None:
        save = button("Save a new copy and play on", call(Playing.on_save_copy), classes="small")
        self.notice = [f"{error} ", save]

    def play(self, move: str, args: dict[str, Any], dice: Sequence[Face] | None) -> None:
        try:
            self.session.do(move, dice, **args)
        except DiceNeeded as needed:
            if len(needed.given) < len(dice or ()):  # the GM has typed only some of this throw
                raise
            self.waiting_move = WaitingMove(move, args, self.choices_after_press, needed.dice, needed.given)
            self.choices_after_press = self.open_dice_pad()
        except LogError as error:
            self.offer_new_copy(error)
            raise
        else:
            self.after_move()
            self.show_to_players()

    def open_dice_pad(self) -> dict[str, Any]:
        """The choices that open the dialog for `waiting_move`."""
        raise NotImplementedError

    def show_to_players(self) -> None:
        """The players' screen follows the session that the GM last opened or played."""
        if files.read_setting("table") != str(self.session.path):
            with suppress(GmkitError):
                files.save_setting("table", str(self.session.path))

    def on_do(self, move: str, /, **args: Any) -> None:
        # A move that the game does not list, or a field that it does not take, is a bug and not a refusal.
        check_argument_names(self.session.scene.game.moves_by_name[move], args)
        self.play(move, args, [] if self.own_dice else None)

    def on_interrupt(self, address: str) -> None:
        self.play("interrupt", {"scenario": path_at(address)}, None)

    def on_return(self) -> None:
        self.play("return", {}, None)

    def on_tap(self, index: int, face: int) -> None:
        if waiting := self.waiting_move:
            waiting.tapped[index] = face
            if len(waiting.tapped) == len(waiting.dice):
                self.on_throw()

    def on_throw(self, typed: str = "") -> None:
        if waiting := self.waiting_move:
            self.choices_after_press = waiting.choices_after
            self.play(waiting.move, waiting.args, waiting.faces(typed))

    def on_undo(self) -> None:
        self.session.undo()
        self.after_move()

    def on_redo(self) -> None:
        self.session.redo()
        self.after_move()

    def on_own_dice(self) -> None:
        self.own_dice = not self.own_dice
        files.save_setting("own-dice", self.own_dice)

    def on_save_copy(self) -> None:
        self.notice = f"Saved as {self.session.rescue().name}."
        self.route = route_to("table", self.session.path)
        self.after_move()
        self.show_to_players()

    def on_replay(self) -> Navigate:
        return Navigate(route_to("replay", self.session.path))
