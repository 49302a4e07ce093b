"""Opening a log leaves the process as it found it."""

import gc

from gmkit.session.history import without_garbage_collection


def test_garbage_is_collected_again_after_two_threads_open_logs_at_once(monkeypatch):
    first, is_enabled = without_garbage_collection(), gc.isenabled
    first.__enter__()

    def ask_as_the_first_finishes():
        answer = is_enabled()
        first.__exit__(None, None, None)
        return answer

    monkeypatch.setattr(gc, "isenabled", ask_as_the_first_finishes)
    with without_garbage_collection():
        pass
    assert is_enabled()
