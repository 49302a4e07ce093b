"""The players' server: one read-only page, kept live by server-sent events."""

import asyncio
from contextlib import suppress
from functools import cached_property
from hmac import compare_digest
from socket import socket
from typing import TYPE_CHECKING, Any

import htpy as h
from markupsafe import Markup
from pydantic_core import to_json
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler

from gmkit import games
from gmkit.ui.style import stylesheet

from .guard import Guarded

if TYPE_CHECKING:
    from .players_view import SessionFollower

POLL = 0.02
POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'self'; connect-src 'self'; img-src data:"
SCRIPT = """
const stage = document.querySelector(".gm");
(function listen() {
  const events = new EventSource("events");
  events.onmessage = ({ data }) => ((stage.innerHTML = JSON.parse(data)), stage.classList.remove("cut-off"));
  events.onerror = () => (events.close(), stage.classList.add("cut-off"), setTimeout(listen, 500));
})();
"""


class Feed:
    """The latest view, for everyone who is watching. A move that changes only secrets sends nothing."""

    def __init__(self) -> None:
        self.html = ""
        self.news = asyncio.Event()
        self.watchers = 0

    @cached_property
    def follower(self) -> "SessionFollower":
        from .players_view import SessionFollower

        return SessionFollower()

    def poll(self) -> None:
        if (html := self.follower.poll()) != self.html:
            news, self.html, self.news = self.news, html, asyncio.Event()
            news.set()

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(POLL)
            if self.watchers:
                self.poll()


class Handler(RequestHandler):
    def initialize(self, feed: Feed, secret: str) -> None:
        self.feed, self.secret = feed, secret

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", POLICY)
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-store")

    async def get(self, secret: str, name: str) -> None:
        if not compare_digest(secret.encode(), self.secret.encode()):
            raise HTTPError(404)
        self.feed.poll()
        if name == "events":
            await self.stream()
        elif name:
            self.set_header("Content-Type", "text/javascript")
            self.write(SCRIPT)
        else:
            self.write(page(self.feed.html))

    async def stream(self) -> None:
        self.set_header("Content-Type", "text/event-stream")
        connection: Any = self.request.connection
        connection.stream.set_nodelay(True)
        self.feed.watchers += 1
        self.streaming = asyncio.current_task()
        with suppress(StreamClosedError, asyncio.CancelledError):
            while True:
                news = self.feed.news
                self.write(b"data: " + to_json(self.feed.html) + b"\n\n")
                await self.flush()
                await news.wait()
        self.feed.watchers -= 1

    def on_connection_close(self) -> None:
        if streaming := getattr(self, "streaming", None):
            streaming.cancel()


def page(html: str) -> str:
    return str(
        h.html(lang="en", style="height: 100%")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.title["Players' screen · gmkit"],
                h.link(rel="icon", href="data:,"),
                h.style[Markup(stylesheet(games.every()))],
            ],
            h.body(style="height: 100%; margin: 0")[
                h.main(".gm.audience")[Markup(html)], h.script(src="live.js")
            ],
        ]
    )


def application(feed: Feed, secret: str, sockets: list[socket]) -> Guarded:
    return Guarded(
        sockets, handlers=[(r"/([\w-]+)/(|events|live\.js)", Handler, {"feed": feed, "secret": secret})]
    )
