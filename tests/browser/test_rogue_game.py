"""The Rogue Game in a real browser."""

import re

from playwright.sync_api import expect

import gmkit
from tests.browser.touch import tap_each
from tests.harness import TABLET, out_of_sight, press, says, visit


def test_the_party_is_typed_as_a_whole_and_kept_until_it_is_saved(server, browser):
    page = visit(browser, server.at(gmkit.start("witchmother", seed=1)))
    press(page, "Change the party")
    for name in ("Ilsa", "Bram", "Odile"):
        page.get_by_label(f"Remove {name}").check()
    page.get_by_label("Name of PC 5").fill("Wren")
    press(page, "5e")
    expect(page.get_by_label("Wisdom of Pike")).to_have_count(0)
    page.get_by_label("Dexterity of Pike").fill("")
    page.get_by_label("Dexterity of PC 5").fill("1")
    press(page, "+ Another PC")
    page.get_by_label("Name of PC 6").fill("Moss")
    page.keyboard.press("Escape")
    page.reload()
    press(page, "Change the party")
    press(page, "Save")
    says(page, "A full pool is 3 dice")
    expect(page.locator(".turns .btn")).to_contain_text(["Pike", "Wren", "Moss"])


def test_a_run_is_played_to_its_end_by_touch(server, browser):
    page = visit(browser, server.at(gmkit.start("witchmother", seed=1)), TABLET, has_touch=True)
    players = visit(browser, server.players)

    tap_each(page, "Hidden: the goal")
    expect(players.locator(".goal")).to_contain_text("bedchamber")
    tap_each(page, "Who faces what")
    for name in ("Bram", "A moat, twenty feet across"):
        page.get_by_role("dialog").get_by_role("button", name=name).tap()
    expect(page.locator(".dialog .primary")).to_have_attribute("data-action", re.compile('"obstacle":2'))
    page.locator(".dialog .primary").tap()
    says(page, "Bram faces: A moat")
    expect(players.locator(".told")).to_contain_text("Bram tries.")
    assert "moat" not in players.content()
    expect(page.locator(".next-contest")).to_contain_text("Who faces what")

    tap_each(page, "Leave zone", "Refill")
    for kind in ("Blink Dogs", "Gargoyles", "The Mother's Daemon"):
        tap_each(page, "Add or change guards")
        page.get_by_role("dialog").get_by_role("button", name=f"+ {kind}").tap()
        says(page, f"New guard: {kind}")
    assert out_of_sight(page, ".guard:last-child") == []
    tap_each(page, "Hidden: The Mother's Daemon", "Add or change guards", "Change The Mother's Daemon")
    page.get_by_role("dialog").get_by_label("Name").fill("A shadow")
    tap_each(page, "Save")
    expect(players.locator(".seen")).to_have_text("GuardsA shadow")
    tap_each(page, "Add or change guards", "Change A shadow", "Remove this guard")
    expect(players.locator(".seen")).to_have_count(0)

    tap_each(page, "Leave zone", "Press on", "Finish")
    last_press = page.get_by_role("button", name="The party gets through").bounding_box()
    tap_each(page, "The party gets through")
    expect(players.locator(".ending")).to_have_text("The run is won")
    reopen = page.get_by_role("button", name="Reopen it").bounding_box()
    assert reopen["y"] > last_press["y"] + last_press["height"], "a second tap must not undo the win"
