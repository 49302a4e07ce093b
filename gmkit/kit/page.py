"""A page is HTML drawn from Python, and methods that answer its presses. It needs no browser to be tested."""

import re
from collections.abc import Callable, Mapping
from html import unescape
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from gmkit.engine import faults, files
from gmkit.engine.errors import GmkitError, StaleError
from gmkit.engine.odds import within

from .acts import Act, act, go, sheet
from .controls import button, dialog
from .draw import drawn, markup

SLICE = 0.004  # the longest that odds may keep a press waiting, in seconds


class Go(NamedTuple):
    route: str


class Download(NamedTuple):
    """A file for the browser to save or, with `opens`, to show in a new tab."""

    name: str
    content: bytes
    mime: str = "text/plain"
    opens: bool = False


class Page:
    route = ""
    title = "gmkit"

    def __init__(self) -> None:
        self.choices: dict[str, Any] = {}
        self.notice: Node = None
        self.theme = files.setting("theme", "dark")
        self.pending: list[Callable[[], object]] = []
        # Goes up when the page changes under the GM's hand. A press made before that is refused.
        self.stamp = 0

    def view(self) -> Node:
        raise NotImplementedError

    def sheet(self, name: str) -> Node:
        return None

    def changed(self) -> bool:
        """Look for changes made elsewhere. Called every few hundredths of a second."""
        return False

    def html(self) -> str:
        self.pending = []
        try:
            body, name = markup(self.view()), self.choices.get("sheet")
            over = keys(body) if name == "keys" else name and markup(self.sheet(name))
        except Exception as error:
            self.choices.clear()
            self.notice, body, over = said(error), markup(self.wreck()), None
        dismiss = button("×", act("choose"), look="ghost small", name="Dismiss")
        return str(
            h.div(
                class_=["gm", self.theme == "light" and "light"],
                data_route=self.route,
                data_title=self.title,
                data_stamp=self.stamp,
            )[
                h.div(".page", data_id=self.route, inert=bool(over))[body],
                h.div(".notices", role="alert")[
                    self.notice and h.div(".notice")[h.span[self.notice], dismiss]
                ],
                over,
            ]
        )

    def wreck(self) -> Node:
        """What is left to press when the page cannot be drawn."""
        return self.bar("This page could not be drawn")

    def bar(self, title: str, *tools: Node, under: str = "") -> Node:
        return top(title, under, markup(tools), self.theme, at_home=not self.route)

    def press(self, does: Act, fields: Mapping[str, Any] | None = None, stamp: int | None = None) -> object:
        """Carry out an act. The result is False if it was refused, or what the screen should do next."""
        self.notice = None
        try:
            name, args, named, after = does.parts()
            if stamp not in (None, self.stamp) and name not in ("choose", "go"):
                raise StaleError
            self.after = after
            result = getattr(self, f"on_{name}")(*args, **named | dict(fields or {}))
        except Exception as error:
            self.notice = self.notice or said(error)
            return False
        self.choices |= self.after
        return result

    def work(self) -> bool:
        """Spend a moment on odds that the last drawing lacked, and say whether they are now all ready."""
        if self.pending and within(SLICE, self.pending[0]) is not None:
            del self.pending[0]
            return not self.pending
        return False

    def on_choose(self, **choices: Any) -> None:
        self.choices |= choices

    def on_refuse(self, why: str) -> None:
        raise GmkitError(why)

    def on_go(self, route: str) -> Go:
        return Go(route)

    def on_theme(self) -> None:
        self.theme = "dark" if self.theme == "light" else "light"
        files.remember("theme", self.theme)


def said(error: Exception) -> str:
    return str(error) if isinstance(error, GmkitError) else faults.record(error)


@drawn
def top(title: str, under: str, tools: str, theme: str, at_home: bool) -> Node:
    other = "dark" if theme == "light" else "light"
    return h.header(".top")[
        None if at_home else button("‹ Lobby", go(""), look="ghost", name="Lobby"),
        h.h1[title, under and h.small[under]],
        h.div(".tools")[
            tools,
            button("◐", act("theme"), look="ghost icon", name=f"Switch to the {other} theme"),
            button("?", sheet("keys"), look="ghost icon", name="List the keys", key="?"),
        ],
    ]


def keys(body: str) -> Node:
    """Read from the page itself, so that the list cannot go out of date."""
    found = dict(re.findall(r'<button [^<>]*data-key="([^"]*)" data-hint="([^"]*)"', body))
    pairs = [h.div[h.dt[h.kbd[unescape(key)]], h.dd[unescape(hint)]] for key, hint in found.items()]
    return dialog(
        "Keys", h.dl(".keys")[pairs], h.p(".quiet")["Keys do nothing while you type. Escape closes a sheet."]
    )
