import gmkit
from tests.browser.touch import controls_in, tap
from tests.harness import LAPTOP, TABLET, expect, out_of_sight, press, says, visit
from tests.playing import session_of
from tests.stories.bid_on_blood import crowded

MAIN = ".board :is(.meter-button, .hand-card, .prompt-bar .btn, .turn > header .btn)"


def all_in_sight(page):
    for size in TABLET, LAPTOP:
        page.set_viewport_size(size)
        assert out_of_sight(page, MAIN) == []


def step_through(page, *sentences):
    for sentence in sentences:
        page.keyboard.press("Space")
        says(page, sentence)


def test_three_bosses_play_to_a_winner(server, browser):
    session = gmkit.start("three-at-the-wake", seed=1)
    page = visit(browser, server.at(session))
    players = visit(browser, server.players)
    bosses = "Aunt Rosa", "Dutch", "Carmine"

    # The first turn is played by passing the laptop.
    for boss, card in zip(bosses, ("4000", "Carmine", "3000"), strict=True):
        page.locator(".hand").get_by_role("button", name=card).click()
        says(page, f"{boss} plays {card} face up.")
    for boss, card in zip(bosses, ("Carmine:", "1000:", "4000:"), strict=True):
        expect(page.locator(".curtain")).to_contain_text(f"Pass the laptop to {boss}")
        press(page, "Show my hand")
        press(page, card)
        expect(page.locator(".dialog [aria-pressed=true]")).to_have_count(1)
        press(page, "Lay it face down")
        says(page, f"{boss} plays a card face down.")
    page.reload()
    for screen in page, players:
        expect(screen.get_by_role("img", name="Face down")).to_have_count(3)
    step_through(page, "Aunt Rosa puts 4000 on Carmine.", "to hit Carmine", "turns on Aunt Rosa")
    expect(players.locator(".step-lines")).to_contain_text("7000 against 5000 is more than the hit")
    all_in_sight(page)
    step_through(page, "shoots one of Aunt Rosa’s generals", "Turn 2")

    # The rest are played with real cards.
    gang_up, duel = "er2aqe", "3d4s"
    for keys, ending in (gang_up, "Aunt Rosa is out"), (duel, "one of Dutch’s"), (duel, "takes the throne"):
        page.keyboard.press("p")
        for n, key in enumerate(keys):
            expect(page.locator(".entry .empty")).to_have_count(len(keys) - n)
            page.keyboard.press(key)
        expect(page.locator(".sum-up")).to_contain_text("Every pair is in.")
        press(page, "Reveal")
        press(page, "Skip to the end")
        says(page, ending)
    expect(players.locator(".call")).to_have_text("Carmine takes the throne")

    page.goto(server.at(crowded()))
    says(page, "Quill takes a seat.")
    all_in_sight(page)


def test_a_game_by_touch_keeps_its_secrets_and_its_win(server, browser):
    session = session_of(game="bid-on-blood", bosses=["Ada", "Bruno"])
    session.do("set", meter="Bruno.generals", value=1)
    page = visit(browser, server.at(session), TABLET, has_touch=True, is_mobile=True)
    players = visit(browser, server.players, {"width": 1920, "height": 1080})
    for boss, card in ("Ada", "4000"), ("Bruno", "slot 1"):
        tap(page, card)
        says(page, f"{boss} plays {card}")
    tap(page, "Show my hand")
    tap(page, "Bruno:")
    expect(page.locator(".dialog [aria-pressed=true]")).to_have_count(1)
    page.reload()
    for card, sentence in ("Bruno:", "Ada plays a card"), ("slot 2", "Bruno plays a card"):
        tap(page, "Show my hand")
        expect(page.locator(".sum-up")).to_contain_text("What goes with")
        tap(page, card, within=".dialog")
        expect(page.locator(".dialog [aria-pressed=true]")).to_have_count(1)
        laid = tap(page, "Lay it face down")
        says(page, sentence)
        assert controls_in(page, laid) == []
    tap(page, "Reveal")
    for sentence in "puts 4000", "to hit Bruno", "shoots":
        says(page, sentence)
        tap(page, "Next step")
    ended = tap(page, "End the turn")
    expect(players.locator(".call")).to_have_text("Ada takes the throne")
    says(page, "takes the throne")
    assert controls_in(page, ended) == []
    tap(page, "Bring back Bruno")
    expect(players.locator(".told")).to_contain_text("Bruno is brought back")
    expect(players.locator(".gm")).not_to_contain_text("throne")
    says(page, "Bruno generals")
    assert controls_in(page, ended) == []
