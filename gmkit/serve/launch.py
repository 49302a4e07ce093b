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

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from gmkit.engine import files
from gmkit.engine.console import print_now
from gmkit.engine.errors import GmkitError, explain_os_errors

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


def key(name: str) -> str:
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


def address_of(sockets: list[socket.socket]) -> str:
    return "http://{}:{}".format(*sockets[0].getsockname())


async def serve(notebook: Path, port: int, browser: bool, share: str | None, *, is_own: bool) -> None:
    from . import players, voila

    token, secret = key("token"), key("players")
    sockets = listen(port)
    own = sockets[0].getsockname()[1]
    near = listen(own + 1)
    far = (
        []
        if share is None or share == LOOPBACK
        else listen(near[0].getsockname()[1], share.removeprefix("0.0.0.0") or local_address())
    )
    os.environ["GMKIT_HOME"] = str(files.home())
    os.environ["GMKIT_PLAYERS"] = f"{address_of(near)}/{secret}/"
    os.environ["GMKIT_SHARED"] = f"{address_of(far)}/{secret}/" if far else ""

    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    async with voila.serving(notebook, sockets, token, is_own=is_own):
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop.set))
        # Players only read. Tornado would hold a request's whole body in memory before any key is checked.
        HTTPServer(players.application(secret, near + far), max_body_size=0).add_sockets(near + far)
        address = f"{address_of(sockets)}/?token={token}"
        print_now(f"Your dashboard:  {address}")
        print_now(f"Players' screen: {os.environ['GMKIT_SHARED'] or os.environ['GMKIT_PLAYERS']}")
        print_now("Press Ctrl-C to stop. Every move is saved as it is played.")
        if browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await stop.wait()
        logging.disable()  # pages and kernels complain as they are cut off


def run(
    port: int, browser: bool, share: str | None, notebook: Path = DASHBOARD, *, is_own: bool = False
) -> None:
    logging.getLogger().addHandler(logging.NullHandler())  # Tornado would print a traceback for a closed tab
    gc.set_threshold(20_000)  # importing Voilà makes many objects and no garbage
    # ZeroMQ needs a selector loop, which is not the default on Windows.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(serve(notebook, port, browser, share, is_own=is_own))
