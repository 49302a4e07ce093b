"""Roguish in a real browser, and with it the drawing pad."""

import re

from playwright.sync_api import expect

from gmkit.engine.doodle import parse_strokes
from gmkit.games.roguish import storage
from tests.harness import LAPTOP, TABLET, out_of_sight, press, says, visit
from tests.playing import session_of


def draw(page, *points):
    """A stroke through points on the card, which is 300 by 200."""
    box = page.locator("[data-doodle]").bounding_box()
    for n, (x, y) in enumerate(points):
        page.mouse.move(box["x"] + x * box["width"] / 300, box["y"] + y * box["height"] / 200)
        if not n:
            page.mouse.down()
    page.mouse.up()


def test_a_whole_game_by_touch_beside_the_players_screen(server, browser, home):
    session = session_of(
        game="roguish",
        heroes=["Ann", {"name": "Bo", "calling": "rogue"}],
        rooms=[{"name": "Stairwell", "stairs": True, "monster": True, "chest": True}],
        treasures=["Spoon"],
    )
    page = visit(browser, server.at(session), TABLET, has_touch=True)
    screen = visit(browser, server.players, {"width": 1920, "height": 1080})

    def play(name, result):
        page.get_by_role("button", name=re.compile(f"^{name}")).last.tap()
        says(page, result)

    press(page, "1 rooms 0 used")
    draw(page, (10, 10), (90, 90))
    press(page, "Clear")
    draw(page, (50, 150), (150, 30), (250, 150))
    draw(page, (20, 20), (40, 40))
    press(page, "Undo stroke")
    page.get_by_label("Name", exact=True).fill("Wyrm")
    page.get_by_label("Chest").check()
    press(page, "Last level", force=True)  # it is dimmed, and only says why
    expect(page.locator(".notice")).to_contain_text("room pile is empty")
    expect(page.get_by_label("Chest")).to_be_checked()
    page.locator(".dialog .btn", has_text="§").click()
    page.locator(".rulebook").wait_for()
    page.keyboard.press("Escape")
    press(page, "Make a card")
    page.get_by_role("dialog").get_by_role("button", name="Monsters").click()  # the doodle and name stay
    page.get_by_label("Rank").select_option("legendary")
    play("Shuffle it in", "A new monster")
    expect(page.locator("[data-doodle] path")).to_have_attribute("d", "")
    press(page, "Close")
    session.refresh()
    assert parse_strokes(session.scene_log().blobs[session.state.doodles["monsters/Made 1"]]) == [
        [(50, 150), (50, 150), (150, 30), (250, 150)]
    ]

    play("Open west: Entrance", "Ann meets a legend, and is level 2")
    press(page, "Make an item")
    play("Award it", "Ann earns a new item")
    for size in (LAPTOP | {"height": 668}, LAPTOP, TABLET):
        page.set_viewport_size(size)
        assert out_of_sight(page, ".board :is(.meter-button, .back, .btn, .hero > b):not(.compass *)") == []

    play("Hit", "it hits back")
    draw(page, (1, 5), (299, 5), (299, 18), (1, 18))
    play("It is defeated", "Wyrm is defeated")
    play("Keep the wound", "Ann's card is 12% covered")
    press(page, "What now?")
    page.get_by_role("dialog").wait_for()
    play("Descend", "depth 2")
    press(page, "What now?")
    page.get_by_role("dialog").wait_for()
    play("Shuffle back", "The room pile")
    play("Open a door", "Something lurks")
    press(page, "What now?")
    page.get_by_role("dialog").wait_for()
    play("Shuffle back", "The monster pile")
    play("Draw it", "Wyrm")
    play("Hit", "Bo hits Wyrm")
    draw(page, (20, 180), (90, 180))
    play("Scribble for me", "Bo's card is")
    play("Hit", "Ann hits Wyrm")
    play("Scribble for me", "Ann's card is")
    press(page, "Wound")
    draw(page, (200, 100), (250, 100))
    press(page, "Dies")
    press(page, "500")
    expect(page.get_by_label("Score: whatever")).to_have_value("500")
    play("Onto the fridge", "Bo dies, at level 1 with a score of 500")
    press(page, "Choose how")
    play("Be a ghost", "returns as a ghost")
    play("Defeated", "Wyrm is defeated")
    play("Loot", "Spoon")
    press(page, "What now?")
    page.get_by_role("dialog").wait_for()
    play("Last level", "the last level")
    play("End the game", "The game ends at depth 2")
    page.locator(".fridge button").tap()
    page.get_by_label("Score: whatever").fill("1,250")
    play("Keep the score", "Ann claims a score of 1,250")
    expect(screen.locator(".fridge strong")).to_have_text(["1,250", "500"])
    _, bo = storage.past_heroes(home)
    drawn, _, fatal = parse_strokes(bo.wounds)
    assert (drawn[-1], fatal[-1]) == ((90, 180), (250, 100))


def test_a_new_hero_keeps_their_name_and_portrait_when_the_calling_changes(server, browser):
    session = session_of(game="roguish")
    page = visit(browser, server.at(session))
    press(page, "Make a hero")
    draw(page, (10, 10), (90, 90))
    page.get_by_label("Name: your own").fill("Di")
    press(page, "For power")
    expect(page.get_by_role("dialog")).to_contain_text("Pointy hat")
    press(page, "Enter the dungeon")
    says(page, "Di the wizard")
    session.refresh()
    assert session.scene_log().blobs[session.state.acting.portrait] == "M10 10L10 10L90 90"


def test_a_drawing_that_is_cleared_stays_cleared(server, browser):
    session = session_of(game="roguish", heroes=[{"name": "Ann", "portrait": "M10 10L90 90"}])
    one_scribble = session.do("scratch")
    session.do("scratch")
    page = visit(browser, server.at(session))
    for name in ("Wound", "Clear", "Scribble for me"):
        press(page, name)
    says(page, one_scribble)
    for name in ("Ann's card", "Portrait and name", "Clear", "Keep it"):
        press(page, name)
    says(page, "drawn again")
    session.refresh()
    assert session.state.acting.portrait == ""
