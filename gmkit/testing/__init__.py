"""The tests that every game must pass, for gmkit's own games and for those of other packages. It needs pytest."""

import pytest

pytest.register_assert_rewrite(f"{__name__}.contract")

from .contract import GameContract  # noqa: E402  (after the line that gives its assertions their messages)

__all__ = ["GameContract"]
