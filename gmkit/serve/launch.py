"""Starting and stopping both servers."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import webbrowser
from contextlib import suppress
from pathlib import Path
from secrets import token_urlsafe
from threading import Thread
from typing import TYPE_CHECKING

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from gmkit.engine import files
from gmkit.engine.console import print_now
from gmkit.engine.errors import GmkitError, explain_os_errors

if TYPE_CHECKING:
    from .early_page import OpenPage

LOOPBACK = "127.0.0.1"
DASHBOARD = files.BUNDLED / "notebooks" / "dashboard.ipynb"


def listen(port: int, address: str = LOOPBACK) -> list[socket.socket]:
    """The first free port from the one wanted, or else any."""
    with explain_os_errors(f"Could not listen on {address}"):
        for trial in range(port, min(port + 20, 65536)) if port else ():
            try:
                return bind_sockets(trial, address, socket.AF_INET)
            except OSError as error:
                if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                    raise
        return bind_sockets(0, address, socket.AF_INET)


def saved_secret(name: str) -> str:
    """A secret that lasts between runs, so that open pages find their way back after a restart."""
    kept = files.read_setting(name)
    if not isinstance(kept, str) or len(kept) < 32:
        kept = token_urlsafe(24)
        with suppress(GmkitError):
            files.save_setting(name, kept)
    return kept


def local_address() -> str:
    """This machine's address on its network. Connecting a datagram socket only looks up a route, and sends nothing."""
    with (
        explain_os_errors("Found no network to share on, so name this machine's address after --share"),
        socket.socket(type=socket.SOCK_DGRAM) as probe,
    ):
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])


def address_to_share(asked: str) -> str:
    """Never every network at once: a blank, or 0.0.0.0, stands for this machine's own address."""
    return local_address() if asked in ("", "0.0.0.0") else asked


def port_of(sockets: list[socket.socket]) -> int:
    return int(sockets[0].getsockname()[1])


def url_of(sockets: list[socket.socket]) -> str:
    return "http://{}:{}".format(*sockets[0].getsockname())


async def serve(
    notebook: Path, port: int, share: str | None, open_page: "OpenPage | None", *, opens_browser: bool
) -> None:
    token, secret = saved_secret("token"), saved_secret("players")
    sockets = listen(port)
    local_sockets = listen(port_of(sockets) + 1)  # for the players' screen
    shared_sockets = []
    if share is not None and share != LOOPBACK:
        shared_sockets = listen(port_of(local_sockets), address_to_share(share))
    players_sockets = local_sockets + shared_sockets
    os.environ["GMKIT_HOME"] = str(files.home())
    os.environ["GMKIT_PLAYERS"] = f"{url_of(local_sockets)}/{secret}/"
    os.environ["GMKIT_SHARED"] = f"{url_of(shared_sockets)}/{secret}/" if shared_sockets else ""

    # A browser takes a while to open, and so does Voilà to import. Its request waits on the socket until then.
    address = f"{url_of(sockets)}/?token={token}"
    print_now(f"Your dashboard:  {address}")
    print_now(f"Players' screen: {os.environ['GMKIT_SHARED'] or os.environ['GMKIT_PLAYERS']}")
    print_now("Press Ctrl-C to stop. Every move is saved as it is played.")
    if opens_browser:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    from . import players, voila

    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    async with voila.serving(notebook, sockets, token, open_page):
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop.set))
        # Players only read. Tornado would hold a request's whole body in memory before any key is checked.
        HTTPServer(players.application(secret, players_sockets), max_body_size=0).add_sockets(players_sockets)
        await stop.wait()
        logging.disable()  # pages and kernels complain as they are cut off


def run(
    notebook: Path, port: int, share: str | None, open_page: "OpenPage | None", *, opens_browser: bool
) -> None:
    """`open_page` is for the dashboard, whose first drawing the server makes."""
    logging.getLogger().addHandler(logging.NullHandler())  # Tornado would print a traceback for a closed tab
    gc.set_threshold(20_000)  # importing Voilà makes many objects and no garbage
    # ZeroMQ needs a selector loop, which is not the default on Windows.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(serve(notebook, port, share, open_page, opens_browser=opens_browser))
