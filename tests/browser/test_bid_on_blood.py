import gmkit
from tests.harness import LAPTOP, TABLET, expect, out_of_sight, press, says, visit
from tests.stories.bid_on_blood import crowded

MAIN = ".board :is(.meter-button, .hand-card, .prompt-buttons .btn, .turn > header .btn)"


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
