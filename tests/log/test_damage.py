"""Damage to a log costs the damaged line and nothing else, and is always told."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import gmkit
from gmkit import GmkitError, LogError, LogWarning
from gmkit.report.recap import export
from gmkit.session import records
from gmkit.session.history import History
from tests.playing import session_of

from . import change_line, notes


def contents(history):
    """Everything about each move but its place in the tree, by its number."""
    return {
        n: (
            entry.at,
            entry.says,
            entry.dice,
            entry.meters,
            history.args_of(entry),
            history.stack_after(entry),
        )
        for n, entry in history.log.entries.items()
    }


@pytest.fixture
def small():
    """It has a jump, a branch, and a base that is a patch on another."""
    session = session_of(game="rogue-game", party={"shadow_dice": 6}, zones=["Gate", "Hall"])
    session.do("contest", dice=[4, 1, 1])
    session.undo()
    session.do("contest", dice=[1, 2, 2])
    session.do("add_obstacle", name="A dog")
    session.do("next_zone")
    session.do("note", text="on")
    assert len(session.log.bases) == 2
    return session


def test_any_changed_digit_costs_one_reported_line_at_most(small):
    whole, expected = small.path.read_bytes(), contents(small)
    trail = [entry.n for entry in small.trail.entries]
    places = [at for at, byte in enumerate(whole) if chr(byte).isdigit()]
    assert len(places) > 400
    for at in places:
        line = whole.count(b"\n", 0, at) + 1
        lost = [n for n, entry in small.log.entries.items() if entry.line == line]
        for step in (1, 5):
            small.path.write_bytes(
                b"%s%d%s" % (whole[:at], (int(chr(whole[at])) + step) % 10, whole[at + 1 :])
            )
            history = History(small.path)
            assert contents(history) == {n: move for n, move in expected.items() if n not in lost}
            assert [entry.n for entry in history.trail.entries] == [n for n in trail if n not in lost]
            assert history.log.skipped == f"Skipped 1 damaged line of the log ({line})."


def test_a_damaged_line_ending_does_not_cost_the_next_line_too(small):
    lines, expected = small.log.lines, contents(small)
    for index in range(len(lines) - 1):
        small.path.write_bytes(b"\n".join(lines[: index + 1]) + b"x" + b"\n".join([*lines[index + 1 :], b""]))
        kept = [n for n, entry in small.log.entries.items() if entry.line != index + 1]
        assert contents(History(small.path)) == {n: expected[n] for n in kept}


def test_a_log_cut_at_any_byte_of_its_last_two_lines_plays_on(session):
    whole = session.path.read_bytes()
    *_, third, fourth, _ = whole.split(b"\n")
    for cut in range(len(whole) - len(third) - len(fourth) - 2, len(whole)):
        session.path.write_bytes(whole[:cut])
        kept = [text for text, line in (("c", third), ("d", fourth)) if line in whole[:cut]]
        resumed = gmkit.Session(session.path)
        assert bool(resumed.log.skipped) == (not whole[:cut].endswith((b"\n", third, fourth)))
        resumed.do("note", text="e")
        assert notes(session.path) == ["a", "b", *kept, "e"]
        assert session.path.read_bytes().startswith(whole[:cut])


@pytest.mark.parametrize("line", range(7))
@pytest.mark.parametrize(
    "damage", [lambda line: line[:40], lambda line: b"\xff\x00" * 9], ids=["torn", "noise"]
)
def test_a_damaged_line_costs_only_itself(session, line, damage):
    change_line(session.path, line, damage)
    with pytest.warns(LogWarning, match=rf"Skipped 1 damaged line of the log \({line + 1}\)") as caught:
        resumed = gmkit.resume(session.path)
    assert caught[0].filename == __file__
    resumed.do("contest")
    assert notes(session.path) == [text for n, text in enumerate("abcd", 3) if n != line]


def test_going_back_to_a_damaged_move_lands_on_the_one_before_it(session):
    session.play_from(1)
    session.play_from(4)
    change_line(session.path, 6, lambda line: line[:40])
    assert notes(session.path) == list("abc")


def test_an_undo_to_a_damaged_start_leaves_a_log_that_opens(session):
    session.play_from(0)
    change_line(session.path, 2, lambda line: line[:40])
    assert notes(session.path) == list("abcd")


def test_losing_both_copies_of_a_base_keeps_every_sentence_and_an_earlier_position(small):
    first_copy = small.log.entries[3].line - 3
    for index in (first_copy, first_copy + 1):
        change_line(small.path, index, lambda line: line[:40])
    resumed = gmkit.Session(small.path)
    assert (resumed.last.says, resumed.stack) == ("on", small.stack_after(small.log.entries[2]))
    assert "Could not read the position on 3 lines" in resumed.log.skipped
    resumed.do("next_zone")
    assert gmkit.Session(small.path).meters["zone"] == "Hall"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda log: log + records.encode({"gmkit": 3}), "newer gmkit"),
        (lambda _: b"name,score\nAda,3\n", "not a gmkit log"),
        (lambda _: b'{"jump": 1}\n[]\n', "not a gmkit log"),
        (lambda _: b"", "not a gmkit log"),
    ],
)
def test_what_cannot_be_opened_is_refused_and_left_alone(session, change, message):
    content = change(session.path.read_bytes())
    session.path.write_bytes(content)
    with pytest.raises(LogError, match=message):
        gmkit.resume(session.path)
    assert session.path.read_bytes() == content


def test_frames_warns_of_each_bad_file_and_keeps_the_rest(session):
    change_line(session.path, 3, lambda line: line[:40])
    session.path.with_name("junk.jsonl").write_bytes(b"junk")
    with pytest.warns(LogWarning) as caught:
        assert list(gmkit.frames().says[1:]) == list("bcd")
    assert [str(warning.message) for warning in caught] == [
        f"{session.path.name}: Skipped 1 damaged line of the log (4).",
        "junk.jsonl is not a gmkit log, or has no whole move left in it. It is left out.",
    ]
    session.path.unlink()
    with pytest.warns(LogWarning), pytest.raises(GmkitError, match="None of the logs"):
        gmkit.frames()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(
    st.lists(
        st.tuples(
            st.integers(0, 10**6),
            st.integers(0, 12),
            st.sampled_from([b"", b"9", b"null", b'"', b"\n", b"x", b"-"]),
        ),
        max_size=4,
    )
)
def test_any_damage_opens_or_is_refused_in_words(session, cuts):
    content = session.path.read_bytes()
    for at, size, scrap in cuts:
        content = content[: at % len(content)] + scrap + content[at % len(content) + size :]
    path = session.path.with_name("damaged.jsonl")
    path.write_bytes(content)
    with suppress(GmkitError):
        resumed = gmkit.Session(path)
        assert export(resumed, "md")
        resumed.undo()
        assert resumed.do("note", text="on") == gmkit.Session(path).last.says
