"""What the presses at the table do."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from inspect import signature
from time import monotonic
from typing import Any
from weakref import WeakKeyDictionary

from gmkit.engine import files
from gmkit.engine.dice import Counts, DiceNeeded, Die, Face
from gmkit.engine.errors import GmkitError, LogError
from gmkit.engine.stored import blob_key
from gmkit.engine.validation import check_argument_names
from gmkit.report import story
from gmkit.session import screen_setting
from gmkit.session.origins import SceneFile
from gmkit.session.scene_moves import SCENE_MOVES
from gmkit.session.writer import Session
from gmkit.ui.actions import DIALOG, Action, call
from gmkit.ui.choices import Choice
from gmkit.ui.controls import button
from gmkit.ui.forms import nest_fields
from gmkit.ui.page import OPEN_DIALOG

from ..addresses import path_at, route_to
from ..board import AnyBoard, BoardPage
from . import typed_dice
from .choice_store import store_of

# The faces tapped so far for the move that is next, by `WaitingMove.key`.
TAPPED = Choice[dict[str, str]]("tapped", default={})
SECONDS_BETWEEN_LOOKS = 0.3  # at the scenario's file

# Where the GM's last press left each session. A move made on the next panel along is not from another window.
LAST_PRESSED: WeakKeyDictionary[Session, int] = WeakKeyDictionary()


@dataclass
class WaitingMove:
    """A move that is waiting for one throw of the table's own dice."""

    after: int  # the move that it follows
    move: str
    args: dict[str, Any]
    choices_after: dict[str, Any]
    whole_throw: Sequence[Die]
    dice: Sequence[Die]  # those of the throw that the table is asked for
    earlier_faces: Sequence[Face]
    counts: Counts | None

    @property
    def key(self) -> str:
        """The same whenever the same button is pressed in the same position."""
        return blob_key([self.after, self.move, self.args, self.earlier_faces, len(self.dice)])


