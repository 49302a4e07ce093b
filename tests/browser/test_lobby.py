"""The lobby of a GM with twelve sessions, two groups and long names."""

import shutil

import pytest
from playwright.sync_api import expect

import gmkit
from tests.harness import LAPTOP, TABLET, out_of_sight, press, says, visit
from tests.playing import write_files
from tests.test_lobby import played, titled

from .test_access import in_both_themes
from .test_legibility import faults

LONG = "The Thursday Night Irregulars of Upper Llanfairpwllgwyngyllgogerychwyrndrobwll, second season"
GROUPS = {LONG: "Bartholomew Featherstonehaugh III, Zoë, Maximiliana von Hohenzollern", "Fridays": "Kit, Abe"}


def fill(home):
    write_files(home / "scenarios", loose=titled(LONG), junk="[")
    write_files(home / "scenarios" / "winter", **{f"act-{n}": titled(f"Castle Vharn {n}") for n in range(6)})
    for _ in range(4):
        played("the-drowned-bell")
        for name, party in GROUPS.items():
            path = played("fog-on-pier-nine", name=name, party=party).path
    shutil.copy(path, path.with_stem(f"{path.stem} (Ann's conflicted copy 2027-01-04)"))
    gmkit.start("witchmother")


@pytest.mark.parametrize("size", [LAPTOP, TABLET], ids=["laptop", "tablet"])
def test_a_full_lobby_is_tidied_searched_and_played_from(browser, server, home, size):
    fill(home)
    page = visit(browser, server.url, size, has_touch=size == TABLET)

    def check():
        assert faults(page) + in_both_themes(page) == []

    check()
    press(page, "Name The Drowned Bell")
    page.get_by_label("A name").fill("Cousins")
    check()
    page.keyboard.press("Enter")
    press(page, "Put away Cousins")
    expect(page.locator(".notice")).to_contain_text("“Cousins” is put away")
    check()
    page.reload()
    press(page, "Put away 1")
    press(page, "Bring back Cousins")
    expect(page.get_by_role("button", name="Resume Cousins")).to_be_visible()

    page.get_by_label("Search").press_sequentially("cousins")
    expect(page.locator(".card h3")).to_have_text(["Cousins"])
    page.get_by_label("Search").fill("xyzzy")
    expect(page.get_by_role("status")).to_have_text("Nothing matches “xyzzy”.")
    page.get_by_label("Search").fill("heron")
    press(page, "Play Last Call")
    page.get_by_role("dialog").wait_for()
    check()
    page.keyboard.press("1")
    says(page, "begins, with Kit and Abe")


def test_a_laptop_shows_a_new_gm_every_sample_and_two_presses_roll(browser, server):
    page = visit(browser, server.url)
    expect(page.locator(".card", has_text="The Toll House")).to_be_visible()
    assert out_of_sight(page, ".card .start") + faults(page) == []
    press(page, "Play Stronghold")
    press(page, "Contest")
    says(page, "Shadow dice 7 → 6")
