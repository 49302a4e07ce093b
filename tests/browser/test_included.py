"""A bestiary is made, shared and changed without leaving Prepare."""

from playwright.sync_api import expect

import gmkit
from tests.harness import press, visit
from tests.playing import write_files


def test_a_file_of_shared_parts_is_made_filled_and_used(browser, server, home):
    write_files(home / "scenarios", keep="game: rogue-game\ntitle: Keep\nparty: {}\nzones: [Gate]\n")
    page = visit(browser, f"{server.url}#prepare/scenarios/keep.yaml")
    press(page, "+ Include a file")
    page.get_by_label("Name of a new file").fill("Bestiary")
    press(page, "Make it")
    press(page, "Open bestiary.yaml")
    expect(page.locator("aside")).to_contain_text("Shared parts")
    press(page, "Stat blocks")
    press(page, "Copy Stat blocks from another scenario")
    wanted = gmkit.load("the-toll-house").guards[0]
    page.get_by_label("Find by name or scenario").fill("toll house")
    page.get_by_role("dialog").get_by_role("button", name=wanted.name).click()
    expect(page.get_by_role("dialog")).to_contain_text(f"✓ {wanted.name}")
    page.keyboard.press("Escape")
    press(page, "Save")
    expect(page.locator(".notice")).to_contain_text("Saved as bestiary.yaml")
    page.go_back()
    press(page, "Stat blocks · 1")
    expect(page.locator(".included-item")).to_contain_text("From bestiary.yaml")
    press(page, "Save")
    expect(page.locator(".notice")).to_contain_text("Saved as keep.yaml")
    assert gmkit.load("keep").guards == (wanted,)
    assert wanted.name not in (home / "scenarios" / "keep.yaml").read_text("utf-8")
