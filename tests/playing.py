"""Short ways to set up a game in a test."""

from pathlib import Path

import gmkit
from gmkit.session import catalog

DATA = Path(__file__).with_name("data")


def session_of(**scenario):
    return gmkit.start(catalog.from_data(scenario), seed=1)


def examples(game):
    return [path for path in catalog.bundled_scenarios() if gmkit.load(path).game == game.name]


def write_files(folder, **texts):
    """A YAML file for each keyword."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / f"{name}.yaml").write_text(text, "utf-8")
