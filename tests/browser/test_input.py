"""Keys on any keyboard, and what is typed into a form."""

import re

import pytest
from playwright.sync_api import expect

import gmkit
from tests.harness import press, says, visit


def key_down(page, **event):
    """As a keyboard with another layout reports it. Says whether the page took the key."""
    script = """event => !document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", {...event, bubbles: true, cancelable: true}))"""
    return page.evaluate(script, event)


@pytest.fixture
def page(browser, server):
    return visit(browser, server.at(gmkit.start("witchmother")))


def test_keys_work_on_other_layouts_and_leave_an_ime_alone(page):
    dialog = page.get_by_role("dialog")
    key_down(page, key="к", code="KeyR")  # Russian
    says(page, "Round 2")
    key_down(page, key="Z", code="KeyZ", ctrlKey=True)  # Caps Lock
    says(page, "begins")
    key_down(page, key="/", code="KeyQ", ctrlKey=True, altKey=True)  # AltGr on Windows
    expect(dialog).to_contain_text("Set-up")
    page.keyboard.press("Escape")
    press(page, "Add or change guards")
    expect(dialog.get_by_label("Name")).to_be_focused()
    assert not key_down(page, key="Escape", code="Escape", isComposing=True)
    assert not key_down(page, key="Escape", code="Escape", keyCode=229)  # as Safari reports it
    assert key_down(page, key="Escape", code="Escape")
    expect(dialog).to_have_count(0)

    page.goto(page.url.split("#")[0] + "#prepare/bundled/witchmother.yaml")
    page.get_by_label("Title").focus()
    assert key_down(page, key="S", code="KeyS", ctrlKey=True)
    expect(page.locator(".notice")).to_contain_text("Saved as")


def test_what_is_typed_is_kept_until_it_is_used(page):
    name, patrols = (page.get_by_role("dialog").get_by_label(label) for label in ("Name", "Patrols"))
    page.get_by_label("A note for the log").fill("Half a thought")
    press(page, "Add or change guards")
    name.fill("Night porter")
    patrols.fill("many")
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text("whole number")
    page.keyboard.press("Escape")
    press(page, "Add or change obstacles")
    expect(page.get_by_role("dialog", name="Obstacles").get_by_label("Name")).to_have_value("")
    page.reload()
    expect(page.get_by_label("A note for the log")).to_have_value("Half a thought")
    press(page, "Add or change guards")
    expect(name).to_have_value("Night porter")
    patrols.fill("2")
    page.keyboard.press("Enter")
    says(page, "New guard: Night porter")
    press(page, "Add or change guards")
    expect(name).to_have_value("")


def test_a_form_is_kept_while_its_move_waits_for_the_table_s_dice(page):
    box, roll = page.get_by_label("Dice: 2d6+3"), page.get_by_role("button", name=re.compile("^Roll$"))
    press(page, "My dice")
    box.fill("d6+1")
    roll.click()
    expect(page.get_by_role("dialog")).to_contain_text("Your dice")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(box).to_have_value("d6+1")
    roll.click()
    page.get_by_label("A ? leaves a die").fill("4")
    page.keyboard.press("Enter")
    says(page, "d6+1 rolls 5")
    expect(box).to_have_value("")
