"""Buttons, and the dialog that holds them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict, TypeVar, Unpack

import htpy as h
from htpy import Node

from .actions import CLOSE_DIALOG, Action, refuse
from .choices import Choice, Choices
from .context import BoardContext
from .draw import cached_view

T = TypeVar("T")


class ButtonOptions(TypedDict, total=False):
    """As `button` takes them."""

    classes: str
    key: str
    under: str
    name: str
    on: bool | None
    repeats: bool
    sends_form: bool


@cached_view
def button(
    label: str,
    action: Action,
    *,
    classes: str = "",
    key: str = "",
    under: str = "",
    name: str = "",
    on: bool | None = None,
    repeats: bool = False,
    with_ctrl: bool = False,
    starts_typing: bool = False,
    sends_form: bool = False,
    opens_window: bool = False,
    why_not: str = "",
) -> Node:
    """A button, whose label may be text or `markup`.

    `classes` are primary, danger, ghost, small, big, icon, or a board's own. `under` is a second line, for odds.
    `name` is what a screen reader says, if not the label. `on` makes it a toggle. Unless it `repeats`, a double
    click counts once. With `why_not` it is dimmed, and a press says why.

    `with_ctrl` lets its key work with Ctrl held too. With `sends_form` it must be inside a form, whose fields give
    the arguments that its action leaves out. With `opens_window`, the file that it gets is shown and not saved.
    With `starts_typing` it brings up a box, and keys typed before that appears go into it.
    """
    return h.button(
        type="button",
        class_=["btn", classes],
        title=why_not or name or None,
        aria_label=name or None,
        aria_pressed=None if on is None else str(on).lower(),
        aria_disabled="true" if why_not else None,
        data_action=(refuse(why_not) if why_not else action).json,
        data_key=key or None,
        data_hint=(name or label) if key else None,
        data_repeats=repeats,
        data_with_ctrl=with_ctrl,
        data_starts_typing=starts_typing,
        data_sends_form=sends_form and not why_not,
        data_opens_window=opens_window,
    )[h.span[label, h.small[under]] if under else label, key and h.kbd(aria_hidden="true")[key]]


def move_button(
    board: BoardContext[Any, Any], label: str, action: Action, **options: Unpack[ButtonOptions]
) -> Node:
    """A button for a move, dimmed whenever the rules would refuse it."""
    parts = action.parts()
    return button(label, action, why_not=board.refusal(parts.args[0], parts.kwargs), **options)


def option_row(label: str, options: Mapping[str, Action], chosen: object) -> Node:
    """A row of buttons, of which the one labelled `chosen` is on."""
    buttons = [button(text, action, on=text == chosen, classes="small") for text, action in options.items()]
    return h.div(".option-row", role="group", aria_label=label)[buttons]


def stepper(name: str, value: Node, lower: Action, higher: Action, *, classes: str = "small") -> Node:
    """A value between a − and a + button, which have the `classes`."""
    return h.div(".stepper")[
        button("−", lower, name=f"Lower {name}", classes=classes, repeats=True),
        value,
        button("+", higher, name=f"Raise {name}", classes=classes, repeats=True),
    ]


def pager(
    noun: str,
    page: int,
    pages: range,
    turn_to: Callable[[int], Action],
    *,
    label: Node = None,
    keys: tuple[str, str] = ("", ""),
) -> Node:
    """Buttons for the page before and the page after, round a label. `noun` is what is turned, as in “Next turn”."""

    def arrow(sign: str, name: str, to: int, key: str, end: str) -> Node:
        why_not = "" if to in pages else f"This is the {end} {noun}."
        return button(
            sign, turn_to(to), classes="small", name=f"{name} {noun}", key=key, repeats=True, why_not=why_not
        )

    return h.div(".pager")[
        arrow("‹", "Previous", page - 1, keys[0], "first"),
        label,
        arrow("›", "Next", page + 1, keys[1], "last"),
    ]


def paginate(
    items: Sequence[T], size: int, choices: Choices, choice: Choice[int], what: str
) -> tuple[Sequence[T], Node]:
    """The items on the chosen page of a list and, if there are several pages, a pager."""
    pages = range(max(0, len(items) - 1) // size + 1)
    page = min(choices[choice], pages[-1])
    shown = items[page * size : (page + 1) * size]
    if len(pages) == 1:
        return shown, None
    return shown, pager(
        f"page of {what}", page, pages, choice.set, label=h.small[f"{page + 1} of {len(pages)}"]
    )


def undo_redo(undo: Action, redo: Action, *, can_undo: bool, can_redo: bool) -> Node:
    def step(arrow: str, name: str, action: Action, key: str, possible: bool) -> Node:
        why_not = "" if possible else f"Nothing to {name.lower()}."
        return button(
            f"{arrow} {name}", action, key=key, name=name, repeats=True, with_ctrl=True, why_not=why_not
        )

    return [step("↶", "Undo", undo, "z", can_undo), step("↷", "Redo", redo, "y", can_redo)]


def dialog(title: str, *inside: Node, classes: str = "") -> Node:
    """What a dialog's function returns."""
    close = button("Close", CLOSE_DIALOG, classes="ghost small", key="Escape")
    return h.div(".veil", data_id=f"dialog {title}", data_veil=CLOSE_DIALOG.json)[
        h.div(class_=["dialog", classes], role="dialog", aria_modal="true", aria_label=title, tabindex=-1)[
            h.header[h.h2[title], close], h.div(".body", tabindex=0)[inside]
        ]
    ]
