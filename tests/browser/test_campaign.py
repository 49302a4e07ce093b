"""A campaign, played as a GM would."""

import shutil

import pytest
from playwright.sync_api import expect

import gmkit
from gmkit.engine.files import BUNDLED, home
from gmkit.pages.addresses import route_to
from gmkit.session import catalog
from tests.harness import LAPTOP, TABLET, Server, open_route, press, says, visit


def places_of_controls(page):
    return page.eval_on_selector_all(
        ".top .tools button", "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))"
    )


def test_one_party_plays_a_run_and_two_fights_across_a_restart_and_an_edit(browser):
    folder = home() / "scenarios"
    shutil.copytree(BUNDLED / "scenarios" / "wax", folder / "wax")
    for path in (BUNDLED / "scenarios").glob("wax-*.yaml"):
        shutil.copy(path, folder)

    with Server(home()) as server:
        page = visit(browser, server.url)
        press(page, "Play Wax and Wane 1")
        says(page, "The Candle Works begins.")
        for sentence in ("The Dipping Hall", "The Office", "The run is won"):
            page.keyboard.press("l")
            page.locator(".dialog .body .btn.big").first.click()
            says(page, sentence)
        press(page, "Next scene")
        page.locator(".dialog .choices .primary").click()
        says(page, "Tallow Lane begins, with Ida Quill, Big Osgood and Tuppence.")
        (log,) = catalog.logs()
        gmkit.resume(log).do("hurt", who="Tuppence", damage=6)
        says(page, "Tuppence takes 6 damage")
        page.context.close()

    with Server(home()) as server:
        page = visit(browser, server.url)
        press(page, "Resume")
        says(page, "Tuppence takes 6 damage")
        bestiary = folder / "wax" / "bestiary.yaml"
        bestiary.write_text(bestiary.read_text("utf-8").replace("count: 2", "count: 3"), "utf-8")
        press(page, "Bring in changes")
        says(page, "Brought in: Dipper › Count.")
        expect(page.locator(".board")).to_contain_text("Dipper 3")
        press(page, "End fight")
        press(page, "Next scene")
        press(page, "Wax and Wane 3")
        says(page, "The Alhambra begins")
        meters = gmkit.resume(log).meters
        assert (meters["Tuppence.resistance"], meters["Tuppence.health"]) == (9, 1)
        press(page, "Undo")
        expect(page.locator(".top h1")).to_contain_text("Tallow Lane")
        press(page, "Redo")
        says(page, "The Alhambra begins")

        open_route(page, route_to("replay", log))
        press(page, "Recap")
        press(page, "For the players")
        with page.expect_download() as download:
            press(page, "Text")
        recap = download.value.path().read_text("utf-8")
        story = [
            "Candle Works begins",
            "The run is won",
            "Lane begins",
            "Tuppence takes 6",
            "Alhambra begins",
        ]
        assert sorted(story, key=recap.rindex) == story
        assert [secret for secret in ("Cerise", "Brought in") if secret in recap] == []
        page.context.close()


@pytest.mark.parametrize("size", [LAPTOP, TABLET], ids=["laptop", "tablet"])
def test_the_campaign_s_buttons_come_and_go_without_moving_the_others(server, browser, size, tmp_path):
    file = tmp_path / "fight.yaml"
    text = f"game: blacksad\ntitle: {'A Very Long Title ' * 6}\ncast: [{{name: Sample, role: main}}, Thug]\n"
    file.write_text(text, "utf-8")
    page = visit(browser, server.at(gmkit.start(file)), size)
    before = places_of_controls(page)
    press(page, "Players")
    page.get_by_label("Their names").fill("Ada, Bo")
    page.keyboard.press("Enter")
    says(page, "The party is Ada and Bo.")
    press(page, "End fight", click_count=2)
    says(page, "The fight is over.")
    expect(page.get_by_role("dialog")).to_have_count(0)
    next_scene = page.get_by_role("button", name="Next scene")
    place = next_scene.bounding_box()
    file.write_text(f"{text}notes: Rain.\n", "utf-8")
    expect(page.get_by_role("button", name="Bring in changes")).to_be_visible()
    assert (places_of_controls(page), next_scene.bounding_box()) == (before, place)
    next_scene.click()
    press(page, "Rest first")
    page.keyboard.press("Escape")
    page.reload()
    next_scene.click()
    press(page, "The Toll House")
    says(page, "The party rests. The Toll House begins, with Ada and Bo.")
