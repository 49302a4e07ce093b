"""What the tests of Prepare share."""

from gmkit.pages.addresses import route_to
from gmkit.pages.prepare.page import Editor
from gmkit.pages.prepare.start import ScenarioList
from gmkit.pages.routes import open_page
from gmkit.ui.actions import call
from tests.playing import DATA

HANDWRITTEN = """\
# My tower. Do not lose this.
Game: The Rogue Game
Title: Salt   # working title

Light Dice: 3  # was 5
party: {shadow_dice: 6}
zones:
# the wet one
- name: Causeway
  obstacles:
     - Tide pools  # splash
     - "Sign # 2"
  guards: [Warden]

# the dry one
- Lamp room
guards:
- name: Warden
  reaction: Rings the bell
# The end.
"""
COMMENTED = (DATA / "files" / "commented.yaml").read_text("utf-8")
SAVE, UNDO = call(Editor.on_save), call(Editor.on_undo)


def editor(path):
    page = open_page(route_to("prepare", path))
    page.poll()  # as a screen does
    return page


def presses(page, *acts):
    for does in acts:
        assert page.press(does) is not False, page.notice


def blank(game="rogue-game"):
    return open_page(open_page("prepare").press(call(ScenarioList.on_new, game)).route)


def typed(text, *where):
    return call(Editor.on_edit, where, text)


def faults(page):
    return [fault.message for fault in page.draft.now.faults]
