"""Whatever happens to the machine or the file, no move that was shown is lost."""

import errno
import multiprocessing
import os
import time
from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import gmkit
from gmkit import GmkitError, LogError, StaleError
from gmkit.engine.common_moves import note
from gmkit.pages.table.page import TablePage
from gmkit.report.recap import export
from gmkit.ui.actions import call, do

KILLS = int(os.environ.get("GMKIT_KILLS", "10" if os.environ.get("CI") else "200"))
# A fork server starts writers in a moment, and is safe beside threads.
PROCESSES = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
if os.name == "posix":
    PROCESSES.set_forkserver_preload([__name__])


@pytest.fixture
def session():
    """Lines 1 and 2 are the scenario, 3 is the start, and 4 to 7 are the notes a to d."""
    session = gmkit.start("the-toll-house")
    for text in "abcd":
        session.do("note", text=text)
    return session


def notes(path):
    return [entry.says for entry in gmkit.resume(path).trail.entries if entry.move == "note"]


def rewrite(session, change):
    lines = session.path.read_bytes().split(b"\n")
    change(lines)
    session.path.write_bytes(b"\n".join(lines))


def write_notes(path, name, count, shown):
    session = gmkit.resume(path)
    for n in range(count):
        while True:
            with suppress(StaleError):
                shown.send(session.do("note", text=f"{name} {n}"))
                break


def test_a_writer_killed_at_random_loses_nothing_that_it_showed(session):
    chance = Random(0)
    for kill in range(KILLS):
        path = session.path.with_name(f"{kill // 10}.jsonl")
        if not path.exists():
            path.write_bytes(session.path.read_bytes())
        ours, theirs = PROCESSES.Pipe(duplex=False)
        writer = PROCESSES.Process(target=write_notes, args=(path, kill, 10**6, theirs))
        writer.start()
        theirs.close()
        shown = [ours.recv()]
        time.sleep(chance.random() / 100)
        writer.kill()
        writer.join()
        with suppress(EOFError, OSError):
            while True:
                shown.append(ours.recv())
        assert set(shown) <= set(notes(path))


def test_four_processes_write_one_log(session):
    pipes = [PROCESSES.Pipe(duplex=False) for _ in range(4)]
    writers = [
        PROCESSES.Process(target=write_notes, args=(session.path, n, 25, pipes[n][1])) for n in range(4)
    ]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert sorted(notes(session.path)[4:]) == sorted(f"{name} {n}" for name in range(4) for n in range(25))
    assert not gmkit.resume(session.path).log.skipped


def test_a_log_cut_at_any_byte_of_its_last_two_lines_plays_on(session):
    whole = session.path.read_bytes()
    *_, third, fourth, _ = whole.split(b"\n")
    for cut in range(len(whole) - len(third) - len(fourth) - 2, len(whole)):
        session.path.write_bytes(whole[:cut])
        kept = "ab" + "c" * (third in whole[:cut]) + "d" * (fourth in whole[:cut])
        resumed = gmkit.resume(session.path)
        assert bool(resumed.log.skipped) == (not whole[:cut].endswith((b"\n", third, fourth)))
        resumed.do("note", text="e")
        assert notes(session.path) == [*kept, "e"]
        assert session.path.read_bytes().startswith(whole[:cut])


@pytest.mark.parametrize("line", range(7))
@pytest.mark.parametrize(
    "damage", [lambda line: line[:40], lambda line: b"\xff\x00" * 9], ids=["torn", "noise"]
)
def test_a_damaged_line_costs_only_itself(session, line, damage):
    rewrite(session, lambda lines: lines.__setitem__(line, damage(lines[line])))
    resumed = gmkit.resume(session.path)
    assert resumed.log.skipped == f"Skipped 1 damaged line of the log ({line + 1})."
    resumed.do("contest")
    assert notes(session.path) == [text for n, text in enumerate("abcd", 3) if n != line]


def test_a_changed_letter_in_one_copy_of_the_scenario_is_noticed(session):
    rewrite(session, lambda lines: lines.__setitem__(0, lines[0].replace(b"Goose", b"Moose")))
    assert gmkit.resume(session.path).scenario == session.scenario


def test_a_damaged_position_falls_back_to_the_one_before(session):
    session.do("contest", dice=[1, 2, 2])
    rewrite(session, lambda lines: lines.__setitem__(7, lines[7].replace(b'"shadow"', b'"shadoX"')))
    resumed = gmkit.resume(session.path)
    assert resumed.meters["shadow_dice"] == 5
    assert "(8)" in resumed.log.skipped


def test_a_log_saved_by_notepad_opens_whole(session):
    session.path.write_bytes(b"\xef\xbb\xbf" + session.path.read_bytes().replace(b"\n", b"\r\n"))
    assert (notes(session.path), gmkit.resume(session.path).log.skipped) == (list("abcd"), "")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda log: log.replace(b'"gmkit":1', b'"gmkit":2'), "newer gmkit"),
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
        resumed = gmkit.resume(path)
        assert export(resumed, "md")
        resumed.undo()
        assert resumed.do("note", text="on") == gmkit.resume(path).last.says


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
def test_a_full_disk_is_told_and_play_goes_on_once_there_is_room(session):
    import resource

    page, limits = TablePage(session), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (session.path.stat().st_size + 50, limits[1]))
    try:
        page.press(do(note, text="unsaved"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "Not saved, so not played" in page.html()
    assert "unsaved" not in page.html()
    page.press(do(note, text="e"))
    assert notes(session.path) == list("abcde")


def test_a_read_only_folder_is_told(session, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(os, "open", refuse)  # since the tests may run as root, whom no folder refuses
    for attempt in (lambda: session.do("contest"), lambda: gmkit.start("witchmother")):
        with pytest.raises(LogError, match="Not saved, so not played: permission denied"):
            attempt()
    assert session.meters["shadow_dice"] == 5


@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: path.unlink(),
        lambda path: path.rename(path.with_suffix(".old")),
        lambda path: path.write_bytes(b""),
    ],
    ids=["deleted", "moved", "emptied"],
)
def test_a_log_that_vanishes_in_play_is_told_and_can_be_saved_again(session, mishap):
    page = TablePage(session)
    mishap(session.path)
    assert page.poll()
    assert "Save a new copy" in page.html()
    assert page.press(do(note, text="unsaved")) is False
    page.press(call(TablePage.on_save_copy))
    page.press(do(note, text="e"))
    assert notes(session.path) == list("abcde")
