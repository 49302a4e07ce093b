"""A first-time GM meets no more controls than gmkit 0.1 had."""

import re

import pytest

import gmkit
from gmkit.pages.table.page import TablePage

# Counted in a browser, on the opening board of gmkit 0.1 at 1366x768.
CONTROLS_IN_FIRST_RELEASE = {
    "the-toll-house": 62,
    "witchmother": 67,
    "the-drowned-bell": 35,
    "the-midnight-mail": 37,
    "fog-on-pier-nine": 69,
    "last-call-at-the-blue-heron": 62,
    "underwhelm": 51,
    "three-at-the-wake": 49,
    "the-empty-chair": 52,
}
CONTROL = re.compile(r'<(?:button|input|select|textarea|summary|\w+(?=[^>]* role="button"))\b[^>]*>')


def controls_in_sight(html):
    """The stylesheet hides a button that is only there for its key, and the log's own until something is typed."""
    hidden_until_typing = html.partition("<aside")[2].count('type="submit"')
    return sum("key-only" not in tag for tag in CONTROL.findall(html)) - hidden_until_typing


@pytest.mark.parametrize(("scenario", "most"), CONTROLS_IN_FIRST_RELEASE.items())
def test_an_opening_board_is_no_busier_than_it_was(scenario, most):
    assert most / 2 < controls_in_sight(TablePage(gmkit.start(scenario, seed=1)).html()) <= most
