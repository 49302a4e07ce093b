"""A line costs what its move needs."""

from statistics import mean

import pytest

import gmkit
from gmkit import games
from gmkit.games.rogue_game.scenario import Scenario
from gmkit.session import positions
from tests.playing import session_of
from tests.stories import blacksad, of

from . import bytes_written


@pytest.fixture
def wordy():
    zones = [{"name": f"Zone {n}", "notes": f"Prose {n}. " * 200, "obstacles": ["A door"]} for n in range(30)]
    return session_of(game="rogue-game", party={"shadow_dice": 6}, zones=zones)


def test_an_added_obstacle_does_not_write_the_scenario_again(wordy):
    assert wordy.path.stat().st_size > 110_000
    assert max(bytes_written(wordy, "add_obstacle", name=f"Dog {n}") for n in range(20)) < 2000
    assert gmkit.resume(wordy.path).scenario == wordy.scenario


def test_a_scenario_that_interrupts_again_is_not_written_again(session, wordy):
    assert bytes_written(session, "interrupt", scenario=wordy.scenario) > 110_000
    session.do("return")
    assert bytes_written(session, "interrupt", scenario=wordy.scenario) < 2500
    assert gmkit.resume(session.path).stack == session.stack


def test_a_move_neither_dumps_nor_validates_its_scenario(wordy, monkeypatch):
    scenario, dumped, to_data = wordy.scenario, [], positions.to_data
    monkeypatch.setattr(positions, "to_data", lambda value: dumped.append(value) or to_data(value))
    for _ in range(29):
        wordy.do("next_zone")
    assert len(wordy.log.bases) > 2
    assert wordy.scenario is scenario
    assert not any(isinstance(value, Scenario) for value in dumped)


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_lines_stay_small_in_a_crowded_game(game):
    session, sizes = of(game).crowded(), []
    for _ in range(40):
        size, moves = session.path.stat().st_size, session.last.n
        of(game).busy(session)
        sizes.append((session.path.stat().st_size - size) / (session.last.n - moves))
    assert mean(sizes) < 1500
    assert gmkit.resume(session.path).stack == session.stack


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_bases_are_few_since_opening_a_log_builds_them_all(game):
    session = of(game).crowded()
    before = len(session.log.bases)
    while session.last.depth < 200:
        of(game).busy(session)
    assert len(session.log.bases) - before < 10


def test_text_that_looks_like_the_start_of_a_lines_details_is_only_text(session):
    text = 'One, "args": {}, ", "args":'
    session.do("note", text=text)
    resumed = gmkit.resume(session.path)
    assert text in resumed.last.says
    assert resumed.args_of(resumed.last)["text"] == text


def test_a_strip_with_a_cast_of_thirty_stays_small():
    session = blacksad.crowded()
    sizes = [bytes_written(session, "end_strip") for _ in range(100)]
    assert max(sizes) < 2500
    assert mean(sizes) < 1200


def test_lines_do_not_grow_with_the_cards_made_and_the_wounds_drawn():
    session, sizes = gmkit.start("underwhelm", seed=1), []
    # Enough strokes that they are too long to be kept among the move's arguments.
    wounds = "".join(f"M{n + 10} 20L{n + 10} 22" for n in range(90))
    session.do("wound", strokes=wounds)
    for n in range(60):
        wounds += f"M{n + 10} 10L{n + 10} 12"
        sizes.append(
            bytes_written(session, "make_monster", name=f"Rat {n}", doodle=f"M10 10L{n + 20} 90")
            + bytes_written(session, "wound", strokes=wounds)
            + bytes_written(session, "note", text="on")
        )
    assert mean(sizes[40:]) < 1.1 * mean(sizes[:20])
    assert gmkit.resume(session.path).stack == session.stack
