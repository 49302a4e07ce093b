"""Writing a log, through crashes, rivals and failing disks."""

import errno
import multiprocessing
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest

import gmkit
from gmkit import LogError, StaleError
from gmkit.engine import files
from gmkit.engine.common_moves import note
from gmkit.pages.table.page import TablePage
from gmkit.session import log_file
from gmkit.ui.actions import do

from . import notes

# A fork server starts writers in a moment, and is safe beside threads. Windows has none, and takes seconds for each.
KILLS = int(os.environ.get("GMKIT_KILLS", "10" if os.environ.get("CI") or os.name != "posix" else "200"))
PROCESSES = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
if os.name == "posix":
    PROCESSES.set_forkserver_preload([__name__])


def write_notes(path, name, count, shown):
    session = gmkit.Session(path)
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

    # The tests may run as root, whom no folder refuses. The lock's file is the first that a writer makes.
    monkeypatch.setattr(log_file.FileLock, "acquire", refuse)
    for attempt in (lambda: session.do("contest"), lambda: gmkit.start("witchmother")):
        with pytest.raises(LogError, match="Not saved, so not played: permission denied"):
            attempt()
    assert session.meters["shadow_dice"] == 5


def disk_fault(*_):
    raise OSError(errno.EIO, "Input/output error")


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
def test_a_move_that_lacks_only_its_newline_is_not_played(session):
    import resource

    before, limits = session.path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    room = len(session.log.lines[-1])  # the next note's line is as long as this one
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + room, limits[1]))
    try:
        with pytest.raises(LogError, match="Not saved, so not played"):
            session.do("note", text="x")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert session.path.read_bytes() == before
    session.do("note", text="e")
    assert len(session.log.lines[-1]) == room


@pytest.mark.parametrize(
    "press", [lambda s: s.do("note", text="x"), gmkit.Session.undo], ids=["move", "undo"]
)
def test_what_the_drive_does_not_confirm_is_not_played(session, monkeypatch, press):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_fault)
        with pytest.raises(LogError, match="Not saved, so not played: input/output error"):
            press(session)
    assert notes(session.path) == list("abcd")
    session.do("note", text="e")
    assert notes(session.path) == list("abcde")


def test_a_failed_write_that_cannot_be_taken_back_is_not_called_unplayed(session, monkeypatch):
    monkeypatch.setattr(os, "fsync", disk_fault)
    monkeypatch.setattr(os, "ftruncate", disk_fault)
    with pytest.raises(LogError, match="may or may not be saved"):
        session.do("note", text="e")
    assert session.refresh()
    assert session.last.says == "e"


def test_a_log_is_never_written_past_the_size_that_opens(session, monkeypatch):
    monkeypatch.setattr(log_file, "MAX_BYTES", session.path.stat().st_size + 10)
    with pytest.raises(LogError, match="reached its limit"):
        session.do("note", text="e")
    assert notes(session.path) == list("abcd")


def test_on_macos_the_drive_is_told_to_empty_its_cache(session, monkeypatch):
    calls = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: calls.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    session.do("note", text="e")
    assert calls == [51]


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
def test_a_forked_process_can_start_a_session(home):
    script = """
import gmkit, os
gmkit.start("witchmother")
if os.fork() == 0:
    gmkit.start("witchmother").do("note", text="forked")
else:
    os.wait()
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
    assert sorted(map(notes, (home / "sessions").glob("*.jsonl"))) == [[], ["forked"]]


def test_two_boards_on_one_session_do_not_race(session):
    def play(name):
        page = TablePage(session)
        for n in range(40):
            page.poll()
            assert page.press(do(note, text=f"{name} {n}")) is not False, page.notice
            with session.lock:
                session.undo()
                session.redo()
            assert "could not be drawn" not in page.html()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor() as threads:
            list(threads.map(play, "xy"))
    finally:
        sys.setswitchinterval(interval)
    assert sorted(notes(session.path)[4:]) == sorted(f"{name} {n}" for name in "xy" for n in range(40))
    assert not gmkit.Session(session.path).log.skipped
