"""The widget. It shows one page at a time, and passes presses to it."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import RLock
from typing import Any

from anywidget import AnyWidget
from traitlets import Bool, Unicode

from . import blocks
from .actions import Action
from .page import Download, Navigate, Page, error_message

POLL = 0.03


def script() -> str:
    """The modules in js/ as one, since a widget's script has no address from which to import others."""
    modules = sorted(Path(__file__).with_name("js").glob("*.js"))
    joined = "\n".join(path.read_text("utf-8") for path in modules)
    return re.sub(r"(?m)^import [^;]*;|^export (?!default)", "", joined)


class Screen(AnyWidget):
    """One widget however much is on the page, so that loading and pressing cost what a lone button costs."""

    _esm = script()
    _css = Unicode().tag(sync=True)
    patch = Unicode().tag(sync=True)
    # The dashboard has the browser tab to itself: its address names the page, and every key is its own.
    whole_tab = Bool().tag(sync=True)

    def __init__(
        self, page: Page, open_page: Callable[[str], Page], css: str, *, whole_tab: bool = False
    ) -> None:
        super().__init__(_css=css, whole_tab=whole_tab)
        self.blocks_sent: set[str] = set()
        self.uploads: dict[str, bytearray] = {}  # by view, until the press that they belong to
        self.page, self.open_page = page, open_page
        self.redraw()
        self.busy = RLock()  # JupyterLab delivers presses on a thread of their own
        self.on_msg(lambda _, message, buffers: self.receive(message, *buffers))
        with suppress(RuntimeError):  # outside a kernel there is no loop, and nobody watching
            self.following = asyncio.get_running_loop().create_task(self.follow())

    def __repr__(self) -> str:
        return f"<gmkit: {self.page.title}>"

    def receive(self, message: dict[str, Any], *buffers: memoryview) -> None:
        """A press, an address, a piece of an upload, a call for the whole page, or a heartbeat."""
        with self.busy:
            view, went_through = message["view"], True
            if "action" in message:
                went_through = self.press(message)
            elif "route" in message:
                self.show(message["route"])
                self.redraw()
            elif "piece_at" in message:
                self.uploads.setdefault(view, bytearray())[message["piece_at"] :] = buffers[0]
            elif "afresh" in message:
                self.blocks_sent.clear()
                self.redraw()
            if ticket := message["ticket"]:
                self.send(
                    {"view": view, "ticket": ticket, "ok": went_through, "waiting": self.page.is_waiting}
                )

    def press(self, message: dict[str, Any]) -> bool:
        fields = message.get("fields", {})
        if upload := self.uploads.pop(message["view"], None):
            fields["content"] = bytes(upload)
        if message["made_on"] != self.page.key:  # the page has been left since
            return False
        result = self.page.press(Action(message["action"]), fields, message["stamp"])
        if isinstance(result, Navigate):
            self.show(result.route)
        elif isinstance(result, Download):
            self.send({"view": message["view"], "file": result.name, "mime": result.mime}, [result.content])
        self.redraw()
        return result is not False

    def redraw(self) -> None:
        self.html = self.page.html()
        self.patch, self.blocks_sent = blocks.patch(self.html, self.blocks_sent)

    def show(self, route: str) -> None:
        try:
            page = self.open_page(route)
        except Exception as error:
            self.page.notice = error_message(error)
        else:
            page.visit = self.page.visit + 1
            self.page = page

    async def follow(self) -> None:
        while self.comm:
            await asyncio.sleep(0.001 if self.page.deferred.waiting else POLL)
            with self.busy:
                try:
                    stale = self.page.poll() | self.page.work()
                except Exception as error:
                    self.page.notice, stale = error_message(error), True
                    self.page.deferred.waiting.clear()
                if stale:
                    self.redraw()
