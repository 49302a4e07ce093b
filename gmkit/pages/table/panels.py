"""The panels that every game's table has."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from gmkit.engine.common_moves import note, roll
from gmkit.engine.words import truncate
from gmkit.session import screen_setting
from gmkit.ui.actions import call, do_with_fields, open_dialog
from gmkit.ui.controls import button, undo_redo
from gmkit.ui.counters import counter_box
from gmkit.ui.draw import cached_view, quiet_text, titled_box
from gmkit.ui.forms import form, text_field
from gmkit.ui.handouts import handouts_box
from gmkit.ui.journal import latest_result, running_log
from gmkit.ui.meters import set_by_hand
from gmkit.ui.rulebook import rules_page

from .dialogs import free_dice, interruptions, next_scene
from .players_link import curtain_button, players_link
from .playing import Playing

LOG_LINES = 15


def result(page: Playing) -> Node:
    return latest_result(page.session.trail, page.session.last)


def read_aloud(page: Playing) -> Node:
    return handouts_box(page.board()) or quiet_text("There is no read-aloud text or picture here.")


def log(page: Playing) -> Node:
    return h.div(".log-and-note")[log_box(page), note_form()]


def log_box(page: Playing, tools: Node = None) -> Node:
    return titled_box("Log", running_log(page.session.trail.entries, LOG_LINES), tools=tools)


@cached_view
def note_form() -> Node:
    box = text_field("A note for the log", "text", label_inside=True, data_key=";", data_hint="Write a note")
    return form(do_with_fields(note), box, submit="Note", classes="line")


def dice(page: Playing) -> Node:
    return [h.div(".note-and-dice")[dice_form()], own_dice_button(on=page.own_dice)]


@cached_view
def dice_form() -> Node:
    box = text_field("Dice: 2d6+3", "expression", label_inside=True)
    return h.div(".row")[
        form(do_with_fields(roll), box, submit="Roll", classes="line grow"),
        button("Dice", open_dialog(free_dice), key="x", name="Dice: roll any, with no typing"),
    ]


@cached_view
def own_dice_button(*, on: bool) -> Node:
    name = "My dice: enter what the table rolled"
    return button("My dice", call(Playing.on_own_dice), key="m", classes="ghost", on=on, name=name)


def counters(page: Playing) -> Node:
    return counter_box(page.session.scene.counters)


def undo(page: Playing) -> Node:
    last = page.session.last
    return undo_buttons(can_undo=last.parent is not None, can_redo=last.n in page.session.log.forward)


@cached_view
def undo_buttons(*, can_undo: bool, can_redo: bool) -> Node:
    return undo_redo(call(Playing.on_undo), call(Playing.on_redo), can_undo=can_undo, can_redo=can_redo)


def tools(page: Playing) -> Node:
    return [tool_buttons(), scene_buttons(page)]


@cached_view
def tool_buttons() -> Node:
    return [
        button("Set", open_dialog(set_by_hand), key="=", classes="ghost", name="Set a meter by hand"),
        button(
            "Interrupt", open_dialog(interruptions), classes="ghost", name="Interrupt with another scenario"
        ),
        button("Players", open_dialog(players_link), classes="ghost", name="Players' screen"),
        button("Rules", open_dialog(rules_page), key="/", classes="ghost"),
    ]


def scene_buttons(page: Playing) -> Node:
    """They are in the top bar, away from the press that ends a scene. Each has its own end of the free space."""
    curtain_is_down = screen_setting.curtain_is_down()
    curtain = curtain_button(is_down=curtain_is_down, classes="small" if curtain_is_down else "key-only")
    return [update_button(page), curtain, way_on_button(page)]


def update_button(page: Playing) -> Node:
    page.file_was_changed = page.scene_file.has_changed()
    if not page.file_was_changed:
        return None
    return button(
        "Bring in changes",
        call(Playing.on_update_scenario),
        classes="small file-changed",
        under="The file has changed",
        name="Bring in changes: the scenario's file has changed",
    )


def way_on_button(page: Playing) -> Node:
    scene, last = page.session.scene, page.session.last
    if len(page.session.stack) > 1:
        return return_button(page)
    if last.meters.get("status", "playing") != "playing" or scene.game.has_ended(scene.scenario, scene.state):
        return button("Next scene", open_dialog(next_scene), classes="primary")
    return None


def return_button(page: Playing) -> Node:
    title = page.session.stack[-2].scenario.title
    return button(
        f"Return to {truncate(title, 18)}",
        call(Playing.on_return),
        classes="primary",
        name=f"Return to {title}",
    )


COMMON_PANELS: dict[str, Callable[[Playing], Node]] = {
    panel.__name__: panel for panel in (result, read_aloud, log, undo, dice, counters, tools)
}
