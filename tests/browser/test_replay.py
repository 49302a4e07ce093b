"""Replay in a real browser: its address, its keys, and moves from another window."""

import re

from playwright.sync_api import expect

import gmkit
from tests.harness import press, says, visit


def session_of_notes(count):
    session = gmkit.start("witchmother")
    for n in range(1, count + 1):
        session.do("note", text=f"Note {n}")
    return session


def test_a_reload_keeps_the_move_and_back_leaves_in_one_step(server, browser):
    session_of_notes(8)
    page = visit(browser, server.url)
    press(page, "Replay Stronghold")
    says(page, "Note 8")
    for _ in range(5):
        page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(re.compile(r"\?move=3$"))
    page.reload()
    says(page, "Note 3")
    page.go_back()
    expect(page.get_by_role("heading", name="Carry on")).to_be_visible()


def test_space_plays_after_a_drag(server, browser):
    page = visit(browser, server.at(session_of_notes(40), "replay"))
    track = page.get_by_role("slider", name="Move").bounding_box()
    page.mouse.move(track["x"] + track["width"] * 0.9, track["y"] + 10)
    page.mouse.down()
    page.mouse.move(track["x"], track["y"] + 10, steps=5)
    page.mouse.up()
    expect(page.locator(".legend")).to_contain_text("Move 0 of 40")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_moves_from_another_window_are_seen_and_kept(server, browser):
    session = session_of_notes(1)
    page = visit(browser, server.at(session, "replay"))
    says(page, "Note 1")
    session.do("note", text="Note 2")
    session.do("note", text="Note 3")
    says(page, "Note 3")
    press(page, "Play on from here")
    expect(page).to_have_url(re.compile("#table/"))
    assert gmkit.resume(session.path).last.says == "Note 3"
