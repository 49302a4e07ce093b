"""Read-aloud text and pictures in a real browser, from Prepare to the players' screen."""

from playwright.sync_api import expect

import gmkit
from gmkit.engine.picture import picture_key
from tests.harness import LAPTOP, TABLET, press, says, visit
from tests.pictures import picture, picture_size
from tests.playing import session_of, write_files

from .test_access import serious
from .test_legibility import PHONE, TELEVISION, faults

HAND_OVER = """(element, [kind, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "Map.png", {type: "image/png"}));
    const options = {bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data};
    element.dispatchEvent(kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
}"""


def test_a_picture_goes_from_prepare_to_the_players_only_while_it_is_shown(server, browser, home):
    write_files(home / "scenarios", keep="game: rogue-game\ntitle: Keep\nparty: {}\nzones: [Ward, Chapel]\n")
    page = visit(browser, f"{server.url}#prepare/scenarios/keep.yaml")
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    page.reload()
    page.get_by_label("Read aloud").fill("Night **falls**.")
    page.get_by_label("Read aloud").evaluate(HAND_OVER, ["paste", list(picture((60, 20), "blue"))])
    assert picture_size(page, ".picture-field .picture") == [60, 20]
    press(page, "Zones")
    expect(page.locator(".item-form h2")).to_have_text("Ward")
    page.locator(".picture-field").evaluate(HAND_OVER, ["drop", list(picture())])
    assert picture_size(page, ".picture-field .picture") == [40, 30]
    press(page, "Play")
    assert picture_size(page, ".handouts .picture") == [40, 30]

    players = visit(browser, server.players)
    scenario = gmkit.resume(next((home / "sessions").glob("*.jsonl"))).scenario

    def statuses():
        keys = [picture_key(each.image) for each in (scenario.zones[0], scenario)]
        return [players.request.get(f"{server.players}pictures/{key}").status for key in keys]

    assert statuses() == [404, 404]
    press(page, "Show: the picture of Ward")
    press(page, "Show: the text")
    expect(players.locator(".stage strong")).to_have_text("falls")
    assert picture_size(players, ".picture") == [40, 30]
    assert statuses() == [200, 404]
    page.keyboard.press(".")
    expect(players.locator(".curtain")).to_be_visible()
    assert statuses() == [404, 404]
    press(page, "Curtain")
    press(page, "Leave zone")
    press(page, "Press on")
    says(page, "Chapel")
    expect(players.locator(".where")).to_have_text("Chapel")
    assert statuses() == [404, 404]
    assert sum(isinstance(frame, bytes) and b"JFIF" in frame for frame in received) == 2, "each is sent once"


def test_long_text_and_many_pictures_can_be_read(server, browser, home):
    (home / "scenarios").mkdir(parents=True, exist_ok=True)
    for n in range(7):
        (home / "scenarios" / f"{n}.png").write_bytes(picture((300 + n, 400)))
    text = "## The gate\n\n" + "The rain has not let up for **three days**, and the river is rising. " * 14
    guards = [{"name": f"{n} of the Night Watch", "image": f"{n}.png"} for n in range(1, 7)]
    zone = {"name": "The Undercroft", "read_aloud": text, "image": "0.png", "guards": guards}
    session = session_of(game="rogue-game", read_aloud="Night falls.", party={}, zones=[zone])
    session.do("show", what="read_aloud")
    session.do("show", what="image", of="1 of the Night Watch")
    assert faults(visit(browser, server.at(session), LAPTOP)) == []
    assert faults(visit(browser, server.at(session), TABLET, has_touch=True, is_mobile=True), target=32) == []
    assert faults(visit(browser, server.players, PHONE)) == []
    television = visit(browser, server.players, TELEVISION)
    assert faults(television, text=20) == []
    assert television.eval_on_selector(".stage", "stage => stage.scrollHeight <= stage.clientHeight")
    session.do("show", what="read_aloud")
    expect(television.locator(".beside-game .where")).to_have_text("The Undercroft")
    assert faults(television, text=20) + serious(television) == []
