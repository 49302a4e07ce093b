"""Blacksad in a real browser."""

import re

from playwright.sync_api import expect

import gmkit
from gmkit.engine.words import percent
from tests.browser.touch import controls_in, tap
from tests.harness import LAPTOP, TABLET, out_of_sight, press, says, visit
from tests.playing import session_of, write_files

MAIN = ".main-moves .btn, .others .btn, .set-up .btn, .tray .die, .strip footer"


def all_in_sight(page):
    for size in (TABLET, LAPTOP):
        page.set_viewport_size(size)
        assert out_of_sight(page, MAIN) == []


def throw(page, faces):
    page.get_by_label("A ? leaves a die").fill(faces)
    page.keyboard.press("Enter")


def test_a_fight_is_played_to_its_end_by_touch(server, browser):
    cast = [{"name": "Vrea", "role": "main", "reflexes": 5}, {"name": "Thug", "resistance": 1}]
    session = session_of(game="blacksad", cast=cast)
    page = visit(browser, server.at(session), TABLET, has_touch=True, is_mobile=True)
    players = visit(browser, server.players)
    page.get_by_title("Vrea: Initiative").tap()
    page.get_by_label("Name", exact=True).fill("Vera")
    tap(page, "Rename")
    expect(players.locator(".strip.now h3")).to_contain_text("Vera")
    tap(page, "Close")
    tap(page, "My dice")
    tap(page, "Attack")
    throw(page, "6 6 6 1 1 2")
    tap(page, "Apply and keep acting")
    expect(players.locator(".strip.main p")).to_have_text("Hits Thug: out cold.")
    expect(page.locator(".nothing-to-roll")).to_contain_text("No opponent stands")
    tap(page, "End fight")
    expect(players.locator(".comic h2")).to_have_text("The end")


def test_a_second_tap_presses_the_same_button_again_but_never_one_that_took_its_place(server, browser):
    session = session_of(
        game="blacksad", cast=[{"name": "Vera", "role": "main"}, {"name": "Thug", "count": 2}]
    )
    page = visit(browser, server.at(session), TABLET, has_touch=True)
    # However slow the machine is, every tap then comes within the rhythm.
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 0})")

    def tap_again(box):
        page.wait_for_timeout(600)  # or the browser would call it a double tap, which counts once
        page.touchscreen.tap(box["x"] + box["width"] / 2 + 3, box["y"] + box["height"] / 2)

    box = tap(page, "End strip")
    says(page, "Thug 1 is up")
    tap_again(box)
    says(page, "Thug 2 is up")
    box = tap(page, "Attack")
    says(page, "Thug 2 attacks")
    assert controls_in(page, box) == ["Attack"]
    tap(page, "Apply")
    says(page, "Page 2 begins")

    tap(page, "Chart")
    box = tap(page, "Remove knife")
    says(page, "Off the chart: knife")
    assert "Remove" in controls_in(page, box)
    tap_again(box)
    tap(page, "Remove fists")
    says(page, "Off the chart: fists")
    session.refresh()
    assert list(session.scene.scenario.damage) == ["club", "pistol", "shotgun"]


