"""The machine's own Firefox and WebKit, driven by WebDriver's commands. Playwright drives only its own builds."""

import http.client
import json
import shutil
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress

import psutil

from .harness import LAPTOP

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # the key that the standard gives an element's id
ENTER = "\ue006"
FIREFOX_PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}
# Each command that is used, by Firefox's name for it, and as the request that WebKit's driver takes.
REQUESTS = {
    "Back": "POST back",
    "CloseWindow": "DELETE window",
    "ElementClick": "POST element/{id}/click",
    "ElementSendKeys": "POST element/{id}/value",
    "ExecuteScript": "POST execute/sync",
    "FindElement": "POST element",
    "GetWindowHandle": "GET window",
    "GetWindowHandles": "GET window/handles",
    "Navigate": "POST url",
    "SetWindowRect": "POST window/rect",
    "SwitchToWindow": "POST window",
}


class DriverError(Exception):
    """The browser refused a command."""


def until_it_works(attempt, errors=(DriverError,)):
    """The result of the first attempt that raises none of these errors."""
    deadline = time.monotonic() + 40
    while time.monotonic() < deadline:
        with suppress(*errors):
            return attempt()
        time.sleep(0.1)
    return attempt()


class Window:
    """What the tests do in either browser. Elements are named by XPath, and waited for."""

    def __init__(self, command):
        self.command = command
        command("SetWindowRect", **LAPTOP)

    def open(self, url):
        self.command("Navigate", url=url)

    def run(self, script):
        return self.command("ExecuteScript", script=script, args=[])

    def find(self, xpath):
        return until_it_works(lambda: self.command("FindElement", using="xpath", value=xpath)[ELEMENT])

    def press(self, name):
        """Press the button whose name starts so."""
        button = f'//button[starts-with(@aria-label, "{name}") or starts-with(normalize-space(), "{name}")]'
        until_it_works(lambda: self.command("ElementClick", id=self.find(button)))

    def type(self, xpath, text):
        self.command("ElementSendKeys", id=self.find(xpath), text=text)

    def wait_for_text(self, text, tag="body"):
        self.find(f'//{tag}[contains(., "{text}")]')

    def wait_until(self, condition):
        until_it_works(lambda: self.run(f"if (!({condition})) throw Error('not yet')"))

    @contextmanager
    def popup(self):
        """Work in the window that the page has opened, and then close it."""
        own = self.command("GetWindowHandle")
        other = until_it_works(lambda: (set(self.command("GetWindowHandles")) - {own}).pop(), (KeyError,))
        self.command("SwitchToWindow", handle=other)
        try:
            yield
        finally:
            self.command("CloseWindow")
            self.command("SwitchToWindow", handle=own)


def program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise FileNotFoundError(f"{names[0]} is not installed")


@contextmanager
def running(*command):
    """A program that is ended afterwards, with all that it started."""
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            for each in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    each.terminate()


@contextmanager
def firefox(folder):
    """Firefox takes the commands itself, through Marionette: JSON, with its length and a colon in front."""
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in FIREFOX_PREFERENCES.items()]
    (folder / "user.js").write_text("\n".join(lines))

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(length)))

    def command(name, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{name}", arguments])
        link.sendall(f"{len(message)}:{message}".encode())
        *_, error, result = receive()
        if error:
            raise DriverError(f"{name} {arguments}: {error['message']}")
        return result.get("value") if isinstance(result, dict) else result

    with running(program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", folder):
        port = until_it_works(
            lambda: int((folder / "MarionetteActivePort").read_text()), (OSError, ValueError)
        )
        with socket.create_connection(("127.0.0.1", port), timeout=90) as link, link.makefile("rb") as stream:
            receive()  # its greeting
            command("NewSession")
            yield Window(command)


@contextmanager
def webkit(folder):
    """WebKitGTK has Safari's engine. It needs a screen, so it is given a virtual one."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def request(method, path, arguments):
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=90)) as connection:
            connection.request(method, path, json.dumps(arguments) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(f"{path} {arguments}: {value}")
        return value

    def command(name, **arguments):
        method, path = REQUESTS[name].format(**arguments).split()
        return request(method, f"/session/{session}/{path}", arguments)

    screen = [program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x900x24"]
    with running("env", f"HOME={folder}", *screen, program("WebKitWebDriver"), f"--port={port}"):
        until_it_works(lambda: request("GET", "/status", {}), (ConnectionError,))
        session = request("POST", "/session", {"capabilities": {}})["sessionId"]
        yield Window(command)
