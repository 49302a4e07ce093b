import os
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from .harness import ROOT, Server, chromium, installed_browser

pytest.register_assert_rewrite("tests.released")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


def pytest_configure(config):
    """The notebooks start sessions too, and must not do so in anybody's real folder."""
    folder = TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ.update(GMKIT_HOME=folder.name, PYTHONPATH=str(ROOT))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GMKIT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_faults(caplog):
    """A page puts any fault into words and carries on, so only the log shows that there was one."""
    yield
    for record in caplog.get_records("call"):
        if record.name == "gmkit":
            raise record.exc_info[1]


@pytest.fixture(scope="session")
def whole_browser():
    with installed_browser(chromium()) as browser:
        yield browser


@pytest.fixture
def browser(whole_browser):
    yield whole_browser
    for context in whole_browser.contexts:
        context.close()


@pytest.fixture
def server(browser, home):
    with Server(home) as running:
        yield running
