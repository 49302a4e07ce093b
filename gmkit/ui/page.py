"""A page is HTML drawn from Python, and methods that answer its presses. It needs no browser to be tested."""

import re
from collections.abc import Callable, Mapping
from html import unescape
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from gmkit.engine import files
from gmkit.engine.crash_log import record_crash
from gmkit.engine.deferred import DeferredWork
from gmkit.engine.errors import GmkitError, StaleError
from gmkit.engine.validation import parse_arguments

from .actions import CHOOSE, DIALOG, Action, call, go_to, open_dialog
from .choices import Choice, Choices
from .controls import button, dialog
from .draw import cached_view, markup

SLICE = 0.004  # the longest that odds may keep a press waiting, in seconds
OPEN_DIALOG = Choice[list[Any] | None](DIALOG, default=None)
DialogFunction = Callable[..., Node]


class Navigate(NamedTuple):
    route: str


class Download(NamedTuple):
    """A file for the browser to save or, if the button `opens_window`, to show there."""

    name: str
    content: bytes
    mime: str = "text/plain"


class Page:
    route = ""
    title = "gmkit"
    css_class = ""
    in_notebook = False  # if so, its dialogs and notices go over the whole window
    visit = 0  # goes up with each page that a screen opens, for the browser's Back

    def __init__(self) -> None:
        self.choices = Choices()
        self.choices_after_press: dict[str, Any] = {}  # made if the press being answered is not refused
        self.notice: Node = None
        self.theme = files.read_setting("theme", "dark")
        self.deferred = DeferredWork(patience=SLICE / 2)
        # Goes up when the page changes under the GM's hand. A press made before that is refused.
        self.stamp = 0

    @property
    def key(self) -> str:
        """While this stays the same, the browser patches the page in place, and presses under way still count."""
        return self.route.partition("?")[0]

    @property
    def is_waiting(self) -> bool:
        """Whether the last press still needs something more, such as the table's dice."""
        return False

    def view(self) -> Node:
        raise NotImplementedError

    def dialogs(self) -> Mapping[DialogFunction, object]:
        """Each dialog that can open over this page, with the context that its function takes."""
        return {}

    def poll(self) -> bool:
        """Look for changes made elsewhere, and say whether to redraw. Called at least twice a second."""
        return False

    def html(self) -> str:
        self.deferred.waiting.clear()
        try:
            body = markup(self.view())
            over = markup(self.dialog_view(body))
        except Exception as error:
            self.choices.clear()
            self.notice, body, over = error_message(error), markup(self.error_view()), markup(None)
            notices = self.notices()
        else:
            notices = None if self.draws_own_notice else self.notices()
        return str(
            h.div(
                class_=["gm", self.css_class, self.theme == "light" and "light"],
                data_page=self.key,
                data_route=self.route,
                data_visit=self.visit,
                data_title=self.title,
                data_stamp=self.stamp,
            )[
                h.div(".page", data_id=self.key, inert=bool(over))[body],
                h.div(".overlay", popover=self.in_notebook and "manual")[notices, over],
            ]
        )

    @property
    def draws_own_notice(self) -> bool:
        """Whether `view` has a place for `notices`, where they cover no control."""
        return False

    def notices(self) -> Node:
        dismiss = button("×", CHOOSE, classes="ghost small", name="Dismiss")
        return h.div(".notices", role="alert")[self.notice and h.div(".notice")[h.span[self.notice], dismiss]]

    def dialog_view(self, body: str) -> Node:
        opened = self.choices[OPEN_DIALOG]
        if not opened:
            return None
        name, args = opened
        dialogs: dict[DialogFunction, object] = {key_list: body, **self.dialogs()}
        function = {each.__name__: each for each in dialogs}[name]
        return function(dialogs[function], **parse_arguments(function, args))

    def error_view(self) -> Node:
        """What is left to press when the page cannot be drawn."""
        return self.top_bar("This page could not be drawn")

    def top_bar(self, title: str, *tools: Node, under: str = "", beside: Node = None) -> Node:
        """What is `beside` the title can come and go without moving any of the `tools`."""
        return top_bar(title, under, markup(beside), markup(tools), self.theme, at_home=not self.route)

    def press(
        self, action: Action, fields: Mapping[str, Any] | None = None, stamp: int | None = None
    ) -> object:
        """Carry out an action. The result is False if it was refused, or what the screen should do next."""
        self.notice = None
        try:
            method, args, kwargs, self.choices_after_press = action.parts()
            if stamp not in (None, self.stamp) and method not in ("choose", "go"):
                raise StaleError
            result = getattr(self, f"on_{method}")(*args, **dict(fields or {}) | kwargs)
        except Exception as error:
            self.notice = self.notice or error_message(error)
            return False
        self.choices.by_name |= self.choices_after_press
        return result

    def work(self) -> bool:
        """Spend a moment on odds that the last drawing lacked, and say whether they are now all ready."""
        return self.deferred.advance(SLICE)

    def on_choose(self, **fields: Any) -> None:
        self.choices.by_name |= fields

    def on_refuse(self, why: str) -> None:
        raise GmkitError(why)

    def on_go(self, route: str) -> Navigate:
        return Navigate(route)

    def on_theme(self) -> None:
        self.theme = "dark" if self.theme == "light" else "light"
        files.save_setting("theme", self.theme)


def error_message(error: Exception) -> str:
    return str(error) if isinstance(error, GmkitError) else record_crash(error)


@cached_view
def top_bar(title: str, under: str, beside: str, tools: str, theme: str, *, at_home: bool) -> Node:
    other = "dark" if theme == "light" else "light"
    return h.header(".top")[
        None if at_home else button("‹ Lobby", go_to(""), classes="ghost", name="Lobby"),
        h.h1[title, under and h.small[under]],
        beside,
        h.div(".tools")[
            tools,
            button("◐", call(Page.on_theme), classes="ghost icon", name=f"Switch to the {other} theme"),
            button("?", open_dialog(key_list), classes="ghost icon", name="List the keys", key="?"),
        ],
    ]


def key_list(body: str) -> Node:
    """Read from the page's own HTML, so that the list cannot go out of date."""
    found = dict(re.findall(r'<(?:button|input) [^<>]*data-key="([^"]*)" data-hint="([^"]*)"', body))
    pairs = [h.div[h.dt[h.kbd[unescape(key)]], h.dd[unescape(hint)]] for key, hint in found.items()]
    return dialog(
        "Keys", h.dl(".keys")[pairs], h.p(".quiet")["Keys do nothing while you type. Escape closes a dialog."]
    )
