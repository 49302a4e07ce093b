"""A GM's own castle, from pasted notes to the last zone."""

from playwright.sync_api import expect

from tests.harness import press, says, visit
from tests.pictures import picture, picture_size

NOTES = """# Castle Rook
## Ward
> Torches **gutter** along the wall.

Obstacles:
- A portcullis
## Sewers
Exits: Chapel
## Battlements
## Chapel
"""


def test_pasted_notes_are_given_a_branch_a_picture_and_a_clock_and_then_tuned_and_played(server, browser):
    page = visit(browser, server.url)
    press(page, "Prepare")
    press(page, "Paste notes")
    page.get_by_label("Your notes", exact=True).fill(NOTES)
    press(page, "Read them")
    expect(page.locator(".understood")).to_contain_text("Battlements")
    press(page, "Make a draft")
    expect(page.locator(".to-fix")).to_contain_text("Nothing leads to Battlements")

    press(page, "Zones")
    for name in ("Sewers", "Battlements"):
        page.get_by_role("group", name="Exits").get_by_role("button", name=name).click()
    expect(page.locator(".to-fix")).to_have_count(0)
    expect(page.locator(".advice .route-map.branching .zone")).to_have_count(4)
    file = {"name": "ward.png", "mimeType": "image/png", "buffer": picture()}
    page.locator(".picture-field input").first.set_input_files(file)
    assert picture_size(page, ".picture-field .picture") == [40, 30]

    press(page, "Counters")
    press(page, "Add to Counters")
    page.get_by_role("textbox", name="Name").fill("Dawn")
    page.get_by_role("textbox", name="Out of").fill("4")
    page.get_by_label("Goes up every").select_option("zone")
    page.get_by_label("Show the players").check()
    press(page, "Party")
    page.get_by_role("textbox", name="Shadow dice").fill("7")
    press(page, "25%")
    expect(page.locator(".advice")).to_contain_text("4, 4, 4 and 4")
    press(page, "Use these")
    expect(page.locator(".headline")).to_contain_text("4 Light")
    expect(page.locator(".headline .chance b")).to_have_text("26%")

    press(page, "Play")
    expect(page.locator(".outlook .chance b")).to_have_text("26%")
    players = visit(browser, server.players)
    press(page, "Show: the picture of Ward")
    press(page, "Show: the text")
    expect(players.locator(".words strong")).to_have_text("gutter")
    assert picture_size(players, ".picture") == [40, 30]

    press(page, "Battlements")
    expect(page.get_by_role("dialog")).to_contain_text("4 Light Dice. It leads to Chapel.")
    page.keyboard.press("Escape")
    press(page, "Leave zone")
    expect(page.locator(".way > :first-child")).to_contain_text(["% to get through"] * 2)
    press(page, "Hidden: the way to Sewers")
    press(page, "Refill")
    says(page, "enters Sewers")
    expect(players.locator(".route-map.across .zone")).to_have_text(["✓ Ward", "Sewers"])
    expect(players.locator("body")).to_contain_text("Dawn")
    expect(page.locator(".counter-line")).to_contain_text("1/4")
    assert "Chapel" not in players.content()
    for name in ("Leave zone", "Press on", "Finish", "The party gets through"):
        press(page, name)
    expect(players.locator(".ending")).to_have_text("The run is won")
    assert "Battlements" not in players.content()
