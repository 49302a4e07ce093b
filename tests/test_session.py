import shutil
import subprocess
import sys

import pytest

import gmkit
from gmkit import GmkitError, StaleError, games
from gmkit.session import catalog

from .playing import DATA, examples

WIN, LOSE = [1, 2, 2], [4, 1, 1]


@pytest.fixture
def session():
    return gmkit.start("witchmother", seed=1)


def test_undo_at_the_start_and_redo_at_the_end_do_nothing(session):
    before = session.path.read_bytes()
    session.undo()
    session.redo()
    assert session.path.read_bytes() == before


def test_undo_and_redo_survive_a_restart_with_the_same_dice(session):
    said = [session.do("contest") for _ in range(3)]
    for _ in said:
        gmkit.resume(session.path).undo()
    for sentence in said:
        gmkit.resume(session.path).redo()
        assert gmkit.resume(session.path).last.says == sentence


def test_acting_after_an_undo_keeps_the_old_branch(session):
    session.do("contest", dice=LOSE)
    session.undo()
    session.do("contest", dice=WIN)
    session.redo()
    assert session.meters["shadow_die"] == 20
    session.play_from(1)
    assert session.meters["shadow_die"] == 12
    session.undo()
    session.redo()
    assert session.meters["shadow_die"] == 12


@pytest.mark.parametrize("press", [lambda s: s.do("contest"), gmkit.Session.undo, gmkit.Session.redo])
def test_a_stale_session_is_refused_and_then_follows(session, press):
    session.do("contest", dice=WIN)
    other = gmkit.resume(session.path)
    session.do("contest", dice=LOSE)
    before = session.path.read_bytes()
    with pytest.raises(StaleError):
        press(other)
    assert (other.meters, session.path.read_bytes()) == (session.meters, before)


def test_two_sessions_of_one_scenario_both_resume_whole(session):
    session.do("contest", dice=LOSE)
    other = gmkit.start("witchmother")
    other.do("next_zone")
    assert [gmkit.resume(s.path).meters for s in (session, other)] == [session.meters, other.meters]
    assert session.meters != other.meters


def test_setting_a_meter_logs_both_values(session):
    assert session.do("set", meter="Shadow Dice", value=2) == "Shadow dice is set by hand from 7 to 2."
    session.undo()
    assert session.meters["shadow_dice"] == 7


@pytest.mark.parametrize(
    ("move", "args", "message"),
    [
        ("contset", {}, "Did you mean contest"),
        ("contest", {"halp": True}, "takes no halp"),
        ("contest", {"help": "perhaps"}, "yes or no"),
        ("next_zone", {"breather": "nap"}, "Choose 'refill'"),
        ("set", {"meter": "shadow_die", "value": 7}, "can be 20, 12, 10, 8, 6 or 4"),
        ("set", {"meter": "shadow_dice", "value": -1}, "runs from 0 to 60"),
        ("note", {"text": " "}, "cannot be empty"),
        ("note", {"text": "\ud800"}, "Text"),
        ("return", {}, "No scene is waiting"),
        ("interrupt", {"scenario": "nowhere"}, "no scenario called"),
    ],
)
def test_a_refusal_says_why(session, move, args, message):
    with pytest.raises(GmkitError, match=message):
        session.do(move, **args)


@pytest.mark.parametrize("call", [gmkit.load, gmkit.start, gmkit.resume, gmkit.odds, gmkit.frames])
@pytest.mark.parametrize(
    "given",
    [5, ["x"], "a\0/b", "~nobody-of-this-name/x", "x" * 5000],
    ids=lambda given: str(given)[:9].encode().hex(),
)
def test_a_wrong_path_is_refused_in_words(call, given):
    with pytest.raises(GmkitError):
        call(given)


def test_a_session_outlives_its_scenario_s_file(tmp_path):
    path = shutil.copy(DATA / "files" / "clean.yaml", tmp_path / "mine.yaml")
    session = gmkit.start(path)
    path.unlink()
    assert gmkit.resume(session.path).scenario == gmkit.load(DATA / "files" / "clean.yaml")


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_any_game_can_interrupt_in_one_undo_history(session, game):
    session.do("contest", dice=LOSE)
    paused = session.meters
    session.do("interrupt", scenario=examples(game)[0])
    inner = session.meters
    assert session.scene.game is game
    resumed = gmkit.resume(session.path)
    resumed.do("return")
    counters = {
        name: value for name, value in inner.items() if name.endswith(".count")
    }  # they outlast a scene
    assert resumed.meters == paused | counters
    resumed.undo()
    assert resumed.meters == inner
    resumed.undo()
    assert resumed.meters == paused


def test_the_frame_has_a_row_a_move_and_proper_types(session):
    session.do("contest", dice=LOSE)
    session.do("contest")
    session.undo()
    session.do("next_zone")
    frame = session.frame()
    assert list(frame.move) == ["start", "contest", "next_zone"]
    assert list(frame.shadow_die) == [20, 12, 12]
    assert [frame[name].dtype.kind for name in ("shadow_die", "typed", "time")] == ["i", "b", "M"]


def test_play_from_takes_a_number_from_the_frame(session):
    session.do("contest", dice=LOSE)
    session.do("next_zone")
    session.play_from(session.frame().n[1])
    assert gmkit.resume(session.path).last.move == "contest"
    for wrong in ("1", 1.5, 9, None):
        with pytest.raises(GmkitError, match="has no move"):
            session.play_from(wrong)


def test_a_move_s_arguments_can_be_read_back(session):
    session.do("note", text="Hush")
    assert gmkit.resume(session.path).args_of(session.last) == {"text": "Hush", "public": False}


def test_odd_folders_and_titles_under_an_ascii_locale(tmp_path):
    home = tmp_path / "Mes parties d'été"
    script = (
        "import gmkit; s = gmkit.start(gmkit.load('witchmother').replace(title='\\u00c9t\\u00e9: who? a/b \\u885b'));"
        "s.do('note', text='\\u0421'); print(ascii(gmkit.resume(s.path).last.title), s.path.name.isascii() or 'ok')"
    )
    env = {"GMKIT_HOME": str(home), "LC_ALL": "C", "PYTHONPATH": str(DATA.parents[1])}
    done = subprocess.run(
        [sys.executable, "-X", "warn_default_encoding", "-W", "error", "-c", script],
        env=env,
        capture_output=True,
        text=True,
    )
    assert done.stdout.strip() == r"'\xc9t\xe9: who? a/b \u885b' ok", done.stderr
    assert [set(path.name) & set(':?/ "') for path in catalog.list_files(home / "sessions", ".jsonl")] == [
        set()
    ]


def test_a_mark_is_kept_and_is_no_move(session):
    other = gmkit.resume(session.path)
    session.do("contest")
    other.mark("name", "Fridays")
    session.undo()
    resumed = gmkit.resume(session.path)
    assert (resumed.log.marks, resumed.last.move) == ({"name": "Fridays"}, "start")
