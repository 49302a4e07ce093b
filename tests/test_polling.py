"""How long the poller waits between rounds."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from gmkit.engine.polling import Poller


@pytest.mark.parametrize(
    ("quiet_for", "finds_news", "wait"),
    [(0, False, 0.02), (4, False, 0.2), (3600, False, 0.5), (3600, True, 0.001)],
)
def test_the_longer_nothing_happens_the_less_often_it_looks(monkeypatch, quiet_for, finds_news, wait):
    async def play():
        poller, loop = Poller(), asyncio.get_running_loop()
        monkeypatch.setattr(loop, "time", lambda: 0)
        monkeypatch.setattr("gmkit.engine.polling.monotonic", lambda: quiet_for)
        poller.watchers, poller.loop, poller.last_busy = [lambda: finds_news], loop, 0
        poller.run()
        before = poller.timer.when()
        poller.wake()
        await asyncio.sleep(0)
        return before, poller.timer.when()

    with ThreadPoolExecutor() as thread:  # Playwright may have a loop running on this one
        waits = thread.submit(asyncio.run, play()).result()
    assert waits == pytest.approx((wait, min(wait, 0.02)))
