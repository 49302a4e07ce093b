"""Panels, meters and callbacks, as a notebook uses them."""

import ipywidgets
import pytest

import gmkit
from gmkit import GmkitError, games
from gmkit.engine.polling import POLLER
from gmkit.games.rogue_game.moves.contests import contest
from gmkit.games.rogue_game.ui.choices import HELP
from gmkit.session.log import Log
from gmkit.ui.actions import do

from .playing import DATA, examples

WIN, LOSE = [1, 2, 2], [4, 1, 1]


@pytest.fixture(autouse=True)
def nothing_left_polling():
    yield
    ipywidgets.Widget.close_all()
    POLLER.watchers.clear()


@pytest.fixture
def session():
    return gmkit.start("witchmother", seed=1)


def press(widget, action):
    page = widget.page
    widget.receive(
        {"view": "a", "ticket": None, "action": action.json, "stamp": page.stamp, "made_on": page.key}
    )


def moves(session):
    return [entry.move for entry in session.trail.entries[1:]]


def test_tab_completes_every_public_name():
    assert {"panel", "forecast", "start"} <= set(dir(gmkit))


def test_the_panels_have_their_public_names():
    for scenario, names in {
        "witchmother": {"zone_tracker", "dice_pools", "moves", "guards", "obstacles", "party"},
        "fog-on-pier-nine": {"initiative_page", "damage_roll"},
        "the-drowned-bell": {"alert_meter", "piles", "skills"},
    }.items():
        assert names | {"result", "log", "undo", "dice", "counters"} <= set(
            gmkit.panels(gmkit.start(scenario))
        )


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_every_panel_draws_alone(game):
    session = gmkit.start(examples(game)[0])
    for name in gmkit.panels(session):
        assert f'data-panel="{name}"' in gmkit.panel(session, name).html


def test_a_wrong_panel_or_meter_is_refused_in_words(session):
    for call, message in [
        (lambda: gmkit.panel(session, "gaurds"), "Did you mean guards"),
        (lambda: gmkit.panel(session, "everything"), "Choose from zone_tracker.* or tools.$"),
        (lambda: gmkit.meter(session, "shadow_dize"), "Did you mean shadow_d"),
        (lambda: gmkit.panel("witchmother", "guards"), "a session"),
    ]:
        with pytest.raises(GmkitError, match=message):
            call()


def test_panels_share_their_choices_and_follow_each_other_at_once(session):
    buttons, pools = gmkit.panel(session, "moves"), gmkit.panel(session, "dice_pools")
    stamp = pools.page.stamp
    press(buttons, HELP.set(False))
    assert "with no help" in pools.html
    press(buttons, do(contest))
    assert "<b>6</b>" in pools.html
    assert pools.page.stamp == stamp, "a press already on its way from this panel still counts"


def test_a_panel_says_when_another_game_is_on_top(session):
    own, waiting = gmkit.panel(session, "moves"), gmkit.panel(session, "initiative_page")
    assert "Not in play now: The Rogue Game" in waiting.html
    session.do("interrupt", scenario="fog-on-pier-nine")
    POLLER.poll()
    assert ("Not in play now: Blacksad" in own.html, "Not in play" in waiting.html) == (True, False)


def test_a_log_is_read_once_a_round_and_not_at_all_once_its_widgets_close(session, monkeypatch):
    widgets = [gmkit.panel(session, name) for name in gmkit.panels(session)] + [gmkit.meter(session, "round")]
    reads = []
    monkeypatch.setattr(Log, "catch_up", lambda log: reads.append(log))
    POLLER.poll()
    assert len(reads) == 1
    for widget in widgets:
        widget.close()
    assert POLLER.watchers == []


def test_a_meter_links_both_ways_and_springs_back(session):
    meter, slider, seen = gmkit.meter(session, "shadow_dice"), ipywidgets.IntSlider(max=100), []
    ipywidgets.link((meter, "value"), (slider, "value"))
    meter.observe(lambda change: seen.append(change.new), "value")
    session.do("contest", dice=WIN)
    slider.value = 9
    assert (seen, moves(session), session.meters["shadow_dice"]) == ([6, 9], ["contest", "set"], 9)
    slider.value = 99
    POLLER.poll()
    assert (meter.value, slider.value, moves(session)) == (9, 9, ["contest", "set"])
    assert "runs from 0 to 60, so it cannot be 99" in meter.html
    gmkit.resume(session.path).undo()
    POLLER.poll()
    assert slider.value == 6


def test_a_meter_drives_interact(session):
    seen = []
    ipywidgets.interactive(lambda round: seen.append(round), round=gmkit.meter(session, "round"))
    session.do("next_round")
    assert seen[-1] == 2


