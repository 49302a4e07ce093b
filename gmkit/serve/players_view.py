"""What the players see, drawn from public types and nothing else."""

from collections.abc import Hashable
from itertools import islice
from math import ceil
from pathlib import Path

import htpy as h
from htpy import Node

from gmkit.engine import crash_log
from gmkit.engine.counters import public_counters
from gmkit.engine.entry import PublicEntry
from gmkit.engine.errors import GmkitError, ReplacedLogError
from gmkit.engine.files import file_version
from gmkit.engine.handouts import Shown, for_players, shown_handouts
from gmkit.report import story
from gmkit.session import screen_setting
from gmkit.session.history import History
from gmkit.ui.counters import public_counter_list
from gmkit.ui.draw import die, markup, rolled_dice
from gmkit.ui.game_ui import ui_of
from gmkit.ui.handouts import shown_view

LINES = 3
LINE_LETTERS = 100  # about as many as a television fits on one line
LETTERS_BESIDE_THE_GAME = 300  # a longer text needs the whole stage
MANY_DICE = 6
# The size of the letters in em, and the number of columns. The first that fits is used.
STORY_LAYOUTS = ((1.6, 1), (1.45, 1), (1.3, 1), (1.15, 1), (1, 1), (0.9, 1), (0.8, 2), (0.7, 2), (0.62, 2))
STORY_ROOM = 27  # the height of a television below the title, in em


def curtain(words: str) -> str:
    dice = [die(6, 6, "white"), die(20, 20, "gold"), die(12, 12, "violet")]
    return str(h.div(".curtain")[h.div(".emblem")[dice], h.h1[words]])


WAITING = curtain("The table is being set.")
CURTAIN = curtain("Back in a moment.")


def players_view(history: History) -> str:
    # Shown text is in the recap. Here it has the stage while it is up, and is gone once it is taken down.
    entries = (entry for entry in reversed(history.trail.public) if entry.move != "show")
    latest = list(filter(None, map(history.trail.as_known, islice(entries, LINES))))
    return str(
        markup(
            [
                h.h1[h.span[history.scene.scenario.title]],
                stage(history),
                public_counter_list(public_counters(history.scene.counters)),
                h.ol(".told")[latest_lines(latest)],
            ]
        )
    )


def stage(history: History) -> Node:
    scene = history.scene_log()
    game, shown = scene.game, for_players(shown_handouts(scene))
    view = h.div(class_=["stage", f"{game.name}-public"])[ui_of(game).public_view(game.public(scene))]
    if shown == Shown():
        return view
    if shown.text and (shown.picture or len(shown.text) > LETTERS_BESIDE_THE_GAME):
        return h.div(".stage.shown")[shown_view(shown)]
    return h.div(".beside-game")[shown_view(shown), h.div(".shrunk")[view]]


def previously(history: History) -> str:
    lines = story.told(history, players=True)
    fitting = (layout for layout in STORY_LAYOUTS if story_height(lines, *layout) <= STORY_ROOM)
    size, columns = next(fitting, STORY_LAYOUTS[-1])
    style = f"--text-size:{size}em;--columns:{columns}"
    told = h.div(".stage.story")[h.ol(style=style)[[h.li[line] for line in lines]]]
    return str(markup([h.h1[h.span["Previously"]], told]))


def story_height(lines: list[str], size: float, columns: int) -> float:
    """In em of the screen, as players.css sets it: each line takes whole rows, and has a gap after it."""
    rows = sum(ceil(len(line) * size * columns / LINE_LETTERS) for line in lines)
    return (rows * 1.25 + len(lines) * 0.4) * size / columns


def latest_lines(latest: list[PublicEntry]) -> Node:
    """The newest in full, and as many before it as leave the stage its room."""
    if not latest:
        return None
    newest, *earlier = latest
    classes = {"long": len(newest.says) > LINE_LETTERS, "many-dice": len(newest.dice) > MANY_DICE}
    lines = [h.li(class_=classes)[rolled_dice(newest.dice), h.p[newest.says]]]
    room = LINES - lines_needed(newest)
    for entry in earlier:
        room -= lines_needed(entry)
        if room >= 0:
            lines.append(h.li[h.p[entry.says]])
    return lines


def lines_needed(entry: PublicEntry) -> int:
    return 1 + len(entry.says) // LINE_LETTERS


class SessionFollower:
    """Follows whichever session is at the table. While no file changes, it reads none."""

    def __init__(self) -> None:
        self.setting_paths = screen_setting.paths()
        self.setting_versions: list[Hashable] = []
        self.path: Path | None = None
        self.curtain_is_down = False
        self.history: History | None = None
        self.version_tried: Hashable = None
        self.html = WAITING

    def poll(self) -> str:
        try:
            self.follow_setting()
            self.follow_log()
        except ReplacedLogError:
            self.forget_log()  # so the next poll opens whatever is there now
        except GmkitError:
            pass  # no move can be played either, and the GM's own page says what is wrong
        except Exception as error:
            crash_log.record_crash(error)
            self.html = CURTAIN  # and not a position that is no longer so
        return CURTAIN if self.curtain_is_down else self.html

    def follow_setting(self) -> None:
        versions = [file_version(path) for path in self.setting_paths]
        if versions == self.setting_versions:
            return
        self.setting_versions, self.curtain_is_down = versions, screen_setting.curtain_is_down()
        if (path := screen_setting.shown_log()) != self.path:
            self.path = path
            self.forget_log()
        elif self.history:
            self.history.refresh()
            self.draw(self.history)

    def follow_log(self) -> None:
        if self.history:
            if self.history.refresh():
                self.draw(self.history)
        elif self.path and (version := file_version(self.path)) != self.version_tried:
            self.version_tried = version
            self.history = History(self.path)
            self.draw(self.history)

    def draw(self, history: History) -> None:
        is_recapping = screen_setting.previously_until() == [str(history.path), history.log.revision]
        self.html = previously(history) if is_recapping else players_view(history)

    def forget_log(self) -> None:
        self.history, self.version_tried, self.html = None, None, WAITING
