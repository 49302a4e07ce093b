"""The players' server: one read-only page, kept live over a web socket."""

import asyncio
from contextlib import suppress
from functools import cache, cached_property
from hmac import compare_digest
from socket import socket
from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from gmkit import games
from gmkit.engine.files import PACKAGE
from gmkit.engine.polling import POLLER
from gmkit.ui.style import BASE_STYLESHEETS, join_stylesheets

from .flat_css import flatten
from .guard import GuardedApplication

if TYPE_CHECKING:
    from .players_view import SessionFollower

HEARTBEAT_SECONDS = 2
SCRIPT = PACKAGE / "serve/players.js"
STYLESHEETS = [
    *BASE_STYLESHEETS,
    *(PACKAGE / f"ui/css/{name}.css" for name in ("counters", "doodle", "prose")),
    PACKAGE / "serve/players.css",
]
# Older Safari does not count the page's own web socket as 'self'.
POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'self'; img-src 'self' data:; connect-src ws://{host}"


class Feed:
    """The latest view, for everyone who is watching. A move that changes only secrets sends nothing."""

    def __init__(self) -> None:
        self.html = ""
        self.watchers: set[asyncio.Event] = set()  # each is set when there is a new view

    @cached_property
    def follower(self) -> "SessionFollower":
        from .players_view import SessionFollower

        return SessionFollower()

    def poll(self) -> bool:
        html = self.follower.poll()
        if html == self.html:
            return False
        self.html = html
        for news in self.watchers:
            news.set()
        return True

    def add(self, news: asyncio.Event) -> None:
        if not self.watchers:
            POLLER.add(self.poll)
        self.watchers.add(news)
        self.poll()
        news.set()

    def remove(self, news: asyncio.Event) -> None:
        self.watchers.remove(news)
        if not self.watchers:
            POLLER.remove(self.poll)


class KeyedHandler(RequestHandler):
    def initialize(self, feed: Feed, secret: str) -> None:
        self.feed, self.secret = feed, secret

    def set_default_headers(self) -> None:
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-store")

    def prepare(self) -> None:
        if not compare_digest(self.path_args[0].encode(), self.secret.encode()):
            raise HTTPError(404)


class PageHandler(KeyedHandler):
    async def get(self, _: str) -> None:
        css = await asyncio.to_thread(players_stylesheet)  # the GM's presses pass through this loop too
        self.feed.poll()
        self.set_header("Content-Security-Policy", POLICY.format(host=self.request.host))
        self.write(page(self.feed.html, css))


class ScriptHandler(KeyedHandler):
    def get(self, _: str) -> None:
        self.set_header("Content-Type", "text/javascript")
        self.write(SCRIPT.read_bytes())


class PictureHandler(KeyedHandler):
    def get(self, _: str, key: str) -> None:
        """Only the picture that is on the screen now."""
        from gmkit.scenario.pictures import read_copy

        self.feed.poll()
        if f'data-picture="{key}"' not in self.feed.html or not (picture := read_copy(key)):
            raise HTTPError(404)
        self.set_header("Content-Type", "image/jpeg")
        self.set_header("Cache-Control", "private, max-age=86400")  # or each move would fetch it again
        self.write(picture)


class EventsHandler(KeyedHandler, WebSocketHandler):
    sending: asyncio.Task[None] | None = None

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self.sending = asyncio.create_task(self.send_views())

    async def send_views(self) -> None:
        """A slow phone skips to the latest view. An empty message says that there is no news."""
        news = asyncio.Event()
        self.feed.add(news)
        with suppress(WebSocketClosedError, asyncio.CancelledError):
            while True:
                message = self.feed.html if news.is_set() else ""
                news.clear()
                await self.write_message(message)
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await news.wait()
        self.feed.remove(news)

    def on_message(self, message: str | bytes) -> None:
        self.close()  # players only read

    def on_close(self) -> None:
        if self.sending:
            self.sending.cancel()


@cache
def players_stylesheet() -> str:
    return flatten(join_stylesheets(STYLESHEETS, games.every()))


def page(html: str, css: str) -> str:
    return str(
        h.html(lang="en", style="height: 100%")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.title["Players' screen · gmkit"],
                h.link(rel="icon", href="data:,"),
                h.style[Markup(css)],
            ],
            h.body(style="height: 100%; margin: 0")[
                h.main(".gm.audience")[Markup(html)], h.script(src="live.js")
            ],
        ]
    )


def application(secret: str, sockets: list[socket]) -> GuardedApplication:
    shared = {"feed": Feed(), "secret": secret}
    routes = {
        "": PageHandler,
        r"live\.js": ScriptHandler,
        "events": EventsHandler,
        r"pictures/(\w+)": PictureHandler,
    }
    return GuardedApplication(
        sockets,
        handlers=[(rf"/([\w-]+)/{name}", handler, shared) for name, handler in routes.items()],
        websocket_max_message_size=1024,
    )
