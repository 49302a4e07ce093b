"""The two servers: what they refuse, and what they survive."""

import http.client
import json
import os
import signal
import socket
import sys
import time
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

import gmkit
from tests.harness import Server, press, says, visit

SOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "a" * 22 + "==",
}


def status(url, **headers):
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.netloc, timeout=20)
    try:
        connection.request("GET", url.partition(parts.netloc)[2], headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def eventually(test):
    deadline = time.monotonic() + 30
    while not test() and time.monotonic() < deadline:
        time.sleep(0.1)
    return test()


def test_what_both_servers_refuse(browser, server):
    page = visit(browser, server.url)
    kernel = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
    token, channels = server.url.partition("/?")[2], f"{server.origin}/api/kernels/{kernel}/channels"
    assert [status(server.players), status(f"{channels}?{token}", **SOCKET)] == [200, 101]
    refused = {
        "no token": status(f"{server.origin}/"),
        "wrong token": status(f"{server.origin}/?token=x"),
        "kernel with no token": status(channels, **SOCKET),
        "foreign host": status(server.url, Host="elsewhere.test"),
        "foreign origin": status(server.url, Origin="http://elsewhere.test"),
        "kernel from a foreign origin": status(
            f"{channels}?{token}", Origin="http://elsewhere.test", **SOCKET
        ),
        "another notebook": status(f"{server.origin}/rogue_game.ipynb?{token}"),
        "a served file": status(f"{server.origin}/voila/files/dashboard.ipynb?{token}"),
        "outside the static files": status(f"{server.origin}/voila/static/{'../' * 12}etc/passwd?{token}"),
        "players, wrong address": status(server.players[:-2] + "/"),
        "players, foreign host": status(server.players, Host="elsewhere.test"),
        "players, foreign origin": status(server.players + "events", Origin="http://elsewhere.test"),
        "players, another path": status(server.players + "../../etc/passwd"),
    }
    assert {name: code for name, code in refused.items() if code not in (403, 404)} == {}


@pytest.mark.skipif(sys.platform != "linux", reason="127.0.0.2 is loopback only on Linux")
def test_sharing_offers_the_players_screen_alone(browser, home):
    with Server(home, "--share", "127.0.0.2") as server:
        listening = [
            link.laddr
            for link in psutil.Process(server.process.pid).net_connections()
            if link.status == "LISTEN"
        ]
        assert sorted(address.ip for address in listening) == ["127.0.0.1", "127.0.0.1", "127.0.0.2"]
        assert ("127.0.0.2", server.port) not in listening
        page = visit(browser, server.at(gmkit.start("witchmother")))
        press(page, "Players")
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        expect(page.get_by_role("dialog")).to_contain_text(server.players)
        expect(visit(browser, server.players).locator(".where")).to_have_text("Fields")


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C as a signal")
def test_a_busy_port_a_stray_config_and_kernel_and_ctrl_c(browser, home, tmp_path):
    (tmp_path / "voila.py").write_text("raise SystemExit")
    (tmp_path / "kernels" / "python3").mkdir(parents=True)
    (tmp_path / "kernels" / "python3" / "kernel.json").write_text('{"argv": ["false"], "language": "python"}')
    safe_path = (sys.executable, "-P", "-m", "gmkit")  # as the gmkit command does
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with Server(
            home, command=safe_path, port=port, cwd=tmp_path, env={"JUPYTER_PATH": str(tmp_path)}
        ) as server:
            assert server.port != port
            visit(browser, server.url)
            kernels = server.kernels()
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(20) == 0
    assert kernels
    assert psutil.wait_procs(kernels, timeout=1)[1] == []


def test_fifteen_refreshes_leave_at_most_two_kernels(browser, server):
    page = visit(browser, server.url)
    for _ in range(15):
        page.reload()
        page.locator(".gm").wait_for()
    page.wait_for_timeout(1500)
    assert eventually(lambda: len(server.kernels()) <= 2)


def test_a_dropped_socket_a_dead_kernel_and_a_dead_server_lose_nothing(browser, home):
    session = gmkit.start("witchmother")
    with Server(home) as server:
        context = browser.new_context()
        context.add_init_script(
            "WebSocket = class extends WebSocket { constructor(...a) { super(...a); window.socket = this; } }"
        )
        page, players = context.new_page(), visit(browser, server.players)
        page.goto(server.at(session))
        press(page, "Next round")
        says(page, "Round 2")

        page.evaluate("window.dropped = socket; socket.close(4000)")
        page.wait_for_function("socket !== dropped && socket.readyState === 1")
        press(page, "Next round")
        says(page, "Round 3")

        kernel = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
        next(each for each in server.kernels() if kernel in " ".join(each.cmdline())).kill()
        press(page, "Reconnect")
        says(page, "Round 3")

        kernels = server.kernels()
        server.process.kill()
        expect(players.locator(".cut-off")).to_be_visible()
        assert eventually(lambda: not any(k.is_running() and k.status() != "zombie" for k in kernels))
    session.refresh()
    session.do("next_round")
    with Server(home, port=server.port):
        press(page, "Reconnect")
        says(page, "Round 4")
        expect(players.locator(".told")).to_contain_text("Round 4")
