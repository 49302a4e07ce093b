"""The dashboard in Firefox, and in WebKit, which Safari is built on."""

import pytest

import gmkit
from tests import webdriver
from tests.harness import Server, installed_browser

PREPARE = "#prepare/bundled/witchmother.yaml"
NOTES = '//label[contains(., "Notes")]//textarea'


@pytest.fixture(scope="module", params=[webdriver.firefox, webdriver.webkit], ids=["firefox", "webkit"])
def window(request, tmp_path_factory):
    with installed_browser(request.param(tmp_path_factory.mktemp("profile"))) as opened:
        yield opened


@pytest.fixture
def server(window, home):
    with Server(home) as running:
        yield running
        window.open("about:blank")


def test_a_move_is_played_saved_and_shown_to_the_players(window, server, home):
    window.open(server.url)
    window.wait_for_text("Stronghold")
    assert window.run("return document.querySelector('.tools').offsetHeight") < 50  # one row of buttons
    window.press("Play Stronghold")
    window.press("Contest")
    window.wait_for_text("Shadow dice 7 → 6")
    [log] = (home / "sessions").glob("*.jsonl")
    assert gmkit.resume(log).meters["shadow_dice"] == 6
    window.open(server.players)
    window.wait_for_text("6 Shadow Dice")


def test_a_scenario_is_edited_saved_and_printed(window, server, home):
    window.open(server.url + PREPARE)
    window.type(NOTES, "The spy is Zoë.")
    window.press("Save")
    window.wait_for_text("Saved as")
    [saved] = (home / "scenarios").glob("*.yaml")
    assert "The spy is Zoë." in gmkit.load(saved).notes

    window.press("Print")
    with window.popup():
        window.wait_for_text("Stronghold of the Witchmother", "h1")


def test_a_text_box_is_as_high_as_its_text(window, server):
    window.open(server.url + PREPARE)
    window.type(NOTES, webdriver.ENTER.join(["one", "two", "three", "four"]))
    assert "one\ntwo" in window.run("return document.activeElement.value")
    window.wait_until(
        "[...document.querySelectorAll('textarea')].every(box => box.scrollHeight <= box.offsetHeight)"
    )


def test_play_goes_on_after_back_from_another_site(window, server):
    window.open(server.at(gmkit.start("witchmother")))
    window.press("Next round")
    window.wait_for_text("Round 2")
    window.open(server.players)
    window.wait_for_text("Fields")
    window.command("Back")
    window.press("Next round")
    window.wait_for_text("Round 3")
    assert "not answering" not in window.run("return document.body.innerText")