def test_a_fight_interrupts_a_run_from_its_surprise_page_to_its_end(server, browser):
    session = gmkit.start("the-toll-house", seed=1)
    session.do("contest", dice=[9, 2, 3])
    stood = session.stack
    page = visit(browser, server.at(session))
    press(page, "Interrupt")
    press(page, "Last Call at the Blue Heron")
    expect(page.locator(".comic h2")).to_have_text("Surprise page")
    players = visit(browser, server.players)
    all_in_sight(page)

    press(page, "My dice")
    press(page, "Target Collector 1")
    expect(page.locator(".defense-row")).to_contain_text("Not defending")
    press(page, "Tension 1")
    press(page, "Attack")
    throw(page, "5 3 1 1 6 1")
    press(page, "Reroll die 6")
    throw(page, "2")
    says(page, "rerolls a 1")
    press(page, "Trait +1")
    expect(page.locator(".verdict")).to_contain_text("12 damage")
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("12 damage")
    all_in_sight(page)
    press(page, "Apply")
    says(page, "Mr. Tallow is up")
    expect(players.locator(".strip", has=players.locator("h3", has_text="Collector 1"))).to_contain_text(
        "dying"
    )
    expect(players.locator(".strip.now h3")).to_contain_text("Mr. Tallow")

    page.keyboard.press("a")
    throw(page, "4 4 1 1 2 2")
    press(page, "Scratch")
    expect(page.locator(".verdict")).to_contain_text("2 damage")
    press(page, "Apply")
    says(page, "scratches Nora Sable for 2")
    page.keyboard.press("n")
    expect(page.locator(".comic h2")).to_have_text("Page 1")
    press(page, "Previous page")
    expect(page.locator(".comic")).to_contain_text("Scratches Nora Sable for 2.")
    press(page, "Back to now")

    press(page, "Drive, to cut in: Deacon")
    says(page, "Deacon is up")
    press(page, "Target Mr. Tallow")
    press(page, "Tension 3")
    press(page, "shotgun")
    expect(page.locator(".kinds [aria-pressed=true]")).to_contain_text("shotgun")
    press(page, "Attack")
    throw(page, "6 6 6 6 6 6")
    press(page, "Apply")
    says(page, "now dying")
    page.get_by_title("Collector 2: Initiative").click()
    press(page, "Remove from the fight")
    expect(page.locator(".others .primary")).to_have_text("End fight")
    press(page, "End fight")
    expect(players.locator(".comic h2")).to_have_text("The end")

    press(page, "Return")
    says(page, "Back to The Toll House")
    expect(page.locator(".board.rogue-game")).to_be_visible()
    session.refresh()
    assert session.stack == stood
    press(page, "Undo")
    says(page, "The fight is over")


def test_a_fight_is_tuned_by_its_forecast_and_then_played(server, browser, home):
    cast = "[{name: Vera, role: main, reflexes: 4, attack: pistol}, {name: Thug, count: 9, attack: knife}]"
    write_files(home / "scenarios", alley=f"game: blacksad\ntitle: The Alley\ncast: {cast}\n")
    page = visit(browser, f"{server.url}#prepare/scenarios/alley.yaml")
    win = page.locator(".fight-forecast .chance b").first
    before = gmkit.forecast("alley").win
    expect(win).to_have_text(percent(before))
    press(page, "50%")
    expect(page.locator(".suggestion")).to_contain_text("the most for 50% or better")
    press(page, "Use this")
    expect(win).not_to_have_text(percent(before))
    press(page, "Save")
    expect(page.locator(".notice")).to_contain_text("Saved as")
    after = gmkit.forecast("alley").win
    assert before < 0.5 <= after
    expect(win).to_have_text(percent(after))

    page = visit(browser, server.at(gmkit.start("alley")))
    press(page, f"Forecast: {percent(after)} to win")
    press(page, "Recover with Drive")
    expect(page.locator(".fight-forecast .chance b").first).to_have_text(
        percent(gmkit.forecast("alley", drive=False).win)
    )
    players = visit(browser, server.players)
    expect(players.locator(".comic")).to_contain_text("Vera")
    assert "to win" not in players.content()


def test_an_attack_with_counted_dice_takes_four_presses_and_a_group_takes_one(server, browser):
    cast = [{"name": "Vera", "role": "main", "reflexes": 4}, {"name": "Thug", "count": 3}]
    page = visit(browser, server.at(session_of(game="blacksad", cast=cast)))
    press(page, "My dice")
    page.evaluate("() => { window.presses = 0; addEventListener('pointerdown', () => presses++, true); }")
    for name in ("Target Thug 2", "Attack", "4 successes, 1 failure", "Apply"):
        press(page, name)
    says(page, "Vera hits Thug 2 for 4")
    assert page.evaluate("presses") == 4

    press(page, "All 3 attack")
    press(page, "Only the players' dice")
    says(page, "Page 2 begins")
    press(page, "Undo")
    says(page, "Thug 1 is up")
    press(page, "All 3 attack")
    says(page, re.compile(r"Thug: \d of 3 hit"))
