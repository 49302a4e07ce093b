from playwright.sync_api import expect

import gmkit
from gmkit.session import screen_setting
from tests.browser.touch import controls_in, tap
from tests.harness import LAPTOP, TABLET, out_of_sight, press, says, visit
from tests.playing import session_of
from tests.stories.blackguard import awkward

TELEVISION = {"width": 1920, "height": 1080}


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


def test_a_caper_is_won_by_touch_and_either_button_keeps_the_typed_answer(server, browser):
    session = session_of(game="blackguard")
    session.do("set", meter="obstacles", value=2)
    page = visit(browser, server.at(session), TABLET, has_touch=True, is_mobile=True)
    players = visit(browser, server.players, TELEVISION)
    tap(page, "My dice")
    for result in "One last obstacle", "The caper is won":
        tap(page, "Breaking and Entering:")
        tap(page, "Die 1, Blackguard die breaking")
        tap(page, "Die 2, Danger die swag")
        says(page, result)
    for answer, button in ("The cook", "Solve it, and stop"), ("The butler", "Solve it, and on"):
        tap(page, "Solve the mystery")
        page.get_by_label("Or an answer of your own").fill(answer)
        solved = tap(page, button)
        expect(players.locator(".challenge p")).to_have_text(answer)
        says(page, answer)
    expect(page.get_by_role("dialog", name="Caper 2")).to_be_visible()
    assert "Start the sequel" not in controls_in(page, solved)


def test_a_long_scene_fits_the_television(server, browser):
    players = visit(browser, server.players, TELEVISION)
    for n, session in enumerate(awkward()):
        session.do("note", text=f"Position {n}", public=True)
        screen_setting.show_log(session.path)
        players.get_by_text(f"Position {n}").wait_for()
        assert players.locator(".stage").evaluate("stage => stage.scrollHeight - stage.clientHeight") == 0