def test_a_callback_is_called_once_for_each_change_from_any_window(session):
    seen, other = [], gmkit.resume(session.path)
    stop = session.observe(lambda s: seen.append((s.change, s.meters["round"])))
    other.do("next_round")
    other.do("next_round")
    other.undo()
    POLLER.poll()
    session.redo()
    session.redo()
    stop()
    session.undo()
    assert seen == [("move", 2), ("move", 3), ("undo", 2), ("redo", 3)]


def alarm(session):
    if session.last.move == "contest" and session.last.luck.came:
        session.do("note", text="The bell rings.", public=True)


def test_a_house_rule_is_undone_and_redone_with_the_move_that_caused_it(session):
    session.observe(alarm)
    session.do("contest", dice=WIN)
    session.do("contest", dice=LOSE)
    assert moves(session) == ["contest", "contest", "note"]
    session.undo()
    assert moves(session) == ["contest"]
    session.redo()
    assert moves(session) == ["contest", "contest", "note"]
    session.undo()
    session.do("contest", dice=WIN)
    assert moves(session) == ["contest", "contest"]


def test_a_house_rule_does_not_hide_the_roll_that_set_it_off(session):
    session.observe(alarm)
    says = session.do("contest", dice=LOSE)
    for widget in (gmkit.panel(session, "result"), gmkit.board(session)):
        result = widget.html.partition('class="result"')[2].partition("</p>")[0]
        assert 'class="dice"' in result
        assert f"{says} The bell rings." in result


def test_running_a_cell_again_replaces_its_house_rule():
    cell = """
session = gmkit.start("witchmother", name="Fridays", resume=True)
def bell(session):
    if session.last.move == "next_round":
        session.do("note", text={!r})
session.observe(bell)
"""
    notebook = {"__name__": "__main__", "gmkit": gmkit}
    exec(cell.format("Dong."), notebook)
    exec(cell.format("Ding."), notebook)
    gmkit.resume(notebook["session"].path).do("next_round")
    POLLER.poll()
    notebook["session"].refresh()
    assert [entry.says for entry in notebook["session"].trail.entries[2:]] == ["Ding."]


def test_a_house_rule_in_two_windows_is_played_once(session):
    other = gmkit.resume(session.path)
    session.observe(alarm)
    other.observe(alarm)
    session.do("contest", dice=LOSE)
    other.refresh()
    session.refresh()
    assert moves(session) == moves(other) == ["contest", "note"]


def test_a_callback_that_raises_or_never_stops_is_reported_and_harms_nothing(session, capsys):
    panel, seen = gmkit.panel(session, "moves"), []
    stop = session.observe(lambda s: 1 / 0)
    session.observe(seen.append)
    press(panel, do(contest))
    assert (moves(session), len(seen)) == (["contest"], 1)
    assert "ZeroDivisionError" in panel.html
    assert "Traceback" in capsys.readouterr().err
    stop()
    session.observe(lambda s: s.do("note", text="Again"))
    session.do("next_round")
    assert moves(session).count("note") == 20
    assert "20 moves in a row" in capsys.readouterr().err


def test_a_named_session_is_carried_on_with(session):
    first = gmkit.start("witchmother", name="Fridays", resume=True)
    first.do("next_round")
    gmkit.start("witchmother", name="Fridays 2")
    assert gmkit.start("witchmother", name="fridays", resume=True).path == first.path
    assert gmkit.start("witchmother", name="Fridays").path != first.path
    untitled = gmkit.start("witchmother", resume=True)
    assert gmkit.start("witchmother", resume=True).path == untitled.path != session.path


def test_a_session_and_a_scenario_show_as_text_in_a_notebook(session):
    session.do("note", text="<b>Boss</b>")
    assert "- \\<b\\>Boss\\</b\\>" in session._repr_markdown_()
    assert "| shadow\\_dice | 7 |" in session._repr_markdown_()
    assert "- Zones: Fields, Wall and Courtyard, Interior" in session.scenario._repr_markdown_()


def test_the_dice_come_as_a_frame(session):
    assert list(session.rolls()) == ["n", "name", "sides", "face", "typed"]
    session.do("contest", dice=[9, 4, 11])
    session.do("next_round")
    assert session.rolls().to_numpy().tolist() == [
        [1, "Light Die", 20, 9, True],
        [1, "Shadow Die", 20, 4, True],
        [1, "Shadow Die", 20, 11, True],
    ]
    assert set(session.frame().title) == {"Stronghold of the Witchmother"}


def test_an_older_log_gives_the_people_and_the_damage_that_its_lines_hold():
    frame = gmkit.frames(DATA / "format-1" / "home" / "sessions")
    assert frame.query("move == 'turn' and game == 'rogue-game'").actor.notna().all()
    assert frame.query("move == 'attack'").target.notna().all()
    assert frame.query("move == 'hurt'").damage.min() > 0
