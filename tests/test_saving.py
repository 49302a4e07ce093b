"""Saving a whole file while another program has it open, which only Windows minds."""

import gc
import os
import weakref
from pathlib import Path

import pytest

from gmkit import GmkitError
from gmkit.engine import files


@pytest.fixture
def reader(tmp_path, monkeypatch):
    """Another program's hold on a scenario. Other systems are made to refuse as Windows does."""
    path = tmp_path / "heist.yaml"
    path.write_bytes(b"old")

    def unless_open(change):
        def guarded(*paths, **options):
            if path in paths and not held.closed:
                raise PermissionError(13, "Access is denied")
            return change(*paths, **options)

        return guarded

    if os.name != "nt":
        monkeypatch.setattr(Path, "replace", unless_open(Path.replace))
        monkeypatch.setattr(Path, "unlink", unless_open(Path.unlink))
    with path.open("rb") as held:
        yield held


def test_a_save_waits_for_the_file_to_be_closed(reader, monkeypatch):
    monkeypatch.setattr(files.time, "sleep", lambda _: reader.close())
    files.write_atomically(Path(reader.name), b"new")
    assert Path(reader.name).read_bytes() == b"new"


def test_a_removal_waits_for_the_file_to_be_closed(reader, monkeypatch):
    monkeypatch.setattr(files.time, "sleep", lambda _: reader.close())
    files.remove(Path(reader.name), "Could not remove the draft")
    assert not Path(reader.name).exists()


def test_a_file_that_stays_open_is_left_whole_and_the_gm_is_told_why(reader, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BUSY_PAUSE", 0)
    with pytest.raises(GmkitError, match=r"Could not save heist\.yaml: another program has it open"):
        files.write_atomically(Path(reader.name), b"new")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"heist.yaml": b"old"}


def test_only_the_latest_version_of_a_file_is_kept_in_memory(tmp_path):
    path, readings = tmp_path / "cards.txt", []

    def read(path):
        words = set(path.read_text().split())
        readings.append(weakref.ref(words))
        return words

    for text in "one", "one two", "one two three":
        path.write_text(text)
        assert files.read_cached(read, path) == files.read_cached(read, path) == set(text.split())
    gc.collect()
    assert [reading() for reading in readings] == [None, None, {"one", "two", "three"}]
