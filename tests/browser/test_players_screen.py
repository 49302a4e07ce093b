"""The players' screen keeps up, or says that it has not."""

import pytest
from playwright.sync_api import expect

import gmkit
from gmkit.session import screen_setting
from tests.browser.test_legibility import PHONE, TELEVISION, faults
from tests.harness import visit

# Keeps the page's latest socket as `link`. While it is `deaf`, it is as a sleeping phone leaves it: open and silent.
SOCKETS = """WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        window.link = Object.assign(this, { deaf: window.asleep, heard: [] });
        this.addEventListener("message", event =>
            this.deaf ? event.stopImmediatePropagation() : this.heard.push(event.data));
    }
}"""
WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async type => locks[locks.push({ type, released: false }) - 1]"""
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def session():
    started = gmkit.start("witchmother")
    screen_setting.show_log(started.path)
    return started


def watch(browser, server, script):
    page = browser.new_page()
    page.add_init_script(script)
    page.goto(server.players)
    return page


def announce(session, text, *pages):
    session.do("note", text=text, public=True)
    for page in pages:
        expect(page.locator(".told")).to_contain_text(text)


def test_a_phone_that_slept_says_so_and_catches_up(browser, server, session):
    page = watch(browser, server, SOCKETS)
    announce(session, "Before", page)
    page.evaluate("window.asleep = link.deaf = true")
    announce(session, "Meanwhile")
    expect(page.locator(".cut-off")).to_contain_text("Before")
    page.evaluate(f"window.asleep = false; {COME_BACK}")
    expect(page.locator("main:not(.cut-off)")).to_contain_text("Meanwhile")


def test_a_dropped_connection_catches_up_and_keeps_its_place(browser, server, session):
    page = watch(browser, server, SOCKETS)
    announce(session, "Before", page)
    page.add_style_tag(content=".stage { max-height: 50px }")
    page.evaluate("document.querySelector('.stage').scrollTop = 20; link.close()")
    announce(session, "Meanwhile", page)
    assert page.locator(".stage").evaluate("stage => stage.scrollTop") == 20


def test_a_screen_left_alone_stays_connected_and_hears_nothing_of_a_secret(browser, server, session):
    page = watch(browser, server, SOCKETS)
    announce(session, "Before", page)
    page.evaluate("window.first = link; link.heard.length = 0")
    session.do("note", text="A secret")
    page.wait_for_timeout(8000)  # longer than the page will bear silence
    assert page.evaluate("[link === first, ...new Set(link.heard)]") == [True, ""]
    expect(page.locator(".cut-off")).to_have_count(0)


def test_the_screen_stays_lit_and_asks_again_after_it_was_hidden(browser, server):
    page = watch(browser, server, WAKE_LOCKS)
    page.locator("main").click()
    assert page.evaluate("locks.map(lock => lock.type)") == ["screen"]
    page.evaluate(f"locks[0].released = true; {COME_BACK}")
    assert page.evaluate("locks.length") == 2


def test_eight_tabs_of_one_browser_all_follow(browser, server, session):
    context = browser.new_context()
    tabs = [context.new_page() for _ in range(8)]
    for tab in tabs:
        tab.goto(server.players)
    announce(session, "To all", *tabs)


def test_a_log_converted_to_crlf_is_still_followed(browser, server, session):
    page = visit(browser, server.players)
    announce(session, "Before", page)
    session.path.write_bytes(session.path.read_bytes().replace(b"\n", b"\r\n"))
    announce(session, "After", page)


def test_the_frame_can_be_read_whatever_is_said(browser, server, session):
    television, phone = (visit(browser, server.players, size) for size in (TELEVISION, PHONE))
    for text in ("Short", "And then " * 30, "w" * 200):
        announce(session, text.strip(), television, phone)
        assert faults(television, text=20) + faults(phone) == []
    session.do("roll", expression="20d6", public=True)
    for page in (television, phone):
        expect(page.locator(".told .die")).to_have_count(20)
    assert faults(television, text=20) + faults(phone) == []
    screen_setting.set_curtain(down=True)
    for page in (television, phone):
        expect(page.locator("h1")).to_have_text("Back in a moment.")
    assert faults(television, text=20) + faults(phone) == []
