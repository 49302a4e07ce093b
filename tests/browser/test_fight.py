"""A plain fight in a real browser."""

from playwright.sync_api import expect

import gmkit
from tests.browser.touch import tap_each
from tests.harness import TABLET, press, says, visit


def test_from_a_stealth_run_into_a_plain_fight_and_back_by_touch(server, browser):
    page = visit(browser, server.at(gmkit.start("witchmother", seed=1)), TABLET, has_touch=True)
    players = visit(browser, server.players)

    def hurt(who, digits):
        page.locator(".fighter", has_text=who).tap()
        for count, digit in enumerate(digits, 1):
            page.locator(".keypad").get_by_role("button", name=digit).tap()
            expect(page.locator("output")).to_have_text(digits[:count])
        page.locator(".hurts").tap()
        says(page, f"{who} takes {digits} damage")

    tap_each(page, "Fight here")
    page.get_by_role("dialog").get_by_role("button", name="Blink Dogs").first.tap()
    tap_each(page, "against 2 guards")
    expect(players.locator(".fighter")).to_have_count(6)
    assert "ravens" not in players.content()
    hurt("Blink Dogs 2", "16")
    hurt("Odile", "9")
    expect(players.locator(".fighter.down")).to_have_count(2)
    tap_each(page, "Next turn", "End fight")
    expect(players.locator(".stage")).to_contain_text("The fight is over")

    tap_each(page, "Return to")
    card = page.locator(".aftermath")
    expect(card).to_contain_text("1 guard down, 1 standing. Odile is down.")
    for offer in ("Bodies to hide", "Alerted", "PC down"):
        card.get_by_role("button", name=offer).tap()
        expect(card).to_contain_text(f"✓ {offer}")
    says(page, "the Shadow Dice are d10")
    expect(players.locator(".stage")).to_contain_text("Bodies to hide")


def test_damage_by_keyboard_and_a_tag_by_presses(server, browser):
    page = visit(browser, server.at(gmkit.start("ambush-at-the-ford", seed=1)))
    page.locator(".fighter", has_text="Maren").click()
    expect(page.locator(".target h3")).to_have_text("Maren")
    page.keyboard.type("11")
    page.keyboard.press("Enter")
    says(page, "Maren takes 11 damage: 13 of 24 left.")
    press(page, "Tags")
    page.get_by_label("A tag lasts").select_option("2")
    press(page, "stunned")
    says(page, "Maren is stunned, to the end of round 2.")
