"""Prepare in a real browser: whatever is typed goes where it was meant to, and is kept."""

import re

import pytest
from playwright.sync_api import expect

import gmkit
from tests.harness import press, says, visit
from tests.playing import DATA
from tests.prepare import COMMENTED


@pytest.fixture
def file(home):
    (home / "scenarios").mkdir(parents=True, exist_ok=True)
    (home / "scenarios" / "salt.yaml").write_text(COMMENTED, "utf-8")
    return home / "scenarios" / "salt.yaml"


@pytest.fixture
def page(browser, server, file):
    return visit(browser, f"{server.url}#prepare/scenarios/salt.yaml")


def box(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def save(page):
    page.keyboard.press("Control+s")
    expect(page.locator(".notice")).to_contain_text("Saved as")


def test_notes_are_pasted_tuned_saved_and_played(browser, server, tmp_path):
    page = visit(browser, server.url)
    press(page, "Prepare")
    press(page, "Paste notes")
    page.get_by_label("Your notes", exact=True).fill((DATA / "notes.txt").read_text("utf-8"))
    press(page, "Read them")
    expect(page.locator(".understood")).to_contain_text("Smelting Hall")
    press(page, "Make a draft")
    expect(page.locator(".by-zone b")).to_have_count(3)
    press(page, "Party")
    page.get_by_role("textbox", name="Shadow dice").fill("7")
    for spend in (4, 5):
        press(page, "Raise the Light Dice that the odds assume")
        expect(page.locator(".headline")).to_contain_text(f"{spend} Light")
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
    expect(page.locator(".to-fix")).to_contain_text("Line 5")
    page.get_by_label("The scenario as YAML").fill((DATA / "files" / "clean.yaml").read_text("utf-8"))
    expect(page.locator(".by-zone")).to_contain_text("Causeway")


def test_typing_goes_on_through_a_first_save_and_back_leaves_the_editor(browser, server):
    page = visit(browser, f"{server.url}#prepare")
    press(page, "New: The Rogue Game")
    box(page, "Notes").press_sequentially("A secret. ")
    page.keyboard.press("Control+s")
    page.keyboard.type("The spy ", delay=30)
    expect(page).to_have_url(re.compile("a-new-run.yaml$"))
    page.keyboard.type("plays dead.")
    expect(box(page, "Notes")).to_have_value("A secret. The spy plays dead.")
    save(page)
    assert gmkit.load("a-new-run").notes == "A secret. The spy plays dead."
    page.go_back()
    expect(page.locator("h1")).to_have_text("Prepare a scenario")
    page.go_forward()
    expect(box(page, "Notes")).to_have_value("A secret. The spy plays dead.")


def test_what_is_typed_straight_after_add_names_the_new_thing(page, file):
    press(page, "Zones")
    for title, name in [("Zones", "Spy post"), ("Obstacles", "Deep pit"), ("Guards", "A sleepy page")]:
        press(page, f"Add to {title}")
        page.keyboard.type(name)
        expect(page.locator("input:focus")).to_have_value(name)
    save(page)
    zone = gmkit.load(file).zones[-1]
    assert (zone.name, zone.obstacles[0].name, zone.guards[0].name) == (
        "Spy post",
        "Deep pit",
        "A sleepy page",
    )


def test_refused_text_stays_in_its_box_after_a_reload(page):
    press(page, "Zones")
    box(page, "Name").first.clear()
    page.keyboard.type("Stair")
    box(page, "Notes").press_sequentially("Wet")
    press(page, "Stat blocks")
    box(page, "Reaction").fill("1-3: Runs\n1-3: Hides")
    expect(page.locator(".to-fix")).to_contain_text("twice")
    expect(page.locator(".to-fix li")).to_have_count(3)
    page.reload()
    press(page, "Stat blocks")
    expect(box(page, "Reaction")).to_have_value("1-3: Runs\n1-3: Hides")
    press(page, "Zones")
    expect(box(page, "Name").first).to_have_value("Stair")


def test_ctrl_z_undoes_typing_and_a_removal_from_before_a_reload(page):
    press(page, "Zones")
    press(page, "Remove Causeway")
    expect(page.locator("nav")).to_contain_text("Zones · 2")
    page.reload()
    press(page, "Stat blocks")
    table = box(page, "Reaction").input_value()
    box(page, "Reaction").fill("1-3:Runs\n4-6:Hides\n")
    page.keyboard.press("Control+z")
    expect(box(page, "Reaction")).to_have_value(table)
    page.keyboard.press("Control+z")
    expect(page.locator("nav")).to_contain_text("Zones · 3")
    page.keyboard.press("Control+Shift+z")
    expect(page.locator("nav")).to_contain_text("Zones · 2")


def test_pasted_notes_outlast_escape_back_and_a_reload(browser, server):
    page = visit(browser, server.url)
    press(page, "Prepare")
    press(page, "Paste notes")
    box(page, "Your notes").fill("The Mint\n\nQuay")
    for leave in (lambda: page.keyboard.press("Escape"), page.reload):
        leave()
        press(page, "Paste notes")
        expect(box(page, "Your notes")).to_have_value("The Mint\n\nQuay")
    page.go_back()
    press(page, "Prepare")
    press(page, "Paste notes")
    expect(box(page, "Your notes")).to_have_value("The Mint\n\nQuay")


def test_a_hand_edit_shows_in_the_open_editor(page, file):
    box(page, "Title").fill("Mine")
    expect(page.locator("h1")).to_contain_text("Mine")
    file.write_text(COMMENTED.replace("Light Dice: 3", "Light Dice: 1"), "utf-8")
    expect(box(page, "Light Dice")).to_have_value("1")
    file.write_text(COMMENTED.replace('"The Salt Tower"', "Theirs"), "utf-8")
    press(page, "Use the file")
    expect(box(page, "Title")).to_have_value("Theirs")
