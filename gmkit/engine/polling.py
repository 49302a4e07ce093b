"""One timer for everything in a process that watches for changes made elsewhere.

A laptop at a table runs on its battery, so the longer nothing happens, the less often it looks.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from threading import RLock
from time import monotonic

# The waits between rounds, in seconds. The wait is a share of the time since anything happened.
WHILE_BUSY, SHORTEST, LONGEST = 0.001, 0.02, 0.5
SHARE_OF_QUIET = 1 / 20
# A watcher says whether it found a change or has work waiting, and so wants its next turn at once.
Watcher = Callable[[], bool]


class Poller:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self.loop: asyncio.AbstractEventLoop | None = None
        self.timer: asyncio.TimerHandle | None = None
        self.last_busy = monotonic()
        self.round = 0  # lets many watchers of one file look at it only once a round
        # JupyterLab delivers presses on threads of their own. They hold this too, so they come between rounds.
        self.lock = RLock()

    def add(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        if not self.loop or self.loop.is_closed():
            with suppress(RuntimeError):  # outside a kernel there is no loop, and nobody watching
                self.loop, self.timer = asyncio.get_running_loop(), None
        self.wake()

    def remove(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)

    def wake(self) -> None:
        """Something may have changed, so have the next round soon. Any thread may call this."""
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self.run_within, SHORTEST)

    def poll(self) -> bool:
        with self.lock:
            self.round += 1
            return any([watcher() for watcher in list(self.watchers)])  # noqa: C419  (each must have its turn)

    def run_within(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        if self.timer and self.timer.when() <= loop.time() + seconds:
            return
        if self.timer:
            self.timer.cancel()
        self.timer = loop.call_later(seconds, self.run)

    def run(self) -> None:
        self.timer = None
        if self.poll():
            self.last_busy = monotonic()
            self.run_within(WHILE_BUSY)
        elif self.watchers:
            quiet = monotonic() - self.last_busy
            self.run_within(min(max(SHORTEST, quiet * SHARE_OF_QUIET), LONGEST))


POLLER = Poller()
