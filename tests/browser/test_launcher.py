"""The two servers: what they refuse, and what they survive."""

import http.client
import json
import os
import re
import signal
import socket
import sys
import time
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from playwright.sync_api import expect

import gmkit
from tests.harness import Server, press, says, until_live, visit

SOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "a" * 22 + "==",
}


def status(url, method="GET", **headers):
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.netloc, timeout=20)
    try:
        connection.request(method, url.partition(parts.netloc)[2], headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def eventually(test):
    deadline = time.monotonic() + 30
    while not test() and time.monotonic() < deadline:
        time.sleep(0.1)
    return test()


def gmkit_after(setup):
    """The command that runs some Python, and then gmkit."""
    return sys.executable, "-c", f"{setup}; import gmkit.cli; gmkit.cli.main()"


def fetch(url):
    return build_opener(ProxyHandler({})).open(url, timeout=60)


def kernel_of_new_page(server):
    """The address of the kernel that a page is given, though the page never connects to it."""
    with fetch(server.url) as page:
        kernel = re.search(r'"kernelId": "(.+?)"', page.read().decode())[1]
    return server.url.replace("/?", f"/api/kernels/{kernel}?")


def test_a_kernel_that_waited_long_is_kept_for_its_page_but_not_for_good(home):
    quick_culling = (
        "from gmkit.serve.voila import CULLING; CULLING.update(cull_idle_timeout=8, cull_interval=1)"
    )
    with Server(home, command=gmkit_after(quick_culling)) as server:
        abandoned = kernel_of_new_page(server)
        assert eventually(lambda: status(abandoned) == 404)
        time.sleep(5)  # by now the kernel in the pool has been idle for too long as well
        handed_out = kernel_of_new_page(server)
        time.sleep(5)  # a script is slow to load, for longer than it takes to cull a kernel
        assert status(handed_out) == 200


def test_a_page_whose_kernel_was_culled_as_it_loaded_starts_again(browser, server):
    page, held = browser.new_page(), []
    page.route("**/voila.js", lambda route: held.append(route), times=1)
    page.goto(server.url, wait_until="commit")
    kernel = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
    token = server.url.partition("/?")[2]
    assert page.request.post(f"{server.origin}/voila/api/shutdown/{kernel}?{token}").ok
    page.locator(".gm-live").wait_for(state="attached", timeout=60_000)
    assert held


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(home):
    with (
        Server(
            home, command=gmkit_after("import mimetypes; mimetypes.add_type('text/plain', '.js')")
        ) as server,
        fetch(server.url.replace("/?", "/voila/static/voila.js?")) as script,
    ):
        assert script.headers.get_content_type() == "text/javascript"


def first_answer(url, headers, body=b""):
    """The status that a POST gets, with only this much of its body sent."""
    parts = urlsplit(url)
    with socket.create_connection((parts.hostname, parts.port), timeout=20) as link:
        link.sendall(f"POST / HTTP/1.1\r\nHost: {parts.netloc}\r\n{headers}\r\n\r\n".encode() + body)
        return int(link.recv(100).split()[1])


def test_a_body_is_refused_before_it_is_read(home):
    with Server(home) as server:
        answers = [
            first_answer(server.players, "Content-Length: 80000000"),
            first_answer(server.players, "Content-Length: 1"),
            first_answer(server.players, "Transfer-Encoding: chunked", b"1\r\n"),
            first_answer(server.url, "Content-Length: 80000000"),
        ]
        assert (answers, status(server.players)) == ([400] * 4, 200)


def test_what_both_servers_refuse(browser, server):
    page = visit(browser, server.url)
    kernel = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
    token, channels = server.url.partition("/?")[2], f"{server.origin}/api/kernels/{kernel}/channels"
    assert [status(server.players), status(f"{channels}?{token}", **SOCKET)] == [200, 101]
    assert status(f"{server.origin}/early-page?{token}", "POST") == 200
    refused = {
        "no token": status(f"{server.origin}/"),
        "wrong token": status(f"{server.origin}/?token=x"),
        "kernel with no token": status(channels, **SOCKET),
        "foreign host": status(server.url, Host="elsewhere.test"),
        "foreign origin": status(server.url, Origin="http://elsewhere.test"),
        "kernel from a foreign origin": status(
            f"{channels}?{token}", Origin="http://elsewhere.test", **SOCKET
        ),
        "a drawn page with no token": status(f"{server.origin}/early-page", "POST"),
        "a drawn page from a foreign origin": status(
            f"{server.origin}/early-page?{token}", "POST", Origin="http://elsewhere.test"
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


def test_refreshes_leave_at_most_two_kernels(browser, server):
    page = visit(browser, server.url)
    for _ in range(5):
        page.reload()
        until_live(page)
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
