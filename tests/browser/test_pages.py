"""Prepare, the players' screen and Replay, in a real browser."""

from playwright.sync_api import expect

import gmkit
from tests.harness import press, says, visit
from tests.playing import DATA


def test_notes_are_pasted_tuned_saved_and_played(browser, server, tmp_path):
    page = visit(browser, server.url)
    press(page, "Prepare")
    press(page, "Paste notes")
    page.get_by_label("Your notes", exact=True).fill((DATA / "notes.txt").read_text("utf-8"))
    press(page, "Make a draft")
    expect(page.locator(".by-zone b")).to_have_text(["0%"] * 3)
    press(page, "Party")
    page.get_by_role("textbox", name="Shadow dice").fill("7")
    expect(page.locator(".headline")).to_contain_text("12%")
    press(page, "75%")
    expect(page.locator(".advice")).to_contain_text("3, 3 and 3")
    press(page, "Use these")
    expect(page.locator(".headline")).to_contain_text("78%")

    page.reload()
    expect(page.locator(".headline")).to_contain_text("78%")
    with page.expect_download() as download:
        press(page, "Download")
    with page.expect_popup() as printed:
        press(page, "Print")
    expect(printed.value.locator("h1")).to_have_text("The Drowned Mint")
    press(page, "Save")
    expect(page.locator(".notice")).to_contain_text("Saved as the-drowned-mint.yaml")
    assert gmkit.load("the-drowned-mint") == gmkit.load(download.value.path())
    press(page, "Play")
    press(page, "Contest")
    says(page, "Light dice 3 → 2")

    press(page, "Lobby")
    press(page, "Prepare")
    (tmp_path / "large.yaml").write_bytes(b"#" * 12_000_000)
    page.get_by_label("Upload").set_input_files(tmp_path / "large.yaml")
    expect(page.locator(".notice")).to_contain_text("over the limit of 1 MB")
    page.get_by_label("Upload").set_input_files(DATA / "files" / "refused" / "tab-indent.yaml")
    expect(page.locator(".to-mend")).to_contain_text("Line 5")
    page.get_by_label("The scenario as YAML").fill((DATA / "files" / "clean.yaml").read_text("utf-8"))
    expect(page.locator(".by-zone")).to_contain_text("Causeway")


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
