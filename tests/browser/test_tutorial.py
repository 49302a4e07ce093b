"""The tutorial, followed word for word."""

import re

from playwright.sync_api import expect

from tests.harness import ROOT, visit

STEP = re.compile(
    r"```text\n(?P<paste>.*?)```"
    r"|\*\*(?P<press>.*?)\*\*"
    r"|Type `(?P<type>.*?)` and press Enter"
    r"|“(?P<read>.*?)”",
    re.DOTALL,
)


def follow(page, step):
    words = step[step.lastgroup]
    match step.lastgroup:
        case "paste":
            page.get_by_role("dialog").get_by_role("textbox").fill(words)
        case "press":
            name = re.compile(rf"^{re.escape(words)}(?!\w)")
            button, link = (page.get_by_role(role, name=name) for role in ("button", "link"))
            button.or_(link).or_(page.get_by_placeholder(words)).first.click()
        case "type":
            page.locator("input:focus").fill(words)
            page.keyboard.press("Enter")
        case "read":
            expect(page.locator("body")).to_contain_text(words, use_inner_text=True)


def test_the_tutorial_leads_from_notes_to_a_recap(server, browser):
    *steps, download = STEP.finditer((ROOT / "docs" / "tutorial.md").read_text("utf-8"))
    page = visit(browser, server.url)
    for step in steps:
        follow(page, step)
        if step["read"] == "Shown":
            players = page.context.pages[1].locator("body")
            expect(players).to_contain_text(re.compile("Mist lies.*An old dog", re.DOTALL))
            expect(players).not_to_contain_text(re.compile("spare key|miller|%"))
            page.context.pages[1].close()  # the browser slows a tab that is behind another
    expect(page.get_by_role("dialog")).not_to_contain_text("miller")
    with page.expect_download() as downloading:
        follow(page, download)
    recap = downloading.value.path().read_text("utf-8")
    assert "Shadow 17 beats Light 12" in recap
    assert "miller" not in recap
