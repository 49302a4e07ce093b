"""The widget. It shows one page at a time, and passes presses to it."""

import asyncio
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


class Screen(AnyWidget):
    """One widget however much is on the page, so that loading and pressing cost what a lone button costs."""

    _esm = "\n".join(script.read_text("utf-8") for script in sorted(Path(__file__).parent.glob("js/*.js")))
    _css = Unicode().tag(sync=True)
    patch = Unicode().tag(sync=True)
    # The dashboard has the browser tab to itself: its address names the page, and every key is its own.
    whole_tab = Bool().tag(sync=True)

    def __init__(
        self, page: Page, open_page: Callable[[str], Page], css: str, *, whole_tab: bool = False
    ) -> None:
        super().__init__(_css=css, whole_tab=whole_tab)
        self.sent: set[str] = set()
        self.page, self.open_page = page, open_page
        self.redraw()
        self.busy = RLock()  # JupyterLab delivers presses on a thread of their own
        self.on_msg(lambda _, message, buffers: self.receive(message, *buffers))
        with suppress(RuntimeError):  # outside a kernel there is no loop, and nobody watching
            self.following = asyncio.get_running_loop().create_task(self.follow())

    def __repr__(self) -> str:
        return f"<gmkit: {self.page.title}>"

    def receive(self, message: dict[str, Any], *files: memoryview) -> None:
        """A press, an address, a call for the whole page, or a heartbeat. A press on a page since left is dropped."""
        with self.busy:
            result: object = None
            if "route" in message:
                self.answer(Navigate(message["route"]))
            elif "afresh" in message:
                self.sent.clear()
                self.redraw()
            elif message.get("made_on") == self.page.route:
                fields = message.get("fields", {}) | ({"content": bytes(files[0])} if files else {})
                self.answer(result := self.page.press(Action(message["action"]), fields, message["stamp"]))
            if "ticket" in message or not message:
                self.send({"ticket": message.get("ticket"), "ok": result is not False})

    def answer(self, result: object) -> None:
        if isinstance(result, Navigate):
            self.show(result.route)
        elif isinstance(result, Download):
            self.send({"file": result.name, "mime": result.mime, "opens": result.opens}, [result.content])
        self.redraw()

    def redraw(self) -> None:
        self.html = self.page.html()
        self.patch, self.sent = blocks.patch(self.html, self.sent)

    def show(self, route: str) -> None:
        try:
            self.page = self.open_page(route)
        except Exception as error:
            self.page.notice = error_message(error)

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
