"""The dialogs of Prepare and Replay can be read and pressed on a tablet, in both themes."""

import gmkit
from tests.browser.test_access import in_both_themes
from tests.browser.test_legibility import faults
from tests.harness import TABLET, open_route, press, visit

LONG = "The flooded undercroft beneath the old customs house"


def test_dialogs_faults_and_included_parts(browser, server):
    page, found = visit(browser, f"{server.url}#prepare", TABLET, has_touch=True, is_mobile=True), []

    def check(selector, root=".dialog"):
        page.locator(selector).first.wait_for()
        found.extend(faults(page, target=32, root=root) + in_both_themes(page))

    press(page, "Paste notes")
    page.get_by_label("Your notes", exact=True).fill(f"# Ledger\n## {LONG}\nGuards: Eel\n## Quay\n- A gate")
    press(page, "Read them")
    check(".understood li")
    press(page, "Make a draft")
    press(page, "+ Include a file")
    check(".dialog input")
    page.get_by_label("Name of a new file").fill(LONG)
    press(page, "Make it")
    page.locator(".included").wait_for()
    page.get_by_role("textbox", name="Light Dice", exact=True).fill("lots")
    check(".to-fix li", ".gm")
    press(page, "Stat blocks")
    press(page, "Copy Stat blocks from")
    check(".dialog .choices")

    session = gmkit.start("witchmother")
    session.do("note", text=LONG * 3)
    open_route(page, f"replay/sessions/{session.path.name}")
    check(".transport", ".time")
    press(page, "Recap")
    press(page, "Reword")
    check(".previously textarea")
    assert found == []
