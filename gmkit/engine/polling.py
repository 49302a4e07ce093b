"""One timer for everything in a kernel that watches for changes made elsewhere."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from threading import RLock

INTERVAL = 0.03  # seconds
# A watcher says whether it has work waiting, and so wants its next turn at once.
Watcher = Callable[[], bool]


class Poller:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self.task: asyncio.Task[None] | None = None
        self.round = 0  # lets many watchers of one file look at it only once a round
        # JupyterLab delivers presses on threads of their own. They hold this too, so they come between rounds.
        self.lock = RLock()

    def add(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        if not self.task or self.task.done():
            with suppress(RuntimeError):  # outside a kernel there is no loop, and nobody watching
                self.task = asyncio.get_running_loop().create_task(self.run())

    def remove(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)

    def poll(self) -> bool:
        with self.lock:
            self.round += 1
            return any([watcher() for watcher in list(self.watchers)])  # noqa: C419  (each must have its turn)

    async def run(self) -> None:
        while self.watchers:
            await asyncio.sleep(0.001 if self.poll() else INTERVAL)


POLLER = Poller()
