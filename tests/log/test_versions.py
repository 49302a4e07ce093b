"""Logs from other versions of gmkit and of its games."""

import json
from dataclasses import replace

import pytest
from pydantic import create_model

import gmkit
from gmkit import LogError, games
from gmkit.engine.model import Model
from gmkit.engine.stored import StoredScene
from gmkit.games.rogue_game import GAME
from gmkit.session.history import History
from tests.released import FROZEN
from tests.shapes import record_of, shape_of

from . import change_line, forge

CHANGED_SHAPE = """What {game.title} stores is not what was recorded for its version {game.version}.
If that version has been released, add an upgrade to the game's upgrades.py, so that its logs still open.
Then record the new shape with: python -m tests.shapes"""


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_what_a_game_stores_changes_only_with_its_version(game):
    record = record_of(game)
    recorded = record.read_text("utf-8").splitlines() if record.exists() else []
    assert shape_of(game) == recorded, CHANGED_SHAPE.format(game=game)


def state_fields():
    return {name: (field.annotation, field) for name, field in GAME.state.model_fields.items()}


def game_with(fields, **changes):
    """The Rogue Game as a later gmkit might have it, with other fields in its state."""
    return replace(GAME, state=create_model("State", __base__=Model, **fields), **changes)


def with_minutes_renamed(**changes):
    fields = state_fields()
    fields["elapsed"] = fields.pop("minutes")
    return game_with(fields, **changes)


def test_swapping_fields_changes_nothing(session, monkeypatch):
    session.do("set", meter="max_hp_lost", value=7)
    swapped = game_with(dict(reversed(state_fields().items())))
    monkeypatch.setattr(games, "find", lambda _: swapped)
    history = History(session.path)
    assert (dict(history.scene.state), history.log.skipped) == (dict(session.state), "")
    assert shape_of(swapped) == shape_of(GAME)


def test_a_renamed_or_retyped_field_changes_the_shape():
    assert set(shape_of(GAME)) ^ set(shape_of(with_minutes_renamed())) == {
        "state.minutes: int",
        "state.elapsed: int",
    }
    assert "state.round: str" in shape_of(game_with(state_fields() | {"round": (str, "")}))


def test_a_renamed_field_opens_by_its_upgrade_and_is_never_called_damage(session, monkeypatch):
    def rename(old):
        state = dict(old.state)
        state["elapsed"] = state.pop("minutes")
        return StoredScene(old.scenario, state)

    session.do("set", meter="minutes", value=7)
    monkeypatch.setattr(games, "find", lambda _: with_minutes_renamed(upgrades=(*GAME.upgrades, rename)))
    assert History(session.path).scene.state.elapsed == 7
    monkeypatch.setattr(games, "find", lambda _: with_minutes_renamed())
    with pytest.raises(LogError, match="could not read the position"):
        History(session.path)


def test_playing_on_after_an_upgrade_stores_the_upgraded_scenario(session, monkeypatch):
    def exclaim(old):
        return StoredScene(old.scenario | {"title": old.scenario["title"] + "!"}, old.state)

    later = replace(GAME, upgrades=(*GAME.upgrades, exclaim))
    monkeypatch.setattr(games, "find", lambda _: later)
    gmkit.resume(session.path).do("note", text="e")
    assert gmkit.resume(session.path).scenario.title == session.scenario.title + "!"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"version":%d' % GAME.version, b'"version":99', "newer gmkit"),
        (b'"rogue-game"', b'"tiddlywinks"', "needs the game “tiddlywinks”, which is not installed"),
    ],
)
def test_a_newer_or_missing_game_is_refused_as_that(session, old, new, message):
    forge(session.path, old, new)
    with pytest.raises(LogError, match=message):
        gmkit.resume(session.path)


@pytest.fixture
def old_log(tmp_path):
    path = tmp_path / "old.jsonl"
    path.write_bytes((FROZEN / "home" / "sessions" / "story-rogue-game.jsonl").read_bytes())
    return path


def test_format_1_is_played_on_by_appending_lines_that_its_own_gmkit_refuses(old_log):
    before, session = old_log.read_bytes(), gmkit.resume(old_log)
    stack = session.stack_after(session.log.parent(session.last))
    session.undo()
    session.do("note", text="on")
    assert gmkit.resume(old_log).stack == stack
    assert old_log.read_bytes().startswith(before)
    for line in map(json.loads, old_log.read_bytes()[len(before) :].splitlines()):
        # That gmkit takes a line for a move or a jump if it can, and only otherwise looks at its format.
        assert line["gmkit"] == 2
        assert not line.keys() & {"standing", "jump"}


@pytest.mark.parametrize(("old", "new"), [(b'"gmkit":1', b'"gmkit":7'), (b"Fields", b"Yields")])
def test_one_changed_copy_of_a_format_1_scenario_costs_only_itself(old_log, old, new):
    stack = History(old_log).stack
    change_line(old_log, 0, lambda line: line.replace(old, new))
    history = History(old_log)
    assert (history.stack, history.log.skipped) == (stack, "Skipped 1 damaged line of the log (1).")


def test_a_format_1_scenario_that_was_edited_in_both_copies_still_opens(old_log):
    old_log.write_bytes(old_log.read_bytes().replace(b"Stronghold", b"Fortress"))
    assert History(old_log).scene.scenario.title == "Fortress of the Witchmother"


@pytest.mark.parametrize(
    ("old", "new"), [(b'"shadow"', b'"shadoX"'), (b'"id":0,"game":"rogue', b'"id":0,"game":"vogue')]
)
def test_a_format_1_position_that_cannot_be_read_falls_back_to_the_one_before(old_log, old, new):
    whole = History(old_log)
    change_line(old_log, -2, lambda line: line.replace(old, new))
    history = History(old_log)
    assert history.stack == whole.stack_after(whole.log.parent(whole.last))
    assert f"position on 1 line of the log ({whole.last.line})" in history.log.skipped
