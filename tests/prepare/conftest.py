import pytest

from . import HANDWRITTEN


@pytest.fixture
def file(home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "salt.yaml").write_text(HANDWRITTEN, "utf-8")
    return home / "scenarios" / "salt.yaml"
