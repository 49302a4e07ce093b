"""The stronghold, and the frame, in a real browser."""

import re

from playwright.sync_api import expect

import gmkit
from gmkit import games
from gmkit.pages.addresses import route_to
from gmkit.testing.presses import AWKWARD_NAMES
from tests.harness import LAPTOP, TABLET, open_route, out_of_sight, press, says, visit
from tests.stories import of


def test_the_stronghold_from_the_lobby_to_an_ending(browser, server):
    page, asked = browser.new_context(viewport=LAPTOP).new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    press(page, "Play Stronghold")
    press(page, "Contest")
    says(page, "Shadow dice 7 → 6")
    rolled = page.locator(".result").inner_text()
    for size in (TABLET, LAPTOP):
        page.set_viewport_size(size)
        assert out_of_sight(page, ".meter-button, .moves .btn, .top .btn:visible") == []

    page.keyboard.press("z")
    says(page, "begins")
    page.keyboard.press("y")
    says(page, "Shadow dice")
    page.reload()
    expect(page.locator(".result")).to_have_text(rolled, use_inner_text=True)
    page.keyboard.press("z")
    says(page, "begins")

    press(page, "My dice")
    press(page, "Contest")
    page.get_by_label("A ? leaves a die").fill("21 3 12")
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text("Light Die (d20) cannot show 21")
    page.get_by_label("A ? leaves a die").fill("17 3 12")
    page.keyboard.press("Enter")
    says(page, "Shadow 12 loses to Light 17")
    press(page, "Leave zone")
    press(page, "Boost to d20")
    says(page, "enters Wall and Courtyard")
    press(page, "Contest")
    for face in ("Die 1, Light Die 2", "Die 2, Shadow Die 9", "Die 3, Shadow Die 4"):
        page.get_by_role("button", name=face, exact=True).click()
    says(page, "Shadow 9 beats Light 2")
    press(page, "Leave zone")
    press(page, "Refill")
    press(page, "React: The Mother's Daemon")
    press(page, "Die 1, Reaction die 6")
    says(page, "Rouses the Witchmother")
    press(page, "Finish")
    press(page, "The party gets through")
    says(page, "The run is won")
    press(page, "Lobby")
    expect(page.locator(".card").first).to_contain_text("Won in Interior")
    assert [url for url in asked if not url.removeprefix("blob:").startswith(server.origin)] == []


def test_typing_fires_no_key_a_double_click_rolls_once_and_names_stay_text(browser, server):
    session = gmkit.start("witchmother")
    page = visit(browser, server.at(session))
    note = "".join(
        page.eval_on_selector_all("[data-key]", "all => all.map(each => each.dataset.key)")
    ) + " ".join(AWKWARD_NAMES)
    page.get_by_label("A note for the log").press_sequentially(note)
    page.keyboard.press("Enter")
    says(page, note)
    expect(page.get_by_label("A note for the log")).to_have_value("")
    page.get_by_role("button", name=re.compile("^Contest")).dblclick(delay=60)
    page.get_by_label("Dice: 2d6+3").fill("1D20+4")
    page.get_by_role("button", name="Roll", exact=True).dblclick(delay=60)
    says(page, "1d20+4 rolls")
    expect(page.locator(".notice")).to_have_count(0)
    press(page, "List the keys")
    expect(page.get_by_role("dialog")).to_contain_text("Leave zone")
    assert list(gmkit.resume(session.path).frame().move) == ["start", "note", "contest", "roll"]


def test_keys_typed_ahead_of_a_redraw_reach_what_it_shows(browser, server):
    session = gmkit.start("witchmother")
    page = visit(browser, server.at(session))
    page.keyboard.type("lrmc19 4 11\n")
    says(page, "Shadow 11 loses to Light 19")
    assert list(gmkit.resume(session.path).frame().move) == ["start", "next_zone", "contest"]


def test_a_page_patched_many_times_equals_one_drawn_afresh(browser, server):
    page = visit(browser, server.url)
    for game in games.every():
        route = route_to("table", of(game).crowded().path)
        open_route(page, route)
        keys = list(of(game).KEYS)
        for key in [*keys, "?", "Escape", *keys, keys[0], "=", "Escape", "x"]:
            page.keyboard.press(key)
        press(page.get_by_role("dialog"), "d20")
        says(page, "d20 rolls")
        expect(page.locator(".journal li").first).to_contain_text("d20 rolls")
        patched = page.evaluate_handle("document.querySelector('.table').cloneNode(true)")
        open_route(page, "replay")
        open_route(page, route)
        page.wait_for_function("old => old.isEqualNode(document.querySelector('.table'))", arg=patched)


def test_two_windows_follow_each_other_and_neither_overwrites(browser, server):
    session = gmkit.start("witchmother")
    one, other = (visit(browser, server.at(session)) for _ in range(2))
    press(one, "Next round")
    says(other, "Round 2")
    press(other, "Next round")
    says(one, "Round 3")
    # This window's next press claims to have been made on the board as it was two moves ago.
    one.evaluate("document.querySelector('.gm').dataset.stamp = 0")
    press(one, "Next round")
    expect(one.locator(".notice")).to_contain_text("Another window moved first")
    assert gmkit.resume(session.path).meters["round"] == 3
