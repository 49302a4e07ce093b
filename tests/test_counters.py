import pytest

import gmkit
from gmkit import GmkitError, games
from gmkit.pages.table.page import TablePage
from gmkit.report.recap import export
from gmkit.serve.players_view import players_view
from gmkit.testing.presses import ParsedPage
from gmkit.ui.actions import open_dialog
from gmkit.ui.counters import edit_counter, new_counter

from .playing import examples, session_of


def run(*counters):
    return session_of(game="rogue-game", zones=["A", "B", "C"], party={"shadow_dice": 6}, counters=counters)


def told(session):
    return players_view(session) + export(session, "text", players=True)


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_every_game_counts_within_bounds_and_undoes(game):
    session = gmkit.start(examples(game)[0])
    session.do("add_counter", name="Candle", value=2, of=6)
    assert session.do("count", name="candle", by=3) == "Candle is at 5 of 6."
    assert session.do("count", name="Candle", by=9) == "Candle is full, at 6."
    with pytest.raises(GmkitError, match="is full"):
        session.do("count", name="Candle")
    session.do("set", meter="Candle.count", value=1)
    session.undo()
    assert list(gmkit.resume(session.path).frame()["Candle.count"].dropna()) == [2, 5, 6]
    assert set(game.elapsed(session.state, session.state)) == set(session.scenario.time_units)


def test_a_counter_goes_up_by_itself_and_says_when_it_fills():
    session = run(
        {"name": "Dawn", "of": 2, "every": "round"},
        {"name": "Torch", "of": 60, "every": "minute"},
        {"name": "Doors", "every": "zone"},
    )
    session.do("next_round")
    session.do("set", meter="round", value=9)
    assert session.do("next_round") == "Round 10 begins. Dawn is full, at 2."
    assert session.do("next_round") == "Round 11 begins."
    session.do("next_zone", breather="refill")
    assert [session.meters[f"{name}.count"] for name in ("Dawn", "Torch", "Doors")] == [2, 13, 1]


def test_a_private_counter_leaves_no_trace_with_the_players():
    plain, counted = run(), run({"name": "SECRET", "of": 2, "every": "round"})
    counted.do("count", name="SECRET")
    counted.do("add_counter", name="SECRET 2", of=1)
    counted.do("set", meter="SECRET 2.count", value=1)
    for session in (plain, counted):
        session.do("next_round")
        session.do("contest", dice=[9, 4, 11])
    assert told(counted) == told(plain)


def test_a_public_counter_is_shown_and_announced_until_that_is_untrue():
    session = run({"name": "Dawn", "of": 1, "every": "round", "public": True})
    session.do("next_round")
    assert "Round 2 begins. Dawn is full, at 1." in players_view(session)
    assert "counter-clock full" in players_view(session)
    session.do("count", name="Dawn", by=-1)
    assert "is full" not in told(session)
    session.do("change_counter", name="Dawn", of=1)
    assert "Dawn" not in told(session)


def test_counters_outlast_their_scenes_and_a_removed_one_stays_away():
    session = run({"name": "Dawn", "of": 6}, "Arrows")
    session.do("count", name="Dawn", by=2)
    session.do("remove_counter", name="Arrows")
    session.do("add_obstacle", name="A wall")
    session.do("interrupt", scenario="fog-on-pier-nine")
    session.do("count", name="Dawn")
    session.do("return")
    assert [(each.name, each.value) for each in session.scene.counters] == [("Dawn", 3)]
    session.do("next_scene", scenario=run({"name": "dawn", "of": 4}, "Rope").scenario)
    assert [(each.name, each.value) for each in session.scene.counters] == [("Dawn", 3), ("Rope", 0)]


@pytest.mark.parametrize(
    ("counters", "message"),
    [
        ([{"name": "Dawn", "every": "page"}], "no pages. Choose round, minute or zone"),
        ([{"name": "Dawn", "value": 7, "of": 6}], "cannot start at 7 of 6"),
        (["Dawn", "dawn"], "here twice"),
    ],
)
def test_a_counter_that_cannot_be_is_refused(counters, message):
    with pytest.raises(GmkitError, match=message):
        run(*counters)


def test_the_dialogs_add_and_change_a_counter_and_a_board_with_none_has_no_box():
    page = TablePage(run())
    assert ">Counters<" not in page.html()
    for dialog, fields in [
        (open_dialog(new_counter), {"name": "<b>Dawn</b>", "of": "1,000", "every": "round"}),
        (open_dialog(edit_counter, name="<b>Dawn</b>"), {"new_name": "Dusk", "of": "8", "public": True}),
    ]:
        page.press(dialog)
        assert "<b>Dawn</b>" not in page.html()
        form = [each for each in ParsedPage(page.html()).controls if each.kind == "form"][-1]
        assert set(fields) <= set(form.fields)
        page.press(form.action, fields)
    assert [dict(each) for each in page.session.scene.counters] == [
        {"name": "Dusk", "value": 0, "of": 8, "every": None, "public": True}
    ]


def test_a_mistyped_box_is_named_by_its_label():
    with pytest.raises(GmkitError, match=r"Starts at must be a whole number.* Out of must be at least 1"):
        gmkit.start("the-toll-house").do("add_counter", name="Dawn", value="x", of="0")
