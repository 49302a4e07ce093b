import pytest

import gmkit


@pytest.fixture
def session():
    """Lines 1 and 2 are the first base, 3 is the start, and 4 to 7 are the notes a to d."""
    session = gmkit.start("the-toll-house")
    for text in "abcd":
        session.do("note", text=text)
    return session
