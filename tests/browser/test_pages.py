"""The players' screen and Replay, in a real browser."""

from playwright.sync_api import expect

from tests.harness import press, says, visit


def test_the_gm_and_the_players_side_by_side_and_then_a_replay(browser, server):
    players = visit(browser, server.players)
    expect(players.locator("h1")).to_have_text("The table is being set.")
    page = visit(browser, server.url)
    press(page, "Play Stronghold")
    expect(players.locator(".where")).to_have_text("Fields")
    before = players.content()
    press(page, "React: Blink Dogs")
    says(page, "Shriek")
    assert players.content() == before
    press(page, "Hidden: A moat")
    expect(players.locator(".seen")).to_have_text("ObstaclesA moat, twenty feet across")
    press(page, "Contest")
    expect(players.locator(".count")).to_contain_text("6 Shadow Dice")
    assert not any(secret in players.content() for secret in ["Blink Dogs", "Courtyard", "Spiked", "Shriek"])
    press(page, "Leave zone")
    press(page, "Press on")
    expect(players.locator(".where")).to_have_text("Wall and Courtyard")

    press(page, "Replay the whole log")
    expect(page.locator(".legend")).to_contain_text("Move 4 of 4")
    page.keyboard.press("ArrowLeft")
    says(page, "Shadow dice 7 → 6")
    page.locator(".plot").click(position={"x": 2, "y": 20})
    says(page, "begins")
    press(page, "Fast")
    page.keyboard.press("Space")
    expect(page.locator(".legend")).to_contain_text("Move 4 of 4")
    press(page, "Recap")
    press(page, "For the players")
    with page.expect_download() as download:
        press(page, "Web page")
    recap = download.value.path().read_text("utf-8")
    assert ("Wall and Courtyard" in recap, "Blink" in recap) == (True, False)
    page.keyboard.press("Escape")
    press(page, "Back a move")
    press(page, "Play on from here")
    expect(players.locator(".where")).to_have_text("Fields")
