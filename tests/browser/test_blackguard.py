from playwright.sync_api import expect

import gmkit
from tests.harness import LAPTOP, TABLET, out_of_sight, press, says, visit


def test_a_caper_from_nothing_is_played_to_its_sequel_with_no_typing(server, browser):
    page, players = visit(browser, server.url), visit(browser, server.players)
    press(page, "Play A Caper from Nothing")
    press(page, "Inspire me")
    expect(page.locator(".prompt")).to_have_count(3)
    page.keyboard.press("1")
    says(page, "The obstacle:")
    press(page, "Hidden from the players")
    expect(players.locator(".challenge p")).to_have_text(page.locator(".description").inner_text())

    def attempt(*faces, result):
        press(page, "Breaking and Entering:")
        for number, face in enumerate(faces, 1):
            page.locator(".faces").nth(number - 1).get_by_role("button", name=face).first.click()
        says(page, result)

    press(page, "My dice")
    attempt("stealth", "danger", result="is discovered")
    attempt("charm", "suspicion", result="is captured")
    expect(players.locator(".mood")).to_contain_text("The guards are suspicious")
    for size in (TABLET, LAPTOP):
        page.set_viewport_size(size)
        assert (
            out_of_sight(page, ".board :is(.meter-button, .moves .btn, .panel > header .btn, .plaque)") == []
        )

    press(page, "Style die")
    expect(page.get_by_role("button", name="Style die")).to_have_attribute("aria-pressed", "true")
    attempt("charm", "blank", "success", result="is captured")  # nothing is played until the reroll is in
    expect(page.get_by_role("dialog", name="One more throw")).to_be_visible()
    press(page, "Die 1, Danger die swag")
    says(page, "breaks out by Breaking and Entering and finds swag")
    press(page, "Name swag")
    press(page, "A silver snuffbox")
    for left in range(5, 0, -1):
        attempt("breaking", "swag", result=f"Obstacles {left} → {left - 1}")

    press(page, "Solve the mystery")
    press(page, "Solve it, and on to a sequel")
    expect(page.get_by_role("dialog", name="Caper 2")).to_be_visible()
    page.keyboard.press("n")
    says(page, "Caper 2 begins")
    session = gmkit.resume(next((server.home / "sessions").glob("*.jsonl")))
    assert session.meters == {"status": "playing", "obstacles": 5, "alert": 0, "cash": 6}
    expect(players.locator(".job")).to_contain_text(session.state.job.prize)
