"""The widget. It shows one page at a time, and passes presses to it."""

from collections.abc import Callable
from typing import Any

from anywidget import AnyWidget
from traitlets import Bool, Unicode

from gmkit.engine.polling import POLLER
from gmkit.scenario.pictures import read_copy

from . import blocks
from .actions import Action
from .page import Download, Navigate, Page, error_message
from .script import script


class Stylesheet(AnyWidget):
    """A widget that is never shown. A browser applies its CSS to the whole page, for every Screen there."""

    _esm = "export default {};"
    _css = Unicode().tag(sync=True)


class Screen(AnyWidget):
    """One widget however much is on the page, so that loading and pressing cost what a lone button costs."""

    _esm = script("export default { render };")
    patch = Unicode().tag(sync=True)
    # The dashboard has the browser tab to itself: its address names the page, and every key is its own.
    whole_tab = Bool().tag(sync=True)

    def __init__(self, page: Page, open_page: Callable[[str], Page], *, whole_tab: bool = False) -> None:
        self.blocks_sent: set[str] = set()
        self.uploads: dict[str, bytearray] = {}  # by view, until the press that they belong to
        self.page, self.open_page = page, open_page
        page.in_notebook = not whole_tab
        self.html = page.html()
        super().__init__(patch=self.next_patch(), whole_tab=whole_tab)
        self.on_msg(lambda _, message, buffers: self.receive(message, *buffers))
        POLLER.add(self.poll)

    def close(self) -> None:
        POLLER.remove(self.poll)
        super().close()

    def __repr__(self) -> str:
        return f"<gmkit: {self.page.title}>"

    def receive(self, message: dict[str, Any], *buffers: memoryview) -> None:
        """A press, an address, a piece of an upload, a call for a picture or the whole page, or a heartbeat."""
        with POLLER.lock:
            view, went_through, attached = message["view"], True, []
            if "action" in message:
                went_through = self.press(message)
            elif "route" in message:
                self.blocks_sent.clear()  # the browser may be showing a page that the server drew
                self.show(message["route"])
                self.redraw()
            elif "piece_at" in message:
                self.uploads.setdefault(view, bytearray())[message["piece_at"] :] = buffers[0]
            elif "picture" in message:
                attached = [read_copy(message["picture"])]
            elif "afresh" in message:
                self.blocks_sent.clear()
                self.redraw()
            if ticket := message["ticket"]:
                reply = {"view": view, "ticket": ticket, "ok": went_through, "waiting": self.page.is_waiting}
                self.send(reply, attached)
        POLLER.wake()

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
        if len(POLLER.watchers) > 1:
            POLLER.poll()  # other panels show the press at once
        return result is not False

    def redraw(self) -> None:
        html = self.page.html()
        if html != self.html or not self.blocks_sent:
            self.html = html
            self.patch = self.next_patch()

    def next_patch(self) -> str:
        patch, self.blocks_sent = blocks.patch(self.html, self.blocks_sent)
        return patch

    def show(self, route: str) -> None:
        try:
            page = self.open_page(route)
            page.poll()
        except Exception as error:
            self.page.notice = error_message(error)
        else:
            page.visit, page.in_notebook = self.page.visit + 1, self.page.in_notebook
            self.page = page

    def poll(self) -> bool:
        """Redraw if the page has changed by itself, and say whether it has, or has work waiting."""
        try:
            stale = self.page.poll() | self.page.work()
        except Exception as error:
            self.page.notice, stale = error_message(error), True
            self.page.deferred.waiting.clear()
        if stale:
            self.redraw()
        return stale or bool(self.page.deferred.waiting)


class EarlyScreen(Screen):
    """The dashboard under the gmkit command, which has sent the browser the script and the stylesheet already."""

    _esm = "export default { render: window.renderDashboard };"