class Playing(BoardPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session, self.choice_store = session, store_of(session)
        self.route = route_to("table", session.path)
        self.title = f"{session.trail.entries[0].title} · gmkit"
        self.waiting_move: WaitingMove | None = None
        self.revision_seen = session.log.revision
        self.failures_seen = session.observers.failures
        self.choices_seen = self.choice_store.revision
        self.log_is_lost = False
        self.scene_file = SceneFile(session)
        self.file_was_changed = False  # when the page was last drawn
        self.next_look = 0.0
        if not self.notice and story.is_another_evening(session):
            offer = button(
                "Show “Previously” to the players", call(Playing.on_show_previously), classes="small"
            )
            self.notice = ["Welcome back. ", offer]

    @property
    def own_dice(self) -> bool:
        return files.read_setting("own-dice") is True

    @property
    def players_dice_only(self) -> bool:
        return files.read_setting("players-dice-only") is True

    @property
    def is_waiting(self) -> bool:
        return self.waiting_move is not None

    def board(self) -> AnyBoard:
        self.load_choices()
        return super().board()

    def load_choices(self) -> None:
        """The open dialog is this page's own, and the other choices are the scene's."""
        self.choices.by_name = self.choice_store.of_scene(self.session.scene.id) | {
            DIALOG: self.choices[OPEN_DIALOG]
        }
        self.choices_seen = self.choice_store.revision

    def save_choices(self) -> None:
        self.choice_store.update(self.session.scene.id, without_dialog(self.choices.by_name))

    def press(
        self, action: Action, fields: Mapping[str, Any] | None = None, stamp: int | None = None
    ) -> object:
        self.load_choices()
        result = super().press(action, fields, stamp)
        if result is not False:
            LAST_PRESSED[self.session] = self.revision_seen
            self.save_choices()
        return result

    def poll(self) -> bool:
        try:
            self.session.poll()
        except LogError as error:
            if self.log_is_lost:
                return False
            self.log_is_lost = True
            self.offer_new_copy(error)
            return True
        self.log_is_lost = False
        if self.revision_seen == self.session.log.revision:
            return self.choices_seen != self.choice_store.revision or self.has_news_of_file()
        if LAST_PRESSED.get(self.session) != self.session.log.revision:
            self.stamp += 1
        self.after_move()
        return True

    def has_news_of_file(self) -> bool:
        if monotonic() < self.next_look:
            return False
        self.next_look = monotonic() + SECONDS_BETWEEN_LOOKS
        with self.session.lock:
            self.scene_file.look()
            before, self.file_was_changed = self.file_was_changed, self.scene_file.has_changed()
        return self.file_was_changed != before

    def after_move(self) -> None:
        """Also after an undo, a redo, or a move from another window."""
        log, observers = self.session.log, self.session.observers
        self.choice_store.follow(log, log.changes[self.revision_seen - 1 :])
        self.revision_seen = log.revision
        self.waiting_move = None
        self.choices[OPEN_DIALOG] = None
        self.load_choices()
        if self.failures_seen != observers.failures:
            self.failures_seen, self.notice = observers.failures, observers.failure

    def offer_new_copy(self, error: LogError) -> None:
        save = button("Save a new copy and play on", call(Playing.on_save_copy), classes="small")
        self.notice = [f"{error} ", save]

    def play(self, move: str, args: dict[str, Any], dice: Sequence[Face] | None) -> None:
        try:
            self.session.do(move, dice, **args)
        except DiceNeeded as needed:
            if len(needed.given) < len(dice or ()):  # the GM has typed only some of this throw
                raise
            self.ask_for_dice(move, args, needed)
        except LogError as error:
            self.offer_new_copy(error)
            raise
        else:
            cause = self.session.log.with_its_cause(self.session.last)[-1]
            self.choice_store.note_move(cause, without_dialog(self.choices_after_press))
            self.after_move()
            if self.choices[TAPPED]:
                self.choices[TAPPED] = {}
            self.show_to_players()

    def ask_for_dice(self, move: str, args: dict[str, Any], needed: DiceNeeded) -> None:
        asked = [die for die in needed.dice if not (die.is_gms and self.players_dice_only)]
        waiting = WaitingMove(
            after=self.session.last.n,
            move=move,
            args=args,
            choices_after=self.choices_after_press,
            whole_throw=needed.dice,
            dice=asked,
            earlier_faces=needed.given,
            counts=needed.counts if self.takes_count(move, needed.counts) else None,
        )
        if asked:
            self.waiting_move, self.choices_after_press = waiting, self.open_dice_pad()
        else:
            self.throw(waiting, [])

    def takes_count(self, move: str, counts: Counts | None) -> bool:
        """A move that makes several such throws has no arguments for a count."""
        if not counts:
            return False
        takes = signature(self.session.scene.game.moves_by_name[move]).parameters
        return all(plural in takes for _, plural in counts.words)

    def open_dice_pad(self) -> dict[str, Any]:
        """The choices that open the dialog for `waiting_move`."""
        raise NotImplementedError

    def show_to_players(self) -> None:
        """A page that the gmkit command serves is at the table. Any other notebook may be only a trial."""
        if "GMKIT_PLAYERS" in os.environ:
            with suppress(GmkitError):
                self.on_show_to_players()

    def tapped_so_far(self, waiting: WaitingMove) -> str:
        return self.choices[TAPPED].get(waiting.key, "")

    def throw(self, waiting: WaitingMove, faces: Sequence[Face]) -> None:
        self.choices_after_press = waiting.choices_after
        placed = typed_dice.among(faces, waiting.whole_throw, waiting.dice)
        self.play(waiting.move, waiting.args, [*waiting.earlier_faces, *placed])

    def on_do(self, move: str, /, **fields: Any) -> None:
        args = nest_fields(fields)
        # A move that the game does not list, or a field that it does not take, is a bug and not a refusal.
        check_argument_names(SCENE_MOVES.get(move) or self.session.scene.game.moves_by_name[move], args)
        self.play(move, args, [] if self.own_dice else None)

    def on_interrupt(self, address: str) -> None:
        self.play("interrupt", {"scenario": path_at(address)}, None)

    def on_return(self) -> None:
        self.play("return", {}, None)

    def on_next_scene(self, address: str, *, rest: bool, own_party: bool) -> None:
        self.play("next_scene", {"scenario": path_at(address), "rest": rest, "own_party": own_party}, None)

    def on_update_scenario(self) -> None:
        self.play("update_scenario", {}, None)

    def on_name_party(self, names: str = "") -> None:
        self.play("name_party", {"names": names}, None)

    def on_tap(self, index: int, face: str, typed: str = "") -> None:
        """The last face to be given plays the move."""
        if not (waiting := self.waiting_move):
            return
        faces = typed_dice.with_the_rest_blank(typed, waiting.dice)
        faces[index] = typed_dice.tap(faces[index], face)
        if all(map(typed_dice.is_whole, faces)):
            self.throw(waiting, faces)
        else:
            self.choices[TAPPED] = self.choices[TAPPED] | {
                waiting.key: typed_dice.write_faces(faces, waiting.dice)
            }

    def on_throw(self, typed: str = "") -> None:
        """With nothing typed, gmkit rolls them all."""
        if not (waiting := self.waiting_move):
            return
        if waiting.counts and typed_dice.is_count(typed):
            self.on_count(typed_dice.read_count(typed, waiting.counts))
        else:
            self.throw(waiting, typed_dice.read_faces(typed, waiting.dice) or [None] * len(waiting.dice))

    def on_count(self, count: Sequence[int], typed: str = "") -> None:
        """A count takes the place of any faces that were `typed`."""
        if (waiting := self.waiting_move) and waiting.counts:
            self.choices_after_press = waiting.choices_after
            self.play(waiting.move, waiting.args | waiting.counts.arguments(count), waiting.earlier_faces)

    def on_roll_the_rest(self, typed: str = "") -> None:
        if waiting := self.waiting_move:
            self.throw(waiting, typed_dice.with_the_rest_blank(typed, waiting.dice))

    def on_undo(self) -> None:
        self.session.undo()
        self.after_move()

    def on_redo(self) -> None:
        self.session.redo()
        self.after_move()

    def on_own_dice(self) -> None:
        files.save_setting("own-dice", not self.own_dice)

    def on_players_dice_only(self, typed: str = "") -> None:
        """The throw is asked for afresh, since what was `typed` may have been for other dice."""
        files.save_setting("players-dice-only", not self.players_dice_only)
        if waiting := self.waiting_move:
            self.choices_after_press = waiting.choices_after
            self.play(waiting.move, waiting.args, waiting.earlier_faces)

    def on_curtain(self, *, down: bool) -> None:
        screen_setting.set_curtain(down=down)

    def on_show_previously(self, *, up: bool = True) -> None:
        screen_setting.show_log(self.session.path)
        screen_setting.show_previously(self.session.path, self.session.log.revision if up else None)
        if up:
            screen_setting.set_curtain(down=False)
            take_down = button("Take it down", call(Playing.on_show_previously, up=False), classes="small")
            self.notice = ["The players have the story so far, until the next move. ", take_down]

    def on_show_to_players(self) -> None:
        screen_setting.show_log(self.session.path)

    def on_save_copy(self) -> None:
        was_shown = screen_setting.shown_log() == self.session.path
        self.notice = f"Saved as {self.session.rescue().name}."
        self.route = route_to("table", self.session.path)
        self.after_move()
        if was_shown:
            self.on_show_to_players()


def without_dialog(choices: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in choices.items() if name != DIALOG}
