"""The page that is shown before Voilà's script has started."""

from contextlib import contextmanager

from playwright.sync_api import expect

import gmkit
from tests.harness import LAPTOP, press, says, until_live

from .test_access import serious
from .test_legibility import faults


@contextmanager
def not_yet_live(browser, url):
    page, held = browser.new_context(viewport=LAPTOP).new_page(), []
    page.route("**/voila.js", lambda route: held.append(route), times=1)
    page.goto(url, wait_until="commit")
    expect(page.get_by_role("status").filter(has_text="Starting")).to_be_visible()
    yield page
    page.locator("script[src$='voila.js']").wait_for(state="attached")
    page.wait_for_timeout(100)
    held[0].continue_()
    until_live(page)


def test_presses_keys_and_typing_are_kept_until_the_page_is_live(browser, server):
    session = gmkit.start("witchmother")
    with not_yet_live(browser, server.at(session)) as page:
        page.get_by_role("textbox", name="Note").fill("The cook saw them")
        page.keyboard.press("Enter")
        press(page, "Next round")
        page.keyboard.type("rrz")
        expect(page.locator(".gm-starting")).to_contain_text("Your presses are kept")
        assert serious(page, ".gm-starting") + faults(page, root=".gm-starting") == []
        assert not session.refresh()
    expect(page.locator(".gm-starting")).to_have_count(0)
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    says(page, "Round 3")
    session.refresh()
    assert [change.kind for change in session.log.changes[1:]] == ["move"] * 4 + ["undo"]
    assert session.trail.entries[1].says == "The cook saw them"


def test_a_press_on_a_position_that_has_since_changed_is_refused(browser, server):
    session = gmkit.start("witchmother")
    with not_yet_live(browser, server.at(session)) as page:
        press(page, "Next round")
        session.do("next_round")
    expect(page.locator(".notice")).to_contain_text("Another window moved first")
    assert not session.refresh()


def test_an_address_that_cannot_be_drawn_is_explained(browser, server):
    page = browser.new_page()
    page.goto(f"{server.url}#table/sessions/100%.jsonl")  # a lone % cannot be decoded, either
    expect(page.locator(".notice")).to_contain_text("100%.jsonl")
