"""A log that another program changes while it is open."""

import os
from pathlib import Path

import pytest

import gmkit
from gmkit import LogError
from gmkit.engine import files
from gmkit.engine.common_moves import note
from gmkit.pages.table.page import TablePage
from gmkit.serve.players_view import SessionFollower
from gmkit.session import log_file, records
from gmkit.session.history import History
from gmkit.ui.actions import call, do

from . import notes


def overwrite(path, content):
    """As a sync tool may, it keeps the file's time."""
    before = path.stat()
    path.write_bytes(content)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def swap_in(path, content):
    path.with_suffix(".new").write_bytes(content)
    path.with_suffix(".new").replace(path)


def played_elsewhere(session, texts, *, public=False):
    """The log as it would be after some notes were made on another machine."""
    copy = session.path.with_name("elsewhere.jsonl")
    copy.write_bytes(session.path.read_bytes())
    other = gmkit.resume(copy)
    for text in texts:
        other.do("note", text=text, public=public)
    return copy.read_bytes()


either_way = pytest.mark.parametrize("put", [overwrite, swap_in])


@either_way
@pytest.mark.parametrize(
    "convert",
    [
        lambda log: log.replace(b"\n", b"\r\n"),
        lambda log: b"\xef\xbb\xbf" + log,
        lambda log: b"\xef\xbb\xbf" + log.replace(b"\n", b"\r\n").rstrip(),
    ],
    ids=["crlf", "bom", "both, and no last ending"],
)
def test_a_log_saved_again_by_an_editor_is_followed_on(session, put, convert):
    screen = History(session.path)
    put(session.path, convert(session.path.read_bytes()))
    assert not screen.refresh()
    session.do("note", text="e")
    assert screen.refresh()
    assert (screen.last.says, screen.log.skipped) == ("e", "")
    assert screen.log.lines == gmkit.resume(session.path).log.lines


@either_way
def test_a_longer_copy_is_followed(session, put):
    put(session.path, played_elsewhere(session, "ef"))
    assert session.refresh()
    session.do("note", text="g")
    assert notes(session.path) == list("abcdefg")


@either_way
@pytest.mark.parametrize("theirs", ["x", "xf", "xfg"], ids=["shorter", "as long", "longer"])
def test_a_copy_that_has_diverged_is_noticed_and_neither_side_is_lost(session, put, theirs):
    path, copy = session.path, played_elsewhere(session, theirs)
    session.do("note", text="e")
    session.do("note", text="f")
    assert (len(copy) == path.stat().st_size) == (theirs == "xf")
    put(path, copy)
    for attempt in (session.refresh, session.undo, lambda: session.do("note", text="unsaved")):
        with pytest.raises(LogError, match="replaced"):
            attempt()
    assert notes(session.rescue()) == list("abcdef")
    assert path.read_bytes() == copy


def test_a_log_that_is_put_back_is_followed_again(session):
    whole = session.path.read_bytes()
    session.path.write_bytes(b"")
    with pytest.raises(LogError):
        session.refresh()
    session.path.write_bytes(whole)
    session.do("note", text="e")
    assert notes(session.path) == list("abcde")


def test_the_players_screen_does_not_freeze_on_a_replaced_log(session):
    copy = played_elsewhere(session, ["From the other laptop"], public=True)
    session.do("note", text="From here", public=True)
    files.save_setting("table", str(session.path))
    follower = SessionFollower()
    assert "From here" in follower.poll()
    swap_in(session.path, copy)
    follower.poll()
    assert "From the other laptop" in follower.poll()


@pytest.mark.parametrize("is_a_log", [True, False])
def test_an_idle_players_screen_reads_no_file(session, monkeypatch, is_a_log):
    if not is_a_log:
        session.path.write_text("Not a log")
    os.utime(session.path, (0, 0))  # a file that has only just changed is read twice, to be sure
    files.save_setting("table", str(session.path))
    follower = SessionFollower()
    shown = follower.poll()
    monkeypatch.setattr(type(session.path), "open", lambda path, *_, **__: pytest.fail(f"read {path}"))
    assert (follower.poll(), session.scenario.title in shown) == (shown, is_a_log)


def test_a_line_is_taken_once_however_it_arrives(session):
    whole, screen = session.path.read_bytes(), History(session.path)
    for byte in played_elsewhere(session, "ef")[len(whole) :]:
        with session.path.open("ab") as file:
            file.write(bytes([byte]))
        screen.refresh()
    assert (screen.log.lines, screen.log.skipped) == (session.path.read_bytes().splitlines(), "")
    assert screen.last.says == "f"


def test_an_open_session_never_writes_after_a_newer_gmkit(session):
    content = session.path.read_bytes() + records.encode({"gmkit": 3})
    session.path.write_bytes(content)
    for _ in range(2):
        with pytest.raises(LogError, match="newer gmkit"):
            session.do("note", text="e")
    assert session.path.read_bytes() == content


def test_polling_a_log_at_rest_does_not_open_it(session, monkeypatch):
    monkeypatch.setattr(log_file, "TICK_NS", -1)
    session.refresh()
    monkeypatch.delattr(Path, "open")
    moved = session.refresh()
    monkeypatch.undo()
    assert not moved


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
