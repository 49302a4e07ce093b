"""A real server and a real browser, for the tests, the benchmark and the screenshots."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[1]
LAPTOP, TABLET = {"width": 1366, "height": 768}, {"width": 820, "height": 1180}
QUIET = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
expect.set_options(timeout=20_000)


class Server:
    """`gmkit` on a free loopback port, with its own folder."""

    def __init__(self, home, *options, command=(sys.executable, "-m", "gmkit"), port=0, env=None, cwd=None):
        self.home = Path(home)
        self.process = subprocess.Popen(
            [*command, "--home", str(home), "--port", str(port), "--no-browser", *options],
            stdout=subprocess.PIPE,
            text=True,
            cwd=cwd,
            env=os.environ | {"PYTHONPATH": str(ROOT)} | (env or {}),
        )
        self.url, self.players = (re.search(r"http\S+", self.process.stdout.readline())[0] for _ in range(2))
        self.origin, self.port = self.url.split("/?")[0], int(re.search(r":(\d+)", self.url)[1])

    def at(self, session, page="table"):
        return f"{self.url}#{page}/sessions/{session.path.name}"

    def kernels(self):
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                if "ipykernel" in " ".join(child.cmdline()):
                    found.append(child)
        return found

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
        self.process.wait(20)
        self.process.stdout.close()


@contextmanager
def chromium():
    """The machine's own Chromium or Chrome, or else Playwright's."""
    names = [os.environ.get("GMKIT_BROWSER", "chromium"), "chromium-browser", "google-chrome"]
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(path).exists():
            raise FileNotFoundError("no Chromium found: install it, or run `playwright install chromium`")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@contextmanager
def installed_browser(opening):
    """A browser that is missing skips its tests, but fails them in CI."""
    with ExitStack() as stack:
        try:
            browser = stack.enter_context(opening)
        except FileNotFoundError as missing:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(missing))
        yield browser


def visit(browser, url, size=LAPTOP, **options):
    """A new window on a page of the dashboard, once it can be used."""
    page = browser.new_context(viewport=size, **options).new_page()
    page.goto(url)
    until_live(page)
    return page


def until_live(page):
    page.locator("body:not(:has(.gm-starting)) .gm").first.wait_for()


def open_route(page, route):
    page.evaluate("route => location.hash = route", route)
    page.locator(f'.page[data-id="{route}"]').wait_for()


def press(page, name, **options):
    """Press the button whose name starts so."""
    page.get_by_role("button", name=re.compile("^" + re.escape(name))).first.click(**options)


def says(page, text):
    expect(page.locator(".result")).to_contain_text(text)


def out_of_sight(page, selector):
    """Those of these elements that cannot be seen without scrolling."""
    return page.eval_on_selector_all(
        selector,
        """all => all.filter(each => {
            const box = each.getBoundingClientRect();
            const seen = y => each.contains(document.elementFromPoint(box.x + box.width / 2, y));
            return !seen(box.top + 3) || !seen(box.bottom - 3);
        }).map(each => each.textContent)""",
    )
