import pytest

import gmkit
from gmkit import games
from gmkit.pages.addresses import route_to
from gmkit.pages.prepare.form_page import SECTION
from gmkit.pages.routes import open_page

from . import assert_same, copy_home, expected, module_of

DRAFTS = expected("drafts.json")


def as_released(scenario):
    return module_of(games.find(scenario.game)).scenario(scenario)


@pytest.mark.parametrize("name", DRAFTS)
def test_a_released_draft_opens_whole(name, home):
    copy_home(home)
    then = DRAFTS[name]
    page = open_page(
        route_to("prepare", home / ("scenarios/salt.yaml" if then["origin"] else f"drafts/{name}"))
    )
    now = page.draft.now
    assert (page.draft.title, now.yaml) == (then["title"], then["yaml"])
    assert [fault.message for fault in now.faults] == then["faults"]
    if then["scenario"]:
        assert_same(as_released(page.draft.scenario()), then["scenario"])
        for section in page.sections:
            page.press(SECTION.set(section))
            assert "could not be drawn" not in page.html()


def test_a_released_scenario_opens_whole(home):
    copy_home(home)
    assert_same({"salt.yaml": as_released(gmkit.load("salt"))}, expected("scenarios.json"))
